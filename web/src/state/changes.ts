// Changes of the state that several actions share.
import { switched } from "./clock.js";
import { isBegun, modes, newThrow, type Game } from "./game.js";
import { sameSettings, type Rules } from "./rules.js";
import { withGame, type Settings, type State } from "./state.js";

/** With a game as the player has just changed it. */
export const withChanged = (state: State, game: Game): State =>
  withGame(state, { ...game, changed: Math.max(Date.now(), game.changed + 1) });

export const withSettings = (state: State, change: Partial<Settings>): State => ({
  ...state,
  settings: { ...state.settings, ...change },
});

/** A new game in Play has its timer on if the player's last choice was so. */
export const clocked = ({ settings }: State, game: Game): Game =>
  game.mode === "play" && settings.timed ? { ...game, clock: switched(game.clock, true) } : game;

/** Changes the player's rules. A throw of theirs that is out of view, and not begun, follows. */
export function withOwnRules(state: State, rules: Rules): State {
  const follow = (next: State, game: Game) => {
    const isUntouched = game.mode !== state.view && game.origin === "own" && !isBegun(game);
    if (!isUntouched || sameSettings(game.rules, rules)) return next;
    const hasOtherDice = game.thrown && game.rules.game !== rules.game;
    return withGame(next, hasOtherDice ? newThrow(game.mode, rules) : { ...game, rules });
  };
  return modes.map((mode) => state[mode]).reduce(follow, withSettings(state, { rules }));
}
