// A grid's words with their scores, and striking them.
import type { Game, Verdict, Word } from "../engine/engine.js";
import type { List } from "../engine/lists.js";
import { changed, currentGame, state } from "../state.js";
import { announce, byId, fill, make, signed } from "./dom.js";

function setStruck(word: string, struck: boolean): void {
  const others = currentGame().struck.filter((other) => other !== word);
  state.rules.struck = (struck ? [...others, word] : others).join(",");
  announce(`${word} is ${struck ? "struck" : "allowed again"}.`);
  changed();
  // The button that was pressed is gone.
  byId("rules-card").focus({ preventScroll: true });
}

function drawWord({ word, text, score, legal, across }: Word, game: Game, strikable: boolean) {
  const item = make(
    "li",
    { className: legal ? "word" : "word illegal" },
    make("i", { role: "img", ariaLabel: across ? "across" : "down" }, across ? "→" : "↓"),
    make("b", {}, text),
  );
  if (!legal) item.append(make("span", {}, "illegal"));
  else if (game.scored) item.append(make("span", {}, String(score)));
  if (strikable) {
    const label = `Strike ${word.toUpperCase()}`;
    const onclick = () => setStruck(word, true);
    item.append(make("button", { ariaLabel: label, title: label, onclick }, "×"));
  }
  return item;
}

export function drawWords(verdict: Verdict, game: Game, strikable: boolean): HTMLElement[] {
  const items = verdict.words.map((word) => drawWord(word, game, strikable));
  if (game.scored && verdict.unused) {
    const cost = make("span", {}, signed(-verdict.unusedValue));
    items.push(make("li", { className: "word unused" }, `${verdict.unused.length} unused`, cost));
  }
  return items;
}

export function listName(list: List): string {
  return state.list === "own" ? list.name : `the ${list.name} list`;
}

export function showStruck({ struck }: Game): void {
  byId("struck-row").hidden = struck.length === 0;
  fill(byId("struck"), struck, () =>
    struck.map((word) => {
      const label = `Allow ${word.toUpperCase()} again`;
      const onclick = () => setStruck(word, false);
      const button = make("button", { ariaLabel: label, title: label, onclick }, "↺");
      return make("li", { className: "word" }, make("s", {}, word.toUpperCase()), button);
    }),
  );
}
