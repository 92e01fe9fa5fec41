// All that the user has done. Change it, then call `changed`, which saves it and draws the page.
import { ask, type Cell, type Rules } from "./engine/engine.js";

export interface Die {
  /** A letter, or `*` for a blank. */
  face: string;
  /** What it reads as on the board. */
  letter: string;
  /** None while it is in the tray. */
  cell: Cell | null;
}

export interface Round {
  dice: Die[];
  /** The cell at the top left of the board. */
  corner: Cell;
  /** When the timer runs out, as `Date.now` counts. */
  deadline: number | null;
  hints: number;
  finished: boolean;
}

export const defaultRules: Rules = {
  game: "crossword-cubes",
  minWord: 2,
  useAll: false,
  noRepeats: false,
  struck: "",
};

export function throwDice(rules: Rules): string {
  return ask("throw", rules, { seed: Math.floor(Math.random() * 2 ** 53) });
}

export function newRound(roll: string): Round {
  const dice = Array.from(roll, (face) => ({ face, letter: face, cell: null }));
  return { dice, corner: { row: 0, column: 0 }, deadline: null, hints: 0, finished: false };
}

export const rollOf = (round: Round) => round.dice.map((die) => die.face).join("");

const fresh = {
  format: 1,
  mode: "solve",
  theme: "auto",
  rules: { ...defaultRules },
  /** "large", "common" or "own". */
  list: "large",
  /** The name of the user's file, once there is one. */
  ownList: "",
  /** What is to be solved, and whether it was thrown, not typed. */
  letters: throwDice(defaultRules),
  thrown: true,
  timed: false,
  round: newRound(throwDice(defaultRules)),
  /** The rounds that Undo goes back to. */
  earlier: [] as Round[],
};

// Each tab keeps its own game, and a new tab goes on from the latest.
const stores = ["sessionStorage", "localStorage"] as const;

function saved(): typeof fresh | undefined {
  for (const store of stores) {
    try {
      const found = JSON.parse(window[store].getItem("cubes") ?? "") as typeof fresh;
      ask("roll", found.rules, { roll: rollOf(found.round) });
      if (found.format === fresh.format) return { ...fresh, ...found };
    } catch {
      // Nothing is there, or it is damaged.
    }
  }
}

export const state = saved() ?? fresh;
export const changes = new EventTarget();

export function changed(): void {
  try {
    for (const store of stores) window[store].setItem("cubes", JSON.stringify(state));
  } catch {
    // The page works without storage, too.
  }
  changes.dispatchEvent(new Event("change"));
}

export const currentGame = () => ask("game", state.rules, {});
