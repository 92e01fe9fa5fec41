// What the player is in the middle of. It is no part of the game, and is not stored.
import type { Cell } from "../engine/engine.js";

export const hand = {
  /** The die that was picked up, by its place in the roll. */
  held: undefined as number | undefined,
  /** Where typing goes, and which way. */
  cursor: { row: 0, column: -2 } as Cell,
  across: true,
  /** Whether the player put the cursor where it is. Only then does a tap on it turn it. */
  isAimed: false,
  /** Why the last key did nothing. */
  refusal: "",
};

export function emptyHand(): void {
  hand.held = undefined;
  hand.refusal = "";
}
