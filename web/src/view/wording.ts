// Phrases for players: the engine's messages, and all that shaped a score.
import type { Facts } from "../engine/engine.js";
import { builtInLists, type Rules } from "../state/rules.js";
import { state } from "../state/store.js";

export const signed = (score: number) => String(score).replace("-", "−");

// Intl would do these two, but takes a good part of a return visit to start.
export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
export const joined = (items: string[]) =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");

export const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1) + ".";

export function someWords(words: readonly string[], most = 4): string {
  const shown = words.slice(0, words.length > most ? most - 1 : most).map((w) => w.toUpperCase());
  const others = words.length - shown.length;
  return joined(others > 0 ? [...shown, `${grouped(others)} more`] : shown);
}

export function listName({ list }: Rules): string {
  if (builtInLists.includes(list)) return `the ${list} list`;
  return state.settings.lists.find(({ id }) => id === list)?.name ?? "your own list";
}

export const piecesOf = ({ bag }: Facts) => (bag ? "tiles" : "dice");

export const again = ({ bag }: Facts) => (bag ? "Draw again" : "Throw again");

/** The house rules in force, other than single words. */
export function houseRules(rules: Rules, facts: Facts): string[] {
  return [
    rules.familySafe && "family-safe words only",
    facts.minWord > 2 && `words of ${facts.minWord} letters or more`,
    facts.useAll && `every ${facts.bag ? "tile" : "die"} placed`,
    rules.noRepeats && "no word twice",
  ].filter((phrase) => phrase !== false);
}

/** Follows "with": "the large list, no word twice and QI struck". */
export function conditions(rules: Rules, facts: Facts): string {
  const words = (["struck", "allowed", "required"] as const)
    .filter((kind) => rules[kind].length > 0)
    .map((kind) => `${someWords(rules[kind])} ${kind}`);
  return [listName(rules), ...houseRules(rules, facts), ...words].join(", ");
}

/** Why a roll has no grid with a word in it. */
export function whyNoGrid(rules: Rules, facts: Facts): string {
  const others = conditions({ ...rules, required: [] }, { ...facts, useAll: false });
  const demands = [
    facts.useAll && `uses all these ${piecesOf(facts)}`,
    rules.required.length > 0 && `holds ${someWords(rules.required)}`,
  ].filter((phrase) => phrase !== false);
  if (demands.length > 0) return `No grid ${joined(demands)}, with ${others}.`;
  const long = facts.minWord > 2 ? ` of ${facts.minWord} letters or more` : "";
  return `These ${piecesOf(facts)} spell no word${long}, with ${conditions(rules, { ...facts, minWord: 2 })}.`;
}
