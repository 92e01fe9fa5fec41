// A game is a document: its dice, rules, grid, clock and hints, and the steps that Undo goes through.
import { ask, type Cell, type Tile } from "../engine/engine.js";
import { isTimeUp, isUsed, unusedClock, type Clock } from "./clock.js";
import type { Rules } from "./rules.js";

/** A die on the board. The middle of the board is row 0, column 0. */
export interface LaidDie extends Cell {
  /** Its place in the roll. */
  readonly die: number;
  /** What it reads as, which for a blank is the player's choice. */
  readonly letter: string;
}

export const modes = ["solve", "play"] as const;
export type Mode = (typeof modes)[number];

/**
 * A game that is not the player's own brings its rules, and never touches their settings. A trial
 * was begun from such a game, with other dice or changed rules.
 */
export const origins = ["own", "link", "record", "daily", "trial"] as const;

/** Why a link's game may not be the sender's: the link was cut, or their own list stayed behind. */
export const caveats = ["cut", "list"] as const;

/** The part of a game that Undo takes back. */
export interface Step {
  readonly rules: Rules;
  /** A letter for each die, and `?` for a blank. In Solve, whatever was typed. */
  readonly roll: string;
  /** In Play, in the order in which they were laid. */
  readonly laid: readonly LaidDie[];
  /** In Solve, the text of a grid that the answer must hold, and of the best grid in view, or "". */
  readonly kept: string;
  readonly shown: string;
  /** If this step changed the player's settings: those before and after. */
  readonly change?: { before: Rules; after: Rules };
}

/** The latest run of hints: the dice that it builds on, and how many of its steps are given away. */
export interface Advice {
  readonly from: readonly LaidDie[];
  readonly steps: number;
}

export interface Game extends Step {
  readonly id: string;
  readonly mode: Mode;
  readonly origin: (typeof origins)[number];
  readonly caveats: readonly (typeof caveats)[number][];
  readonly thrown: boolean;
  /** When the player last changed it, as `Date.now` counts. */
  readonly changed: number;
  readonly past: readonly Step[];
  /** The next one first. */
  readonly future: readonly Step[];
  readonly clock: Clock;
  /** How many were taken in all. */
  readonly hints: number;
  readonly advice: Advice;
  readonly finished: boolean;
  /** The player went on after seeing the best grid. */
  readonly retried: boolean;
}

export const blank = "?";
/** The most rows or columns that the board shows. */
export const maxSpan = 32;
/** The most dice that the tray holds. */
export const maxPlayed = 21;

export const noAdvice: Advice = { from: [], steps: 0 };

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const newGame = (mode: Mode, rules: Rules, roll: string): Game => ({
  id: newId(),
  mode,
  origin: "own",
  caveats: [],
  thrown: false,
  changed: Date.now(),
  rules,
  roll,
  laid: [],
  kept: "",
  shown: "",
  past: [],
  future: [],
  clock: unusedClock,
  hints: 0,
  advice: noAdvice,
  finished: false,
  retried: false,
});

const anySeed = () => Math.floor(Math.random() * 2 ** 53);

export function newThrow(mode: Mode, rules: Rules, seed = anySeed()): Game {
  return { ...newGame(mode, rules, ask("throw", rules, { seed })), thrown: true };
}

export const isOver = (game: Game) => game.finished || isTimeUp(game.clock);

/** Whether it holds a laid die, a hint or a finish, even one that only Undo or Redo leads to. */
export const isPlayed = (game: Game) =>
  [game, ...game.past, ...game.future].some(({ laid }) => laid.length > 0) ||
  game.hints > 0 ||
  game.finished ||
  game.retried;

/** Whether the player has put anything into it. Only such a game is stored among theirs. */
export const isBegun = (game: Game) =>
  isPlayed(game) ||
  isUsed(game.clock) ||
  game.past.length + game.future.length > 0 ||
  (game.mode === "solve" && game.origin === "own" && !game.thrown && game.roll !== "");

export const sameCell = (a: Cell | undefined, b: Cell) => a?.row === b.row && a.column === b.column;
export const laidAt = (game: Game, cell: Cell) => game.laid.find((laid) => sameCell(laid, cell));
export const placeOf = (game: Game, die: number) => game.laid.find((laid) => laid.die === die);

/** The first die in the tray that shows this face. */
export function inTray(game: Game, face: string): number | undefined {
  const die = Array.from(game.roll).findIndex((shown, i) => shown === face && !placeOf(game, i));
  return die < 0 ? undefined : die;
}

export function tileOf(game: Game, { die, row, column, letter }: LaidDie): Tile {
  return { row, column, letter, blank: game.roll[die] === blank };
}

export const faceOf = (tile: Tile) => (tile.blank ? blank : tile.letter);

export const tilesOf = (game: Game) => game.laid.map((laid) => tileOf(game, laid));

export function takeBack(game: Game, die: number): Game {
  return { ...game, laid: game.laid.filter((laid) => laid.die !== die) };
}

/** Puts a die on a cell. A die that was there goes to where this one came from. */
export function put(game: Game, die: number, { row, column }: Cell, letter?: string): Game {
  const [from, other] = [placeOf(game, die), laidAt(game, { row, column })];
  const laid = game.laid.filter((each) => each !== from && each !== other);
  if (from && other && other !== from) laid.push({ ...other, row: from.row, column: from.column });
  laid.push({ die, row, column, letter: letter ?? from?.letter ?? game.roll.charAt(die) });
  return { ...game, laid };
}

/** Lays a grid, whose rows and columns count from 0, in the middle of the board. */
export function withGrid(game: Game, tiles: Tile[]): Game {
  const last = (axis: keyof Cell) => Math.max(0, ...tiles.map((tile) => tile[axis]));
  if (Math.max(last("row"), last("column")) >= maxSpan) {
    throw new Error("its grid is larger than the board");
  }
  const [up, left] = [Math.ceil(last("row") / 2), Math.ceil(last("column") / 2)];
  return tiles.reduce((laid, tile) => {
    const die = inTray(laid, faceOf(tile));
    if (die === undefined) throw new Error("its grid needs dice that its roll lacks");
    return put(laid, die, { row: tile.row - up, column: tile.column - left }, tile.letter);
  }, game);
}
