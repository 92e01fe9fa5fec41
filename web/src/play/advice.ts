// The way from the dice that are laid to the best grid within their reach.
import { ask, type Tile, type Verdict } from "../engine/engine.js";
import type { Solved } from "../engine/search.js";
import { sameCell, tileOf, type Game } from "../state/game.js";

/** Words of the best grid that need each other, and the dice that they still lack. */
interface Stage {
  words: string[];
  tiles: Tile[];
}

export interface Way {
  /** The answer for the dice as they were laid. */
  answer: Solved;
  /** None if no grid is possible at all. */
  best?: Verdict;
  /** If the dice cannot be finished as they lie, the fewest that must go. */
  takenBack: Tile[];
  stages: Stage[];
}

export const askedTiles = (game: Game) => game.advice.from.map((die) => tileOf(game, die));

/**
 * Each word joins what is there. It is the one that leaves the fewest mistakes, and of those the
 * most valuable. A stage ends when the grid is legal.
 */
function stagesOf(best: Verdict, { roll, rules }: Game): Stage[] {
  const byValue = [...best.words].sort(
    (a, b) => b.score - a.score || b.text.length - a.text.length,
  );
  const laid = best.onBoard.filter((tile) => tile.kept);
  const stages: Stage[] = [];
  let stage: Stage = { words: [], tiles: [] };
  for (;;) {
    const choices = byValue.flatMap(({ text, cells }) => {
      const tiles = best.onBoard.filter(
        (tile) => !laid.includes(tile) && cells.some((cell) => sameCell(cell, tile)),
      );
      if (tiles.length === 0 || (tiles.length === text.length && laid.length > 0)) return [];
      const { mistakes } = ask("judge", rules, { roll, tiles: [...laid, ...tiles] });
      return { text, tiles, mistakes: mistakes.length };
    });
    const [next] = choices.sort((a, b) => a.mistakes - b.mistakes);
    if (!next) return stages;
    laid.push(...next.tiles);
    stage.tiles.push(...next.tiles);
    stage.words.push(next.text);
    if (next.mistakes > 0) continue;
    stages.push(stage);
    stage = { words: [], tiles: [] };
  }
}

/** The page is drawn far more often than a hint is taken. */
const knownStages = new WeakMap<Verdict, Stage[]>();

/** `answer` is that for the dice which the game's latest hints build on. */
export function wayOf(answer: Solved, game: Game): Way {
  const best = answer.grids[0] ?? answer.rearranged;
  if (!best) return { answer, takenBack: [], stages: [] };
  const stages = knownStages.get(best) ?? stagesOf(best, game);
  knownStages.set(best, stages);
  const takenBack = askedTiles(game).filter(
    (asked) => !best.onBoard.some((tile) => tile.kept && sameCell(tile, asked)),
  );
  return { answer, best, takenBack, stages };
}
