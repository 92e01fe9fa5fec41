// What the optimum tells a player: hints on the way, and the comparison at the end.
import type { Game, Verdict } from "../engine/engine.js";
import { drawGrid } from "../view/dice.js";
import { make, signed, styled } from "../view/dom.js";
import { drawWords } from "../view/words.js";

/** Each gives away more: what can be reached, then the words, the dearest first, then the grid. */
export function hintsFor(best: Verdict | null, game: Game): (string | HTMLElement)[] {
  if (!best) return ["No grid uses all these dice. Throw again."];
  if (best.words.length === 0) return ["These dice spell no word. Throw again."];
  const dearest = [...best.words].sort(
    (a, b) => b.score - a.score || b.text.length - a.text.length,
  );
  const words = new Set(dearest.map(({ text }) => text));
  const plan = `${best.words.length} ${best.words.length === 1 ? "word" : "words"}`;
  return [
    game.scored
      ? `The best score is ${signed(best.score)}, with ${plan}.`
      : `It can be done, with ${plan}.`,
    ...Array.from(words, (word) => `Try ${word}.`),
    drawSmallTable(best, game),
  ];
}

function drawSmallTable(best: Verdict, game: Game): HTMLElement {
  return make(
    "div",
    { className: "felt small" },
    make("div", { className: "stage" }, drawGrid(best, game)),
  );
}

function judgement(yours: Verdict, best: Verdict | null, game: Game): string {
  if (!best) return "These dice have no solution";
  if (yours.faults.length > 0) return game.scored ? "Your grid is not legal" : "There was a way";
  if (!game.scored) return "You solved it!";
  const short = best.score - yours.score;
  if (short === 0) return "Perfect! No grid beats yours";
  return `${short} ${short === 1 ? "point" : "points"} short of the best`;
}

function drawBar(name: string, score: number | null, best: number): HTMLElement {
  const bar = make("div", { className: `bar ${name.toLowerCase()}` });
  bar.append(
    make("span", {}, name),
    make("i", {}),
    make("b", {}, score === null ? "–" : signed(score)),
  );
  return styled(bar, { share: best > 0 ? Math.max(0, score ?? 0) / best : 0 });
}

export function drawResult(
  yours: Verdict,
  best: Verdict | null,
  game: Game,
  onclick: () => void,
): HTMLElement[] {
  const parts: HTMLElement[] = [make("h2", {}, judgement(yours, best, game))];
  if (best && game.scored) {
    const score = yours.faults.length > 0 ? null : yours.score;
    parts.push(drawBar("You", score, best.score), drawBar("Best", best.score, best.score));
  }
  parts.push(make("button", { className: "primary", onclick }, "Throw again"));
  if (best?.tiles.length) {
    const words = make("ul", { className: "words", ariaLabel: "The best grid’s words" });
    words.append(...drawWords(best, game, true));
    parts.push(drawSmallTable(best, game), words);
  }
  return parts;
}
