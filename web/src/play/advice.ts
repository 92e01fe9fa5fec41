// The way from the dice that are laid to the best grid within their reach.
import type { Best, Cell, Tile, Word } from "../engine/engine.js";
import { seek, type Search, type Solved } from "../engine/search.js";
import type { List } from "../engine/job-types.js";
import { sameCell, tileOf, type Game, type LaidDie } from "../state/game.js";

/** A word of the best grid, and the dice that it still needs, where they go on the board. */
export interface Stage {
  word: string;
  tiles: Tile[];
}

export interface Way {
  /** The answer for the dice as they were laid. */
  answer: Solved;
  /** If they cannot be finished so, the dice that must go first. */
  takenBack: LaidDie[];
  /** None if no grid is possible at all, or if that has not been asked yet. */
  best?: Best;
  stages: Stage[];
}

const cellsOf = ({ word, row, column, across }: Word): Cell[] =>
  Array.from(word, (_, i) => (across ? { row, column: column + i } : { row: row + i, column }));

/** Each word joins what is there, and the most valuable comes first. */
function stagesOf(best: Best, isFree: boolean): Stage[] {
  const middle = (axis: keyof Cell) => Math.ceil(Math.max(...best.tiles.map((t) => t[axis])) / 2);
  const corner = isFree ? { row: -middle("row"), column: -middle("column") } : best.corner;
  const placed = <T extends Cell>(cell: T) => ({
    ...cell,
    row: cell.row + corner.row,
    column: cell.column + corner.column,
  });
  const byValue = [...best.words].sort(
    (a, b) => b.score - a.score || b.text.length - a.text.length,
  );
  const stages: Stage[] = [];
  let wanted = isFree ? best.tiles.map(placed) : best.added;
  for (;;) {
    const open = byValue.flatMap((word) => {
      const cells = cellsOf(word).map(placed);
      const tiles = wanted.filter((tile) => cells.some((cell) => sameCell(cell, tile)));
      return tiles.length > 0 ? { word: word.text, tiles } : [];
    });
    const next = open.find(({ word, tiles }) => tiles.length < word.length) ?? open[0];
    if (!next) return stages;
    stages.push(next);
    wanted = wanted.filter((tile) => !next.tiles.includes(tile));
  }
}

/** What to keep of a dead end, in the order of trying: all but one die, and then ever fewer. */
function retreatsFrom(laid: readonly LaidDie[]): LaidDie[][] {
  const lastFirst = [...laid].reverse();
  const butOne = lastFirst.map((gone) => laid.filter((die) => die !== gone));
  return [...butOne, ...lastFirst.slice(1).map((_, i) => laid.slice(0, laid.length - i - 2))];
}

/** How many retreats have been found to be dead ends too. The search remembers too few. */
let tried = { question: "", count: 0 };

/** How the search for the game's latest hints stands, and the way once it is known. */
export function seekWay(game: Game, list: List): { search: Search; way?: Way } {
  const { roll, rules, advice } = game;
  const seekWith = (kept: readonly LaidDie[]) =>
    seek({ roll, rules, list, keep: kept.map((die) => tileOf(game, die)) });
  const answer = seekWith(advice.from);
  if (answer.status !== "done") return { search: answer };
  const wayBy = (kept: readonly LaidDie[], best?: Best): Way => ({
    answer,
    best,
    takenBack: advice.from.filter((die) => !kept.includes(die)),
    stages: best?.tiles.length ? stagesOf(best, kept.length === 0) : [],
  });
  const direct = wayBy(advice.from, answer.grids[0]);
  if (direct.best || advice.steps < 2) return { search: answer, way: direct };

  const question = JSON.stringify([roll, rules, advice.from]);
  if (tried.question !== question) tried = { question, count: 0 };
  for (const kept of retreatsFrom(advice.from).slice(tried.count)) {
    const search = seekWith(kept);
    if (search.status !== "done") return { search };
    if (search.grids[0]) return { search, way: wayBy(kept, search.grids[0]) };
    ++tried.count;
  }
  return { search: answer, way: wayBy([]) };
}
