// What a player can do to rules, settings and lists. Each of these saves, and draws the page.
import { isUsedByOtherCopy } from "../storage/records.js";
import { shelve, shelvedGames } from "../storage/shelf.js";
import { clocked, withChanged, withOwnRules, withSettings } from "./changes.js";
import { newThrow, type Game, type Step } from "./game.js";
import { adopted, applyChange, type Rules } from "./rules.js";
import { gameOf, showing, type OwnList, type Settings, type State } from "./state.js";
import { advance, mapSteps } from "./steps.js";
import { update } from "./store.js";

/** Other dice need another throw, but letters that were typed into Solve stay. */
function withRules(state: State, game: Game, rules: Rules, change?: Step["change"]): State {
  if (rules.game === game.rules.game || (game.mode === "solve" && !game.thrown)) {
    return withChanged(state, advance(game, { rules, shown: "", change }));
  }
  const thrown = newThrow(game.mode, change?.after ?? { ...rules, required: [] });
  return showing(state, clocked(state, { ...thrown, origin: change ? "own" : "trial" }));
}

function edited(state: State, edit: (rules: Rules) => Rules): State {
  const [game, before] = [gameOf(state), state.settings.rules];
  if (state.view === "record") return withOwnRules(state, edit(before));
  const rules = edit(game.rules);
  if (game.origin !== "own") return withRules(state, game, rules);
  const after = applyChange(before, game.rules, rules);
  return withOwnRules(withRules(state, game, rules, { before, after }), after);
}

/**
 * Changes the rules of the game in view and, if that is the player's own, their settings too. On
 * the record it changes just the settings.
 */
export const changeRules = (edit: (rules: Rules) => Rules) =>
  update((state) => edited(state, edit));

/** Makes the game's rules the player's settings, in a step that Undo takes back. */
export function keepRules(): void {
  update((state) => {
    const [game, before] = [gameOf(state), state.settings.rules];
    const after = adopted(before, game.rules);
    return withOwnRules(withChanged(state, advance(game, { change: { before, after } })), after);
  });
}

export function changeSettings(change: Partial<Pick<Settings, "timed" | "theme">>): void {
  update((state) => withSettings(state, change));
}

export function addList(list: OwnList): void {
  update((state) => withSettings(state, { lists: [...state.settings.lists, list] }));
}

function withListMarked(state: State, id: string, removed: boolean): State {
  const lists = state.settings.lists.map((list) => (list.id === id ? { ...list, removed } : list));
  return withSettings(state, { lists });
}

const withoutList = (id: string) => (rules: Rules) =>
  rules.list === id ? { ...rules, list: "large" } : rules;

/** The settings and the game in view go on with the large list. Other games keep theirs. */
export function removeList(id: string): void {
  update((state) => {
    const isInView = state.view !== "record" && gameOf(state).rules.list === id;
    const next = withListMarked(isInView ? edited(state, withoutList(id)) : state, id, true);
    return withOwnRules(next, withoutList(id)(next.settings.rules));
  });
}

export function restoreList(id: string): void {
  update((state) => withListMarked(state, id, false));
}

/** All that used the list goes on with the large one. Tells whether its file can be deleted. */
export function deleteList(id: string): boolean {
  const replace = withoutList(id);
  const cleared = (game: Game) =>
    mapSteps(game, ({ rules, change, ...step }) => ({
      ...step,
      rules: replace(rules),
      change: change && { before: replace(change.before), after: replace(change.after) },
    }));
  update((state) => {
    for (const game of shelvedGames()) shelve(cleared(game));
    const { lists, rules } = state.settings;
    const others = { lists: lists.filter((list) => list.id !== id), rules: replace(rules) };
    return {
      ...withSettings(state, others),
      solve: cleared(state.solve),
      play: cleared(state.play),
    };
  });
  return !isUsedByOtherCopy("settings", JSON.stringify(id));
}
