// The end of a game: the player's grid beside the best, and a result to share.
import type { Verdict } from "../engine/engine.js";
import { throwDice } from "../state/actions.js";
import { dailyRules, dayName } from "../state/daily.js";
import type { Game } from "../state/game.js";
import { sameSettings } from "../state/rules.js";
import { drawSmallTable } from "../view/dice.js";
import { byId, make, styled } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { share } from "../view/sharing.js";
import { conditions, counted, faultText, signed, whyNoGrid } from "../view/wording.js";
import { drawWords } from "../view/words.js";

/** Null for a grid that is not legal. */
const scoreOf = (verdict: Verdict) => (verdict.faults.length > 0 ? null : verdict.score);

/** From 0 to 1. */
function shareOf(score: number | null, best: number): number {
  if (score === best) return 1;
  return best > 0 ? Math.max(0, score ?? 0) / best : 0;
}

function judgement(yours: Verdict, best: Verdict | undefined, { facts }: Scene): string {
  if (!best) return "These dice have no solution";
  if (yours.faults.length > 0) return facts.scored ? "Your grid is not legal" : "There was a way";
  if (!facts.scored) return "You solved it!";
  const short = best.score - yours.score;
  return short === 0
    ? "Perfect! No grid beats yours"
    : `${counted(short, "point")} short of the best`;
}

function drawBar(name: string, score: number | null, best: number): HTMLElement {
  const bar = make("div", { className: `bar ${name.toLowerCase()}` });
  bar.append(
    make("span", {}, name),
    make("i", {}),
    make("b", {}, score === null ? "–" : signed(score)),
  );
  return styled(bar, { share: shareOf(score, best) });
}

/** It names no letter, word or score, not even the best: that is the first hint. */
function dailyResult(game: Game, yours: Verdict, best: Verdict): string[] {
  const percent = Math.floor(100 * shareOf(scoreOf(yours), best.score));
  const squares = Math.floor(percent / 10);
  const isChanged = !sameSettings(game.rules, dailyRules) || game.rules.required.length > 0;
  const remarks = [
    `${percent}% of the best`,
    game.hints > 0 ? counted(game.hints, "hint") : "no hints",
    ...(game.retried ? ["after seeing the answer"] : []),
    ...(isChanged ? ["with other rules"] : []),
  ];
  const bar = "🟩".repeat(squares) + "⬜".repeat(10 - squares);
  return [`Crossword Cubes, ${dayName(game.id)}`, bar, remarks.join(", ")];
}

function drawButtons(yours: Verdict, best: Verdict | undefined, { game }: Scene): HTMLElement {
  const onclick = () => {
    throwDice();
    byId("play-throw").focus({ preventScroll: true });
  };
  const buttons = [make("button", { onclick }, "Throw again")];
  if (game.origin === "daily" && best) {
    const onclick = () => share(...dailyResult(game, yours, best));
    buttons.unshift(make("button", { onclick }, "Share my result"));
  }
  buttons[0]?.classList.add("primary");
  return make("div", { className: "buttons" }, ...buttons);
}

export function drawResult(yours: Verdict, best: Verdict | undefined, scene: Scene): HTMLElement[] {
  const { facts, game } = scene;
  const parts: HTMLElement[] = [make("h2", {}, judgement(yours, best, scene))];
  const [fault] = yours.faults;
  if (best && fault) parts.push(make("p", { className: "problem" }, faultText(fault, game.rules)));
  if (best && facts.scored) {
    parts.push(drawBar("You", scoreOf(yours), best.score), drawBar("Best", best.score, best.score));
  }
  const hasGrid = !!best?.tiles.length;
  const caption = hasGrid ? `With ${conditions(game.rules, facts)}.` : whyNoGrid(game.rules, facts);
  parts.push(make("p", {}, caption), drawButtons(yours, best, scene));
  if (best && hasGrid) {
    const words = make("ul", { className: "words", ariaLabel: "The best grid’s words" });
    words.append(...drawWords(best, facts, true));
    parts.push(drawSmallTable(best, facts), words);
  }
  return parts;
}
