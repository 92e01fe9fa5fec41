// What an answer says in words: what was found, and how much of that is proved.
import type { Solution, Verdict } from "../engine/engine.js";
import type { Scene } from "../view/scene.js";
import { conditions, counted, signed, whyNoGrid } from "../view/wording.js";

/** A headline, and the sentences beside it. */
type Summary = [string, ...(string | false)[]];

const keptCount = ({ tiles }: Verdict) => tiles.filter((tile) => tile.kept).length;

/** The grid to show where none meets the rules. */
export const nextBest = ({ rearranged, partial }: Solution) => rearranged ?? partial;

function nextBestText({ rearranged, partial, partialProved }: Solution, kept: number) {
  if (rearranged) {
    return `This grid moves ${kept - keptCount(rearranged)} of your ${kept}.`;
  }
  if (!partial) return false;
  const fewest = partialProved ? "No grid leaves fewer." : "None was found that leaves fewer.";
  return `This grid leaves ${counted(partial.unused.length, "tile")} over. ${fewest}`;
}

function withoutGrid(solution: Solution, kept: number, { game: { rules }, facts }: Scene): Summary {
  const terms = conditions(rules, facts);
  const instead = nextBestText(solution, kept);
  if (!solution.proved) {
    const what = kept > 0 ? "No way to add the tiles" : "No grid";
    return ["None found", `${what} was found with ${terms}, but none is ruled out.`, instead];
  }
  if (kept === 0) return ["No solution", whyNoGrid(rules, facts), "That is proved.", instead];
  return [
    "They do not fit",
    `No grid keeps your tiles where they lie, with ${terms}. That is proved.`,
    instead,
  ];
}

function withScore(solution: Solution, score: number, kept: number, scene: Scene): Summary {
  const { proved, upperBound, freeScore } = solution;
  const terms = conditions(scene.game.rules, scene.facts);
  const [scope, rival] = kept > 0 ? [" that keeps your grid,", "such grid"] : ["", "grid"];
  return [
    signed(score),
    `is the best score${proved ? "" : " found"}${scope} with ${terms}.`,
    proved
      ? `No ${rival} beats it.`
      : `It is not proved best, but no ${rival} beats ${signed(upperBound ?? score)}.`,
    freeScore !== null && freeScore > score && `Rearranging all gives ${signed(freeScore)}.`,
  ];
}

function summary(solution: Solution, kept: number, scene: Scene): Summary {
  const [best, { rules }, { facts }] = [solution.grids[0], scene.game, scene];
  if (!best) return withoutGrid(solution, kept, scene);
  if (!facts.scored) return ["Solved", `With ${conditions(rules, facts)}.`];
  if (!best.tiles.length && solution.proved) return [signed(best.score), whyNoGrid(rules, facts)];
  return withScore(solution, best.score, kept, scene);
}

/** `kept` is the number of tiles that had to stay where they lay. */
export function summaryOf(solution: Solution, kept: number, scene: Scene) {
  const [headline, ...sentences] = summary(solution, kept, scene);
  return { headline, caption: sentences.filter(Boolean).join(" ") };
}
