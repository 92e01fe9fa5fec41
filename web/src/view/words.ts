// A grid's words with their scores, and looking them up or striking them.
import type { Facts, Verdict, Word } from "../engine/engine.js";
import { changeRules } from "../state/setting-actions.js";
import { withWords } from "../state/rules.js";
import { announce, byId, make } from "./dom.js";
import { signed } from "./wording.js";

/** A word's small button, which is gone once it is pressed. */
export function drawWordButton(sign: string, label: string, act: () => void): HTMLElement {
  const onclick = () => {
    act();
    byId("rules-card").focus({ preventScroll: true });
  };
  return make("button", { ariaLabel: label, title: label, onclick }, sign);
}

function strike(word: string): void {
  changeRules((rules) => withWords(rules, "struck", [word]));
  announce(`${word} is struck.`);
}

/** The browser goes there only when it is followed, and does not say where from. */
function drawEntryLink(word: string, ...content: HTMLElement[]): HTMLElement {
  const href = `https://en.wiktionary.org/wiki/${encodeURIComponent(word)}#English`;
  const title = `Look up ${word.toUpperCase()} in Wiktionary`;
  return make("a", { href, title, target: "_blank", rel: "noreferrer" }, ...content);
}

function drawWord(laid: Word, facts: Facts, strikable: boolean): HTMLElement {
  const { word, text, score, legal, rare, across } = laid;
  const name = [
    make("i", { role: "img", ariaLabel: across ? "across" : "down" }, across ? "→" : "↓"),
    make("b", {}, text),
  ];
  const item = make(
    "li",
    { className: legal ? "word" : "word illegal" },
    ...(legal ? [drawEntryLink(word, ...name)] : name),
  );
  if (legal && rare) item.append(make("em", {}, "rare"));
  if (!legal) item.append(make("span", {}, "illegal"));
  else if (facts.scored) item.append(make("span", {}, String(score)));
  if (strikable)
    item.append(drawWordButton("×", `Strike ${word.toUpperCase()}`, () => strike(word)));
  return item;
}

export function drawWords(verdict: Verdict, facts: Facts, strikable: boolean): HTMLElement[] {
  const items = verdict.words.map((word) => drawWord(word, facts, strikable));
  if (facts.scored && verdict.unused) {
    const cost = make("span", {}, signed(-verdict.unusedValue));
    items.push(make("li", { className: "word unused" }, `${verdict.unused.length} unused`, cost));
  }
  return items;
}
