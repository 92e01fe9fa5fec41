// The end of a game: the player's grid beside the best, and a result to share.
import type { Verdict } from "../engine/engine.js";
import { faultText } from "../engine/messages.js";
import type { Solved } from "../engine/search.js";
import { throwDice } from "../state/actions.js";
import { dayName } from "../state/daily.js";
import { changedFrom } from "../state/link-reader.js";
import { gameNames } from "../state/rules.js";
import { state } from "../state/store.js";
import { drawSmallTable } from "../view/dice.js";
import { make, styled } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { share } from "../view/sharing.js";
import { again, conditions, counted, signed, whyNoGrid } from "../view/wording.js";
import { drawWords } from "../view/words.js";
import { focusCursor } from "./board.js";

/** Null for a grid that is not legal. */
const scoreOf = (verdict: Verdict) => (verdict.faults.length > 0 ? null : verdict.score);

/** Rounded down, so that only the best is 100. */
function percentOf(score: number | null, best: number): number {
  if (score !== null && score >= best) return 100;
  return best > 0 ? Math.floor((100 * Math.max(0, score ?? 0)) / best) : 0;
}

function judgement(yours: Verdict, { grids: [best], proved }: Solved, { facts }: Scene): string {
  const isLegal = yours.faults.length === 0;
  if (isLegal && !facts.scored) return "You solved it!";
  if (!best) return proved ? "There is no solution" : "The search found no solution";
  if (!isLegal) return facts.scored ? "Your grid is not legal" : "There was a way";
  const short = best.score - yours.score;
  if (short > 0) return `${counted(short, "point")} short of the best${proved ? "" : " found"}`;
  return proved ? "Perfect! No grid beats yours" : "The search found no better grid";
}

function drawBar(name: string, score: number | null, best: number): HTMLElement {
  const bar = make("div", { className: `bar ${name.toLowerCase()}` });
  bar.append(
    make("span", {}, name),
    make("i", {}),
    make("b", {}, score === null ? "–" : signed(score)),
  );
  return styled(bar, { share: percentOf(score, best) / 100 });
}

/** It names no letter, word or score, not even the best: that is the first hint. */
function dailyResult({ game, facts }: Scene, yours: Verdict, best: Verdict): string[] {
  const percent = percentOf(scoreOf(yours), best.score);
  const squares = Math.floor(percent / 10);
  const outcome = percent === 100 ? "solved" : "not solved";
  const remarks = [
    facts.scored ? `${percent}% of the best` : outcome,
    game.hints > 0 ? counted(game.hints, "hint") : "no hints",
    ...(game.retried ? ["after seeing the answer"] : []),
    ...(changedFrom(game, state.settings) ? ["with other rules"] : []),
  ];
  const bar = "🟩".repeat(squares) + "⬜".repeat(10 - squares);
  return [`${gameNames[game.rules.game] ?? ""}, ${dayName(game)}`, bar, remarks.join(", ")];
}

function drawButtons(yours: Verdict, best: Verdict | undefined, scene: Scene): HTMLElement {
  const onclick = () => {
    throwDice();
    focusCursor();
  };
  const buttons = [make("button", { onclick }, again(scene.facts))];
  if (scene.game.origin === "daily" && best) {
    const onclick = () => share(...dailyResult(scene, yours, best));
    buttons.unshift(make("button", { onclick }, "Share my result"));
  }
  buttons[0]?.classList.add("primary");
  return make("div", { className: "buttons" }, ...buttons);
}

export function drawResult(yours: Verdict, solved: Solved, scene: Scene): HTMLElement[] {
  const [{ facts, game }, [best]] = [scene, solved.grids];
  const parts: HTMLElement[] = [make("h2", {}, judgement(yours, solved, scene))];
  const [fault] = yours.faults;
  if (best && fault) parts.push(make("p", { className: "problem" }, faultText(fault, game.rules)));
  if (best && facts.scored) {
    parts.push(drawBar("You", scoreOf(yours), best.score), drawBar("Best", best.score, best.score));
  }
  const hasGrid = !!best?.tiles.length;
  const caption = hasGrid ? `With ${conditions(game.rules, facts)}.` : whyNoGrid(game.rules, facts);
  if (hasGrid || solved.proved) parts.push(make("p", {}, caption));
  parts.push(drawButtons(yours, best, scene));
  if (best && hasGrid) {
    const words = make("ul", { className: "words", ariaLabel: "The best grid’s words" });
    words.append(...drawWords(best, facts, true));
    const title = solved.proved ? "The best grid" : "The best grid that was found";
    parts.push(
      make("h3", {}, facts.scored ? title : "A solution"),
      drawSmallTable(best, facts),
      words,
    );
  }
  return parts;
}
