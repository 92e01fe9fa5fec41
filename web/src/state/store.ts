// Holds this tab's state. An action changes the newest form of it, and saves just what it changed.
// So tabs share games and settings, and nothing is ever merged.
import { migrate } from "../storage/migration.js";
import { onStorageChange } from "../storage/records.js";
import { savedSettings, savedTab, saveSettings, saveTab } from "../storage/shelf.js";
import { newest, shelve } from "../storage/shelf.js";
import { paused, resumed, takenOver } from "./clock.js";
import { modes, type Game } from "./game.js";
import { firstSettings, firstTab, gameOf, withGame, type State, type Tab } from "./state.js";

export let state: State;
let draw = (): void => undefined;

export const currentGame = () => gameOf(state);
/** For changes outside the state, such as the end of a search. */
export const redraw = () => draw();

/** With what any tab has saved since. It shows the same games. */
function caughtUp(tab: Tab, settings = state.settings): State {
  const [solve, play] = [newest(tab.solve), newest(tab.play)];
  return { ...tab, solve, play, settings: savedSettings() ?? settings };
}

function setClock(game: Game, change: typeof paused): Game {
  const clock = change(game.clock);
  if (clock === game.clock) return game;
  shelve({ ...game, clock });
  return { ...game, clock };
}

const playedNow = (tab: Tab) => (tab.view === "play" && !document.hidden ? tab.play : undefined);

/** The id of the game whose clock this tab is running. */
let running: string | undefined;

/** The clock of the game in view runs, even if another tab has just left that game. */
function runClock(): void {
  const game = playedNow(state);
  if (game) state = withGame(state, setClock(game, game.id === running ? resumed : takenOver));
  running = game?.id;
}

function stopClock(): void {
  state = caughtUp(state);
  if (running) state = withGame(state, setClock(state.play, paused));
  running = undefined;
}

/** Makes a change to the newest state, saves it, and draws the page. */
export function update(change: (state: State) => State): void {
  const before = caughtUp(state);
  state = change(before);
  if (state.settings !== before.settings) saveSettings(state.settings);
  for (const mode of modes) if (state[mode] !== before[mode]) shelve(state[mode]);
  if (before.view === "play" && playedNow(state)?.id !== before.play.id) {
    setClock(newest(before.play), paused);
  }
  state = caughtUp(state);
  runClock();
  saveTab(state, { isLatest: true });
  draw();
}

function follow(): void {
  state = caughtUp(state);
  runClock();
  draw();
}

/** Done every second, since a browser that dies does not stop the clock. */
export function saveClock(): void {
  stopClock();
  follow();
}

export function openStore(onChange: () => void): void {
  draw = onChange;
  const migrated = migrate();
  const settings = savedSettings() ?? firstSettings;
  state = caughtUp(savedTab(migrated) ?? firstTab(settings.rules), settings);
  runClock();
  saveTab(state, { isLatest: false });
  onStorageChange(follow);
  addEventListener("pagehide", stopClock);
  // A tab that was frozen in the background may have missed a change.
  addEventListener("pageshow", follow);
  addEventListener("visibilitychange", () => (document.hidden ? stopClock() : follow()));
}
