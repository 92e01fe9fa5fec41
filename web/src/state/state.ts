// What a tab works with: the player's settings, and the games that it shows.
import { isPlayed, modes, newThrow, type Game, type Mode } from "./game.js";
import { firstRules, type Rules } from "./rules.js";

export const views = [...modes, "record"] as const;
export type View = (typeof views)[number];

/** A file of the player's, which is kept in IndexedDB under its id. */
export interface OwnList {
  readonly id: string;
  readonly name: string;
  /** It is no longer offered, but can be put back. */
  readonly removed?: boolean;
}

export interface Settings {
  /** What each new game of the player's own begins with. */
  readonly rules: Rules;
  readonly lists: readonly OwnList[];
  readonly timed: boolean;
  readonly theme: string;
}

/** Each tab has its own. */
export interface Tab {
  readonly view: View;
  readonly solve: Game;
  readonly play: Game;
  /** For Solve and for Play, the game that theirs put out of view, and the view to go back to. */
  readonly left: Partial<Record<Mode, { game: Game; view: Mode }>>;
}

export interface State extends Tab {
  readonly settings: Settings;
}

export const firstSettings: Settings = {
  rules: firstRules,
  lists: [],
  timed: false,
  theme: "auto",
};

export const firstTab = (rules: Rules): Tab => ({
  view: "solve",
  solve: newThrow("solve", rules),
  play: newThrow("play", rules),
  left: {},
});

/** The record has no game of its own. */
export const modeOf = ({ view }: Tab): Mode => (view === "play" ? "play" : "solve");
export const gameOf = (tab: Tab): Game => tab[modeOf(tab)];

/** The rules that the settings dialog shows and changes. */
export const rulesInView = (state: State): Rules =>
  state.view === "record" ? state.settings.rules : gameOf(state).rules;

export const withGame = (state: State, game: Game): State => ({ ...state, [game.mode]: game });

/** Brings a game into view, and notes the way back. */
export function showing(state: State, game: Game): State {
  const { mode } = game;
  const next = { ...withGame(state, game), view: mode };
  if (state[mode].id === game.id) return next;
  const view = state.view === "play" && isPlayed(state.play) ? "play" : mode;
  return { ...next, left: { ...state.left, [mode]: { game: state[mode], view } } };
}
