// A sheet of puzzles for paper, with their answers on a page of their own.
import { factsOf, type Facts, type Verdict } from "../engine/engine.js";
import { JobRunner } from "../engine/jobs.js";
import { loadList } from "../engine/lists.js";
import { forPlayers } from "../engine/messages.js";
import { faceOf, newThrow, sameCell } from "../state/game.js";
import { gameNames, type Rules } from "../state/rules.js";
import { currentGame } from "../state/store.js";
import { drawGrid, drawLoose } from "../view/dice.js";
import { byId, enable, make, onPress, setText } from "../view/dom.js";
import { houseRules } from "../view/wording.js";

const dialog = byId("print", HTMLDialogElement);
const chosen = (id: string) => byId(id, HTMLSelectElement).value;

const mostThrows = 500;

/** Throws the dice until enough throws have a grid. Closing the dialog ends that. */
async function findAnswers(rules: Rules, count: number): Promise<Verdict[]> {
  const [runner, abort] = [new JobRunner(), new AbortController()];
  dialog.onclose = () => {
    abort.abort();
    runner.stop();
    enable("print-now", true);
    setText("print-progress", "");
  };
  const list = await loadList(rules.list, [], abort.signal);
  const answers: Verdict[] = [];
  for (let throws = 0; answers.length < count; ++throws) {
    if (throws === mostThrows) throw new Error("too few can be solved under this game’s rules");
    setText("print-progress", `Making puzzle ${answers.length + 1} of ${count}…`);
    const question = { roll: newThrow("play", rules).roll };
    const job = { question, tiles: [], list: throws === 0 ? list : undefined };
    answers.push(...(await runner.run<"solve">(rules, job)).grids);
  }
  return answers;
}

function drawFigure(index: number, ...parts: HTMLElement[]): HTMLElement {
  return make("figure", {}, make("figcaption", {}, String(index + 1)), ...parts);
}

const drawStage = (...grid: HTMLElement[]) => make("div", { className: "stage" }, ...grid);

/** The word that the easiest level gives is the longest. */
function drawPuzzle(answer: Verdict, level: string, facts: Facts): HTMLElement[] {
  const [longest] = [...answer.words].sort((a, b) => b.text.length - a.text.length);
  const isGiven = answer.onBoard.map(
    (tile) => level === "word" && longest?.cells.some((cell) => sameCell(cell, tile)),
  );
  const tiles = answer.tiles.map((tile, i) =>
    isGiven[i] ? tile : { ...tile, letter: "", blank: false },
  );
  const loose = answer.tiles.flatMap((tile, i) => (isGiven[i] ? [] : faceOf(tile)));
  return [
    make("div", { className: "loose" }, ...drawLoose(loose.sort().join(""), facts)),
    level === "tiles" ? drawStage() : drawStage(drawGrid({ ...answer, tiles }, facts)),
  ];
}

async function printSheet(): Promise<void> {
  const easyWords = { list: "common", familySafe: true, allowed: [], required: [] };
  const rules = { ...currentGame().rules, ...easyWords, useAll: true };
  const facts = { ...factsOf(rules), scored: false, useAll: false };
  const answers = await findAnswers(rules, Number(chosen("print-count")));
  const level = chosen("print-level");
  byId("sheet").dataset.level = level;
  setText("sheet-game", gameNames[rules.game] ?? "");
  setText("sheet-rules", houseRules(rules, facts).join(", and "));
  byId("sheet-puzzles").replaceChildren(
    ...answers.map((answer, i) => drawFigure(i, ...drawPuzzle(answer, level, facts))),
  );
  byId("sheet-answers").replaceChildren(
    ...answers.map((answer, i) => drawFigure(i, drawStage(drawGrid(answer, facts)))),
  );
  dialog.close();
  print();
}

onPress("print-now", () => {
  enable("print-now", false);
  printSheet().catch((error: unknown) => {
    if (dialog.open) setText("print-progress", `No puzzles could be made: ${forPlayers(error)}.`);
  });
});
// The browser's own Print then gives the page again.
onpointerdown = onkeydown = () => void delete byId("sheet").dataset.level;
