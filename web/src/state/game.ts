// A game is one value that is never changed: its dice, rules, grid, clock and hints.
import { ask, type Cell, type Tile } from "../engine/engine.js";
import type { Rules } from "./rules.js";

/** A die on the board. The middle of the board is row 0, column 0. */
export interface LaidDie extends Cell {
  /** Its place in the roll. */
  readonly die: number;
  /** What it reads as, which for a blank is the player's choice. */
  readonly letter: string;
}

/** A game that is not the player's own brings its rules, and never touches their settings. */
export const origins = ["own", "link", "record", "daily"] as const;

export interface Game {
  /** Stays the same from move to move. */
  readonly id: string;
  readonly origin: (typeof origins)[number];
  readonly rules: Rules;
  /** A letter for each die, and `?` for a blank. In Solve, whatever was typed. */
  readonly roll: string;
  readonly thrown: boolean;
  readonly laid: readonly LaidDie[];
  /** When the timer runs out, as `Date.now` counts. */
  readonly deadline: number | null;
  readonly hints: number;
  readonly finished: boolean;
  /** The player went on after seeing the best grid. */
  readonly retried: boolean;
}

export const blank = "?";
/** The most rows or columns that the board shows. */
export const maxSpan = 32;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newGame(rules: Rules, roll: string, origin: Game["origin"] = "own"): Game {
  const unplayed = { laid: [], deadline: null, hints: 0, finished: false, retried: false };
  return { id: newId(), origin, rules, roll, thrown: false, ...unplayed };
}

export function newThrow(rules: Rules, seed = Math.floor(Math.random() * 2 ** 53)): Game {
  return { ...newGame(rules, ask("throw", rules, { seed })), thrown: true };
}

export const withClock = (game: Game, timed: boolean): Game => ({
  ...game,
  deadline: timed ? Date.now() + 180_000 : null,
});

/** The end of the time is worked out, not stored, so that an idle tab has nothing to save. */
export const isOver = (game: Game) => game.finished || Date.now() >= (game.deadline ?? Infinity);

export const isBegun = (game: Game) =>
  game.laid.length > 0 || game.hints > 0 || game.finished || game.deadline !== null;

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
    const die = inTray(laid, tile.blank ? blank : tile.letter);
    if (die === undefined) throw new Error("its grid needs dice that its roll lacks");
    return put(laid, die, { row: tile.row - up, column: tile.column - left }, tile.letter);
  }, game);
}
