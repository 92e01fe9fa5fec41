// All that the player has done: their settings, and the games of Solve and of Play.
import { isBegun, newGame, newThrow, type Game } from "./game.js";
import { advance, historyOf, lastOwnGame, resume, type History } from "./history.js";
import { firstRules, sameSettings, type Rules } from "./rules.js";

export const modes = ["solve", "play"] as const;
export const views = [...modes, "record"] as const;
export type Mode = (typeof modes)[number];
export type View = (typeof views)[number];

/** A file of the player's, which is kept in IndexedDB under its id. */
export interface OwnList {
  readonly id: string;
  readonly name: string;
}

export interface Settings {
  /** What each new game of the player's own begins with. */
  readonly rules: Rules;
  readonly lists: readonly OwnList[];
  readonly timed: boolean;
  readonly theme: string;
}

export interface State {
  /** When it was last changed, which tells the newer of two tabs' states. */
  readonly changed: number;
  readonly view: View;
  readonly settings: Settings;
  readonly solve: History;
  readonly play: History;
}

export const firstState = (): State => ({
  changed: 0,
  view: "solve",
  settings: { rules: firstRules, lists: [], timed: false, theme: "auto" },
  solve: historyOf(newThrow(firstRules)),
  play: historyOf(newThrow(firstRules)),
});

export const withoutSteps = (state: State): State => ({
  ...state,
  solve: historyOf(state.solve.now.game),
  play: historyOf(state.play.now.game),
});

/** The record has no game, so the settings there are those of Solve. */
export const modeOf = ({ view }: State): Mode => (view === "play" ? "play" : "solve");
export const gameOf = (state: State): Game => state[modeOf(state)].now.game;

/** Other dice need another throw, but letters that were typed into Solve stay. */
export const withOtherDice = (game: Game, rules: Rules, mode: Mode): Game =>
  mode === "solve" && !game.thrown ? newGame(rules, game.roll) : newThrow(rules);

/** A game of the player's own follows their settings until it is begun. */
export function followSettings(state: State, mode: Mode): State {
  const [{ game }, { rules }] = [state[mode].now, state.settings];
  if (game.origin !== "own" || isBegun(game) || sameSettings(game.rules, rules)) return state;
  const next =
    rules.game === game.rules.game
      ? { ...game, rules: { ...rules, required: game.rules.required } }
      : withOtherDice(game, rules, mode);
  return { ...state, [mode]: advance(state[mode], { game: next }) };
}

export function backToOwnGame(state: State, mode: Mode): State {
  const game = lastOwnGame(state[mode]) ?? newThrow(state.settings.rules);
  return followSettings({ ...state, [mode]: resume(state[mode], game) }, mode);
}

/** A new visit leaves behind others' games that were only looked at. */
export function onNewVisit(state: State): State {
  return modes.reduce((visit, mode) => {
    const {
      past,
      now: { game },
    } = visit[mode];
    const hasMoved = mode === "play" && past.at(-1)?.game.id === game.id;
    const played = game.origin === "daily" || hasMoved || game.hints > 0;
    return game.origin === "own" || played ? visit : backToOwnGame(visit, mode);
  }, state);
}

/**
 * Takes in what another tab has saved. The player's own game is the same in every tab. Where
 * either tab shows a game from elsewhere, this one stays with its game, in its newest state.
 */
export function merged(mine: State, theirs: State): State {
  if (theirs.changed <= mine.changed) return mine;
  const history = (mode: Mode) => {
    const { game } = mine[mode].now;
    const bothOwn = game.origin === "own" && theirs[mode].now.game.origin === "own";
    if (bothOwn) return theirs[mode];
    return resume(theirs[mode], game.origin === "own" ? (lastOwnGame(theirs[mode]) ?? game) : game);
  };
  return { ...theirs, view: mine.view, solve: history("solve"), play: history("play") };
}
