// Grids and what the judge says of them, in the form that the page draws from.

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Tile extends Cell {
  letter: string;
  blank: boolean;
  /** In a grid that the search found: it lies where the player had it. */
  kept?: boolean;
}

export interface Word {
  word: string;
  /** In capitals, but for blanks. */
  text: string;
  across: boolean;
  cells: Cell[];
  score: number;
  legal: boolean;
  /** The common list lacks it. With a player's own list no word is rare. */
  rare: boolean;
}

/** messages.ts puts it in words. */
export interface Fault {
  code: string;
  place: Cell[];
  /** The word or the tiles that it is about, in lower case. */
  letters: string;
  cause: string;
}

/** Cells are those of the board, which the question's tiles lay on. */
export interface Verdict {
  grid: string;
  /** Only these count from the grid's own first row and column. */
  tiles: Tile[];
  /** The same tiles. */
  onBoard: Tile[];
  words: Word[];
  /** The tiles that are not joined to the rest. */
  strays: Cell[];
  unused: string;
  unusedValue: number;
  score: number;
  /** Why it would not be legal as a finished grid. */
  faults: Fault[];
  /** Those of the faults that are not just for want of more dice. */
  mistakes: Fault[];
}

export interface Solution {
  /** The most familiar first. None if no grid was found that meets the rules. */
  grids: Verdict[];
  /** No grid scores more or, if there is none, none is possible. */
  proved: boolean;
  upperBound: number | null;
  /** With kept tiles: the best score found without them, unless that would tell nothing. */
  freeScore: number | null;
  /** Where there is no grid: one that leaves few tiles over. */
  partial?: Verdict;
  /** No grid leaves fewer. */
  partialProved: boolean;
  /** Where none holds the kept tiles: one that moves the fewest of them, or few. */
  rearranged?: Verdict;
  /** How many best grids there are. It is known if several were asked for, and time sufficed. */
  count: number | null;
  /** The rules and inputs as results files name them, but for family-safe. */
  terms: unknown;
}

/** These two are as the programs write them; see docs/commands.md. */
interface WrittenVerdict {
  grid: string;
  words: (Omit<Word, "text" | "across" | "cells"> & Cell & { direction: string })[];
  unused: string;
  fault_details: Fault[];
  kept?: Cell[];
  kept_at?: Cell;
}

interface WrittenAnswer {
  grids: WrittenVerdict[];
  proved: boolean;
  upper_bound: number | null;
  count?: number | null;
  without_keep?: { score: number | null };
  partial?: WrittenVerdict & { proved: boolean };
  rearranged?: WrittenVerdict;
  rules: object;
  inputs: object;
}

type Values = Record<string, number>;

/** The tiles of a grid's text. */
export const tilesOf = (grid: string, kept: Cell[] = []): Tile[] =>
  grid.split("/").flatMap((line, row) =>
    [...line.matchAll(/[a-z]/gi)].map(({ 0: shown, index: column }) => ({
      row,
      column,
      letter: shown.toLowerCase(),
      blank: shown >= "a",
      ...(kept.some((cell) => cell.row === row && cell.column === column) && { kept: true }),
    })),
  );

const forWantOfDice = ["no_word", "missing_word", "tiles_unused"];

/** `given` are the tiles that were judged or kept. Without any, the grid lies in the middle. */
export function verdictOf(written: WrittenVerdict, values: Values, given: Tile[]): Verdict {
  const { grid, kept, fault_details: faults } = written;
  const tiles = tilesOf(grid, kept);
  const shift = (axis: keyof Cell) =>
    given.length > 0
      ? Math.min(...given.map((tile) => tile[axis])) - (written.kept_at?.[axis] ?? 0)
      : -Math.ceil(Math.max(...tiles.map((tile) => tile[axis])) / 2);
  const [down, right] = [shift("row"), shift("column")];
  const placed = ({ row, column }: Cell) => ({ row: row + down, column: column + right });
  const unusedValue = Array.from(written.unused).reduce(
    (sum, tile) => sum + (values[tile] ?? 0),
    0,
  );
  return {
    grid,
    tiles,
    onBoard: tiles.map((tile) => ({ ...tile, ...placed(tile) })),
    words: written.words.map(({ word, direction, row, column, ...rest }) => ({
      ...rest,
      word: word.toLowerCase(),
      text: word,
      across: direction === "across",
      cells: Array.from(word, (_, i) =>
        placed(direction === "across" ? { row, column: column + i } : { row: row + i, column }),
      ),
    })),
    strays: faults.find(({ code }) => code === "not_connected")?.place.map(placed) ?? [],
    unused: written.unused.replaceAll("*", "?"),
    unusedValue,
    score: written.words.reduce((sum, word) => sum + word.score, 0) - unusedValue,
    faults,
    mistakes: faults.filter(({ code }) => !forWantOfDice.includes(code)),
  };
}

export function solutionOf(written: WrittenAnswer, values: Values, keep: Tile[]): Solution {
  const { proved, partial, rearranged, rules, inputs } = written;
  return {
    grids: written.grids.map((grid) => verdictOf(grid, values, keep)),
    proved,
    upperBound: written.upper_bound,
    freeScore: written.without_keep?.score ?? null,
    partial: partial && verdictOf(partial, values, keep),
    partialProved: partial?.proved ?? false,
    rearranged: rearranged && verdictOf(rearranged, values, keep),
    count: written.count ?? null,
    terms: { rules: { ...rules, family_safe: false }, inputs },
  };
}
