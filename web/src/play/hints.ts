// Hints: each gives away more of a best grid.
import type { Verdict } from "../engine/engine.js";
import type { Solved } from "../engine/search.js";
import { isOver } from "../state/game.js";
import { drawSmallTable } from "../view/dice.js";
import { byId, enable, fill, make } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { counted, signed, whyNoGrid } from "../view/wording.js";

/** What can be reached, then the words, the most valuable first, then the grid. */
function hintsFor(best: Verdict | undefined, { game, facts }: Scene): (() => string | Node)[] {
  if (!best?.words.length) return [() => `${whyNoGrid(game.rules, facts)} Throw again.`];
  const byValue = [...best.words].sort(
    (a, b) => b.score - a.score || b.text.length - a.text.length,
  );
  const goal = facts.scored ? `The best score is ${signed(best.score)}` : "It can be done";
  return [
    () => `${goal}, with ${counted(best.words.length, "word")}.`,
    ...Array.from(new Set(byValue.map(({ text }) => text)), (word) => () => `Try ${word}.`),
    () => drawSmallTable(best, facts),
  ];
}

/** Set when a hint is asked for, so that it is brought into view once it is there. */
let isAwaited = false;
export const awaitHint = () => (isAwaited = true);

export function showHints(solved: Solved | undefined, scene: Scene): void {
  const { game } = scene;
  const hints = solved && !isOver(game) ? hintsFor(solved.grids[0], scene) : [];
  const taken = hints.slice(0, game.hints);
  fill(byId("hints"), [solved?.grids[0], game.rules, taken.length], () =>
    taken.map((draw) => make("li", {}, draw())),
  );
  // Until the first hint is there, a second press would give away one that was not meant.
  enable("hint", solved ? game.hints < hints.length : game.hints === 0);
  if (isAwaited && taken.length > 0) {
    isAwaited = false;
    byId("hints").scrollIntoView({ block: "nearest" });
  }
}
