// What a player can do to a game, and which game they see. Each of these saves, and draws the page.
import { newest } from "../storage/shelf.js";
import { clocked, withChanged, withOwnRules } from "./changes.js";
import { isOver, newGame, newThrow, type Game, type Mode } from "./game.js";
import { changedFrom } from "./link-reader.js";
import { givenGame } from "./link.js";
import { applyChange, type Rules } from "./rules.js";
import { gameOf, modeOf, showing, withGame, type State, type View } from "./state.js";
import { advance, redone, undone } from "./steps.js";
import { update } from "./store.js";

/** A change that Undo does not take back, such as a hint. */
export function amendGame(change: (game: Game) => Game): void {
  update((state) => withChanged(state, change(gameOf(state))));
}

/** A move of the dice. Another tab may have finished the game meanwhile. */
export function move(change: (game: Game) => Game): void {
  amendGame((game) => (isOver(game) ? game : advance(game, { laid: change(game).laid })));
}

export const showGrid = (shown: string) => amendGame((game) => ({ ...game, shown }));

/** `roll` includes the kept grid's tiles. */
export function keepGrid(kept: string, roll: string): void {
  amendGame((game) => advance(game, { kept, roll, shown: "" }));
}

/** Takes back the player's changes to a game from elsewhere, but not their moves. */
export function restoreOriginal({ rules, roll, kept, shown }: Game): void {
  amendGame((game) => advance(game, { rules, roll, kept, shown }));
}

/** Undoing or redoing a change of the settings does so in the settings too. */
function withSettingsChanged(state: State, from?: Rules, to?: Rules): State {
  return from && to ? withOwnRules(state, applyChange(state.settings.rules, from, to)) : state;
}

export function undo(): void {
  update((state) => {
    const [{ change }, game] = [gameOf(state), undone(gameOf(state))];
    if (!game) return state;
    return withSettingsChanged(withChanged(state, game), change?.after, change?.before);
  });
}

export function redo(): void {
  update((state) => {
    const game = redone(gameOf(state));
    if (!game) return state;
    return withSettingsChanged(withChanged(state, game), game.change?.before, game.change?.after);
  });
}

export const showView = (view: View) => update((state) => ({ ...state, view }));

/** Shows a game as it was last left, in any tab. */
export const showGame = (game: Game) => update((state) => showing(state, newest(game)));

/** If this game was made before, the player goes on with that. Its warnings are the new link's. */
function opening(state: State, made: Game): State {
  const known = newest(made);
  return showing(
    state,
    known === made ? clocked(state, made) : { ...known, caveats: made.caveats },
  );
}

export const openGame = (made: Game) => update((state) => opening(state, made));

export function openRecord(mode: Mode, rules: Rules, roll: string): void {
  openGame(givenGame("record", newGame(mode, rules, roll)));
}

export function goBack(): void {
  update((state) => {
    const left = state.left[modeOf(state)];
    return left ? { ...showing(state, newest(left.game)), view: left.view } : state;
  });
}

export function throwDice(): void {
  update((state) => opening(state, newThrow(modeOf(state), state.settings.rules)));
}

/** Takes Solve's roll to Play, with its rules. */
export function playRoll(roll: string): void {
  update((state) => {
    const { rules, origin, caveats } = state.solve;
    const game = { ...newGame("play", rules, roll), caveats };
    if (origin === "own") return opening(state, game);
    return opening(
      state,
      givenGame(changedFrom(state.solve, state.settings) ? "trial" : origin, game),
    );
  });
}

/** The game that this tab's last keystroke made or changed. */
let typedId = "";
const typingPause = 5000;

/** Whether the player is still typing one roll: it grows, or they have just corrected a letter. */
function isTypingOn(game: Game, roll: string): boolean {
  if (game.id !== typedId || game.past.length + game.future.length > 0) return false;
  const growth = roll.length - game.roll.length;
  return growth === 1 || (growth === -1 && Date.now() - game.changed < typingPause);
}

/** Another roll is another game, which begins with the player's settings. */
export function typeRoll(roll: string): void {
  update((state) => {
    const { solve } = state;
    if (isTypingOn(solve, roll)) return withChanged(state, { ...solve, roll, shown: "" });
    const game = newGame("solve", state.settings.rules, roll);
    typedId = game.id;
    // An emptied field is nothing to go back to.
    return solve.roll === "" ? withGame(state, game) : showing(state, game);
  });
}
