// Solve: a roll, and its best grid.
import { ask, type Facts, type Verdict } from "../engine/engine.js";
import { forPlayers } from "../engine/messages.js";
import { seek, type Search, type Solved } from "../engine/search.js";
import { playRoll, throwDice, typeRoll } from "../state/actions.js";
import { drawGrid, drawLoose } from "../view/dice.js";
import { byId, enable, fill, make, onPress, setText } from "../view/dom.js";
import { showComparison } from "../view/comparison.js";
import type { Scene } from "../view/scene.js";
import { share } from "../view/sharing.js";
import { conditions, sentence, signed, whyNoGrid } from "../view/wording.js";
import { drawWords } from "../view/words.js";
import { setQuestion, showBestGrids } from "./best-grids.js";

const input = byId("letters", HTMLInputElement);
/** What was typed, as the engine reads it; empty if it cannot. */
let roll = "";

function countText(whole: boolean, { dice }: Facts): string {
  const count = `${roll.length} of ${dice} dice`;
  if (roll.length > dice) return `${roll.length} dice, of a game with ${dice}`;
  return roll.length === dice && !whole ? `${count}, but no throw shows these` : count;
}

function readRoll({ game, facts, conflict }: Scene): void {
  let [read, problem] = [{ letters: "", whole: false }, ""];
  try {
    if (game.roll.trim()) read = ask("roll", game.rules, { roll: game.roll });
  } catch (error) {
    problem = sentence(forPlayers(error));
  }
  roll = read.letters;
  if (input.value !== game.roll) input.value = game.roll;
  input.ariaInvalid = String(problem !== "");
  setText("letters-problem", problem || (conflict ? `The required word ${conflict}.` : ""));
  setText("letters-count", problem ? "" : countText(read.whole, facts));
  byId("letters-count").className = roll && !read.whole ? "odd" : "";
  for (const id of ["solve-share", "solve-play"]) enable(id, roll !== "");
}

function drawTable(best: Verdict | undefined, facts: Facts): HTMLElement[] {
  if (!roll) return [make("p", {}, "Type some letters, or throw the dice.")];
  const loose = make("div", { className: "loose" }, ...drawLoose(best?.unused ?? roll, facts));
  if (!best?.tiles.length) return [loose];
  const grid = make("div", { className: "stage" }, drawGrid(best, facts));
  if (!best.unused) return [grid];
  Object.assign(loose, { role: "img", ariaLabel: `Unused: ${Array.from(best.unused).join(" ")}` });
  return [grid, make("div", { className: "aside" }, "Unused", loose)];
}

/** A headline, and a line under it. */
function summary(best: Verdict | undefined, { game: { rules }, facts }: Scene): [string, string] {
  if (!best) return ["No solution", `${whyNoGrid(rules, facts)} That is proved.`];
  if (!facts.scored) return ["Solved", `With ${conditions(rules, facts)}.`];
  if (!best.tiles.length) return [signed(best.score), whyNoGrid(rules, facts)];
  return [
    signed(best.score),
    `is the best score with ${conditions(rules, facts)}. No grid beats it.`,
  ];
}

function showAnswer(solved: Solved | undefined, scene: Scene): void {
  const { game, facts } = scene;
  const best = showBestGrids(solved);
  const [headline, caption] = solved ? summary(best, scene) : ["", ""];
  byId("answer").hidden = !solved;
  setText("best-score", headline);
  setText("best-caption", caption);
  byId("best-score").classList.toggle("verbal", !best || !facts.scored);
  byId("strike-tip").hidden = !best?.words.length;
  fill(byId("table"), [roll, best, facts.scored], () => drawTable(best, facts));
  fill(byId("best-words"), [best, facts.scored], () => (best ? drawWords(best, facts, true) : []));
  showComparison(byId("solve-comparison"), roll, game.rules, solved);
}

export function showSolve(scene: Scene): Search | undefined {
  const { game, list, conflict } = scene;
  readRoll(scene);
  const search = roll && list ? seek(setQuestion({ roll, rules: game.rules, list })) : undefined;
  // Most searches end within a frame or two. Until then the last answer stays, so nothing flickers.
  const running = search?.status === "running";
  byId("solve").ariaBusy = String(running || (!list && !conflict));
  byId("best-words").inert = running;
  if (!running) showAnswer(search?.status === "done" ? search : undefined, scene);
  return search;
}

/** Whether the tap that is under way is the first into the roll. */
let isEntering = false;

input.oninput = () => typeRoll(input.value);
// A first tap selects the roll, so that typing replaces it. A second places the caret.
input.onpointerdown = () => (isEntering = document.activeElement !== input);
input.onclick = () => {
  if (isEntering && input.selectionStart === input.selectionEnd) input.select();
};
input.onkeydown = ({ key }) => {
  // Puts a phone's keyboard away.
  if (key === "Enter") byId("table").focus({ preventScroll: true });
};
onPress("solve-throw", throwDice);
onPress("solve-share", share);
onPress("solve-play", () => {
  playRoll(roll);
  byId("mode-play").focus();
});
