// A grid that a link or an earlier visit had in view. It is shown unless it is illegal, or the
// search has a better one.
import { ask, replyTo, type Tile, type Verdict } from "../engine/engine.js";
import { listHereFor } from "../engine/lists.js";
import type { Question, Solved } from "../engine/search.js";

/** The tiles with those of `keep` marked, if they hold them lying as they do. */
function holding(tiles: Tile[], keep: Tile[]): Tile[] | undefined {
  const [first] = keep;
  if (!first) return tiles;
  for (const anchor of tiles) {
    const [down, right] = [anchor.row - first.row, anchor.column - first.column];
    const isKept = ({ row, column, letter, blank }: Tile) =>
      keep.some(
        (old) =>
          old.row + down === row &&
          old.column + right === column &&
          old.letter === letter &&
          old.blank === blank,
      );
    if (tiles.filter(isKept).length < keep.length) continue;
    return tiles.map((tile) => ({ ...tile, kept: isKept(tile) }));
  }
}

function judged(grid: string, { roll, rules, keep = [] }: Question): Verdict | undefined {
  const verdict = ask("judge", rules, { roll, tiles: ask("read", rules, { roll, grid }) });
  const tiles = holding(verdict.tiles, keep);
  return tiles && verdict.faults.length === 0 ? { ...verdict, tiles } : undefined;
}

/** False if it is not to be shown. Nothing if it is listed, or the engine is still taking the list. */
export function sharedGrid(grid: string, question: Question, { grids }: Solved) {
  const isListed = !grid || grids.some((best) => best.grid === grid);
  if (isListed || listHereFor(question.rules).status !== "ready") return undefined;
  const reply = replyTo(() => judged(grid, question));
  const verdict = "value" in reply && reply.value;
  return !!verdict && verdict.score >= (grids[0]?.score ?? -Infinity) && verdict;
}
