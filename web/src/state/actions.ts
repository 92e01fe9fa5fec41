// What a player can do to the state. Each of these saves it, and draws the page.
import { isBegun, newGame, newThrow, withClock, type Game } from "./game.js";
import { advance, amend, mapRules, redone, resume, undone, type Step } from "./history.js";
import { applyChange, union, without, type Rules } from "./rules.js";
import { backToOwnGame, followSettings, gameOf, modeOf, withOtherDice } from "./state.js";
import type { Mode, OwnList, Settings, State } from "./state.js";
import { update } from "./store.js";

/** The id of a link's game in Solve that took the player away from Play. Leaving it leads back. */
let interruption = "";

const withStep = (state: State, step: Step): State => ({
  ...state,
  [modeOf(state)]: advance(state[modeOf(state)], step),
});

const clocked = (state: State, game: Game) =>
  withClock(game, state.view === "play" && state.settings.timed);

/** Changes the player's own rules, and with them the game that is out of sight, if it may. */
function withOwnRules(state: State, rules: Rules): State {
  const other = modeOf(state) === "play" ? "solve" : "play";
  return followSettings({ ...state, settings: { ...state.settings, rules } }, other);
}

function leaving(game: Game, state: State): State {
  const left = game.id === interruption && gameOf(state).id !== game.id;
  return left ? { ...state, view: "play" } : state;
}

/** A move, which Undo takes back. */
export function move(change: (game: Game) => Game): void {
  update((state) => withStep(state, { game: change(gameOf(state)) }));
}

/** A change that Undo does not take back, such as a hint. */
export function amendGame(change: (game: Game) => Game): void {
  update((state) => ({
    ...state,
    [modeOf(state)]: amend(state[modeOf(state)], change(gameOf(state))),
  }));
}

export function throwDice(): void {
  update((state) => withStep(state, { game: clocked(state, newThrow(state.settings.rules)) }));
}

/** Typing is one step, however many letters. It makes the roll the player's own. */
export function typeRoll(roll: string): void {
  update((state) => {
    const game = gameOf(state);
    if (game.origin !== "own")
      return withStep(state, { game: newGame(state.settings.rules, roll) });
    if (game.thrown) return withStep(state, { game: newGame(game.rules, roll) });
    return { ...state, solve: amend(state.solve, { ...game, roll }) };
  });
}

/** Shows a game, or goes on with it if it has been open before. */
export function openGame(mode: Mode, game: Game): void {
  update((state) => {
    if (mode === "solve" && state.view === "play" && isBegun(gameOf(state))) interruption = game.id;
    const shown = { ...state, view: mode };
    return { ...shown, [mode]: resume(state[mode], clocked(shown, game)) };
  });
}

export function goBack(): void {
  update((state) => leaving(gameOf(state), backToOwnGame(state, modeOf(state))));
}

/**
 * Changes the rules of the game in view and, if that is the player's own, their settings too.
 * Choosing other dice always begins a game of the player's own.
 */
export function changeRules(edit: (rules: Rules) => Rules): void {
  update((state) => {
    const [game, before] = [gameOf(state), state.settings.rules];
    const rules = edit(game.rules);
    const keepsDice = rules.game === game.rules.game;
    if (keepsDice && game.origin !== "own") return withStep(state, { game: { ...game, rules } });
    const after = applyChange(before, game.rules, rules);
    const next = keepsDice
      ? { ...game, rules }
      : clocked(state, withOtherDice(game, after, modeOf(state)));
    return withOwnRules(withStep(state, { game: next, change: { before, after } }), after);
  });
}

/** Makes the game's rules the player's settings. Words that they had struck or allowed stay. */
export function keepRules(): void {
  update((state) => {
    const [{ rules }, own] = [gameOf(state), state.settings.rules];
    const struck = union(without(own.struck, rules.allowed), rules.struck);
    const allowed = union(without(own.allowed, rules.struck), rules.allowed);
    return withOwnRules(state, { ...rules, struck, allowed, required: [] });
  });
}

/** Undoing or redoing a change of the settings does so in the settings too. */
export function undo(): void {
  update((state) => {
    const { game, change } = state[modeOf(state)].now;
    const history = undone(state[modeOf(state)]);
    if (!history) return state;
    const next = { ...state, [modeOf(state)]: history };
    if (!change) return leaving(game, next);
    return withOwnRules(next, applyChange(state.settings.rules, change.after, change.before));
  });
}

export function redo(): void {
  update((state) => {
    const history = redone(state[modeOf(state)]);
    if (!history) return state;
    const { change } = history.now;
    const next = { ...state, [modeOf(state)]: history };
    if (!change) return next;
    return withOwnRules(next, applyChange(state.settings.rules, change.before, change.after));
  });
}

export function changeSettings(change: Partial<Pick<Settings, "timed" | "theme">>): void {
  update((state) => ({ ...state, settings: { ...state.settings, ...change } }));
}

export function addList(list: OwnList): void {
  update((state) => ({
    ...state,
    settings: { ...state.settings, lists: [...state.settings.lists, list] },
  }));
}

/** Whatever used the list goes on with the large one. */
export function removeList(id: string): void {
  const replaced = (rules: Rules) => (rules.list === id ? { ...rules, list: "large" } : rules);
  update(({ settings, solve, play, ...rest }) => ({
    ...rest,
    settings: {
      ...settings,
      rules: replaced(settings.rules),
      lists: settings.lists.filter((list) => list.id !== id),
    },
    solve: mapRules(solve, replaced),
    play: mapRules(play, replaced),
  }));
}
