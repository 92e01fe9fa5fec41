// The record: the highest scores that the dice allow, and the best and worst rolls.
import { ask, factsOf } from "../engine/engine.js";
import { openRecord } from "../state/actions.js";
import type { Mode } from "../state/game.js";
import { plainRules } from "../state/rules.js";
import { state } from "../state/store.js";
import { drawSmallTable } from "../view/dice.js";
import { byId, fill, make } from "../view/dom.js";
import { counted, signed } from "../view/wording.js";
import type { Maximum, Ranking, Results } from "./results.js";

const kindsOfWords: Record<string, string> = {
  large: "with rare words too",
  common: "in everyday words",
  international: "with every tournament word of two letters too",
};

function drawOpener(mode: Mode, roll: string, list: string, className = ""): HTMLElement {
  const onclick = () => {
    openRecord(mode, { ...plainRules, list }, roll);
    byId(`mode-${mode}`).focus();
  };
  const verb = mode === "play" ? "Play" : "Solve";
  return make("button", { className, ariaLabel: `${verb} ${roll.toUpperCase()}`, onclick }, verb);
}

/** All the faces of a die, with the one that is up marked. */
function drawFaces(faces: string, up: string): HTMLElement {
  const others = faces.replace(up, "").toUpperCase();
  return make("li", {}, make("b", {}, up.toUpperCase()), " ", others);
}

function drawMaximum({ list, words, score, roll, grid, faces }: Maximum): HTMLElement {
  const rules = { ...plainRules, list };
  const tiles = ask("read", rules, { roll, grid });
  const caption = `is the most ${kindsOfWords[list] ?? ""}: the ${list} list, of ${counted(words, "word")}.`;
  const dice = tiles.map(({ letter }, i) => drawFaces(faces[i] ?? "", letter));
  return make(
    "article",
    { className: "card" },
    make(
      "h3",
      { className: "score" },
      make("strong", {}, signed(score)),
      " ",
      make("span", {}, caption),
    ),
    drawSmallTable({ tiles, grid }, factsOf(rules)),
    make("p", {}, "Its dice, row by row: the face that is up, and the die’s other faces."),
    make("ol", { className: "faces" }, ...dice),
    make(
      "div",
      { className: "buttons" },
      drawOpener("play", roll, list, "primary"),
      drawOpener("solve", roll, list),
    ),
  );
}

function tiesText({ rolls, mayLackTies }: Ranking): string {
  const score = rolls[0]?.score ?? 0;
  const ties = rolls.filter((roll) => roll.score === score).length;
  if (ties === 1) return "";
  return `${mayLackTies ? "At least " : ""}${ties} rolls tie at ${signed(score)}. `;
}

function drawRolls(title: string, ranking: Ranking): HTMLElement[] {
  const { rolls } = ranking;
  if (rolls.length === 0) return [];
  const rows = rolls.map(({ roll, score }) =>
    make(
      "li",
      {},
      make("b", {}, signed(score)),
      make("span", {}, roll.toUpperCase()),
      drawOpener("play", roll, "large"),
    ),
  );
  const caption = make("p", {}, tiesText(ranking), "Each has its best score with the large list.");
  const list = make("ol", { className: "rolls" }, ...rows);
  return [make("article", { className: "card ranking" }, make("h3", {}, title), caption, list)];
}

function drawResults(results: Results): HTMLElement[] {
  return [
    ...results.maxima.map(drawMaximum),
    ...drawRolls("The best rolls", results.best),
    ...drawRolls("The worst rolls", results.worst),
  ];
}

export function showRecord(): void {
  const href = `report.html?theme=${state.settings.theme}`;
  Object.assign(byId("report"), { href, hidden: !RESULTS?.hasReport });
  fill(byId("results"), "once", () =>
    RESULTS ? drawResults(RESULTS) : ["This copy of the page was built without the results."],
  );
}
