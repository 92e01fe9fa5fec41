// What a player can do to the round. Callers call `changed` afterwards.
import type { Cell } from "../engine/engine.js";
import { state, type Die, type Round } from "../state.js";

const maxUndo = 100;
const threeMinutes = 180_000;

/** What the player is in the middle of. */
export const hand = {
  /** The die that was picked up. */
  held: undefined as Die | undefined,
  /** Where typing goes, and which way. */
  cursor: { row: 4, column: 2 },
  across: true,
  /** Counts the rounds begun, so that the view can tell a new one. */
  rounds: 0,
};

export const same = (a: Cell | null, b: Cell) => a?.row === b.row && a.column === b.column;
export const dieAt = (cell: Cell) => state.round.dice.find((die) => same(die.cell, cell));
export const faceOf = (die: Die) => ({ letter: die.letter, blank: die.face === "*" });

function remember(): void {
  state.earlier = [...state.earlier, structuredClone(state.round)].slice(-maxUndo);
  hand.held = undefined;
}

export function startTimer(): void {
  state.round.deadline = state.timed ? Date.now() + threeMinutes : null;
}

export function begin(round: Round): void {
  remember();
  state.round = round;
  hand.cursor = { row: round.corner.row + 4, column: round.corner.column + 2 };
  startTimer();
  ++hand.rounds;
}

export function undo(): void {
  const [now, before] = [state.round, state.earlier.pop()];
  if (!before) return;
  // Within a round, neither time nor hints can be taken back.
  const sameRound = before.dice.every((die, i) => die.face === now.dice[i]?.face);
  state.round = sameRound ? { ...before, deadline: now.deadline, hints: now.hints } : before;
  hand.held = undefined;
}

function move(die: Die, cell: Cell | null): void {
  die.cell = cell;
  if (!cell) die.letter = die.face;
}

/** Puts a die on a cell or back in the tray. A die that was there takes its place. */
export function put(die: Die, cell: Cell | null, letter = die.letter): void {
  remember();
  const other = cell && dieAt(cell);
  if (other) move(other, die.cell);
  die.letter = letter;
  move(die, cell);
}

export function clear(): void {
  remember();
  for (const die of state.round.dice) move(die, null);
}
