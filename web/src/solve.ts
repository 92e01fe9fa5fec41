// Solve: a roll, and its best grid.
import { ask, type Game, type Verdict } from "./engine/engine.js";
import type { List } from "./engine/lists.js";
import { seek, type Search } from "./engine/search.js";
import { share } from "./link.js";
import { begin } from "./play/moves.js";
import { changed, newRound, state, throwDice } from "./state.js";
import { drawGrid, drawLoose } from "./view/dice.js";
import { byId, fill, make, messageOf, sentence, setText, signed } from "./view/dom.js";
import { drawLuck } from "./view/luck.js";
import { drawWords, listName } from "./view/words.js";

const input = byId("letters", HTMLInputElement);
let roll = "";

function readRoll(): void {
  let problem = "";
  try {
    roll = state.letters.trim() && ask("roll", state.rules, { roll: state.letters }).letters;
  } catch (error) {
    roll = "";
    problem = sentence(messageOf(error).replace(/^Roll: /, ""));
  }
  if (input.value !== state.letters) input.value = state.letters;
  input.ariaInvalid = String(problem !== "");
  setText("letters-problem", problem);
  for (const id of ["solve-share", "solve-play"]) byId(id, HTMLButtonElement).disabled = !roll;
}

function drawTable(best: Verdict | null | undefined, game: Game): HTMLElement[] {
  if (!roll) return [make("p", {}, "Type some letters, or throw the dice.")];
  const loose = make("div", { className: "loose" }, ...drawLoose(best?.unused ?? roll, game));
  if (!best?.tiles.length) return [loose];
  const grid = make("div", { className: "stage" }, drawGrid(best, game));
  if (!best.unused) return [grid];
  Object.assign(loose, { role: "img", ariaLabel: `Unused: ${Array.from(best.unused).join(" ")}` });
  return [grid, make("div", { className: "aside" }, "Unused", loose)];
}

/** A headline, and a line under it. */
function summary(best: Verdict | null, game: Game, list: List): [string, string] {
  const words = listName(list);
  if (!best) return ["No solution", `No grid uses all these dice with ${words}. That is proved.`];
  if (!game.scored) return ["Solved", `Every die is placed, with ${words}.`];
  if (!best.tiles.length) return [signed(best.score), `These dice spell no word in ${words}.`];
  return [signed(best.score), `is the best score with ${words}. No grid beats it.`];
}

function showAnswer(best: Verdict | null | undefined, game: Game, list: List | undefined): void {
  const [headline, caption] = best !== undefined && list ? summary(best, game, list) : ["", ""];
  byId("answer").hidden = !headline;
  setText("best-score", headline);
  setText("best-caption", caption);
  byId("best-score").classList.toggle("verbal", !best || !game.scored);
  byId("strike-tip").hidden = !best?.words.length;
  fill(byId("table"), [roll, best, game.scored], () => drawTable(best, game));
  fill(byId("best-words"), [best, game.scored], () => (best ? drawWords(best, game, true) : []));
  byId("solve-luck").replaceChildren(...(best ? drawLuck(roll, best.score) : []));
}

export function showSolve(game: Game, list: List | undefined): Search | undefined {
  readRoll();
  const search = roll && list ? seek(roll, list) : undefined;
  // Most searches end within a frame or two. Until then the last answer stays, so nothing flickers.
  const running = search?.status === "running";
  byId("solve").ariaBusy = String(running || !list);
  if (!running) showAnswer(search?.status === "done" ? search.best : undefined, game, list);
  return search;
}

input.oninput = () => {
  Object.assign(state, { letters: input.value, thrown: false });
  changed();
};
input.onkeydown = ({ key }) => {
  // Puts a phone's keyboard away.
  if (key === "Enter") byId("table").focus({ preventScroll: true });
};
byId("solve-throw").onclick = () => {
  Object.assign(state, { letters: throwDice(state.rules), thrown: true });
  changed();
};
byId("solve-share").onclick = () => share("solve", roll);
byId("solve-play").onclick = () => {
  state.mode = "play";
  begin(newRound(roll));
  changed();
  byId("mode-play").focus();
};
