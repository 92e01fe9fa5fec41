// What the browser keeps: a record for each begun game, one for the settings, and one for each tab.
import { dailyGame, dayOfGame } from "../state/daily.js";
import { isBegun, isOver, isPlayed, modes, newThrow, type Game } from "../state/game.js";
import { firstSettings, type Settings, type Tab } from "../state/state.js";
import { gameJson, readGame, readSettings, readTab, tabJson } from "./format-3.js";
import { askToPersist, namesFrom, read, remove, write } from "./records.js";

/** Of the games without a laid die, a hint or a finish, such as Solve's, only the latest are kept. */
export const keptUnplayed = 50;

const nameOf = ({ id }: Game) => `game ${id}`;
const gameAt = (name: string) => read("localStorage", name, readGame);

export const isShelved = (game: Game) => gameAt(nameOf(game)) !== undefined;

/** The game as it was last changed, in any tab. */
export const newest = (game: Game) => gameAt(nameOf(game)) ?? gameAt(`removed ${game.id}`) ?? game;

/** The latest first. */
export const shelvedGames = () =>
  namesFrom("game ")
    .flatMap((name) => gameAt(name) ?? [])
    .sort((a, b) => b.changed - a.changed);

export const writeGame = (game: Game) =>
  write("localStorage", nameOf(game), gameJson(game), readGame);

/** A day's game begins anew, but its shared result must still tell what the player has seen. */
export function unshelve(game: Game): void {
  remove(nameOf(game));
  if (game.origin !== "daily" || !isPlayed(game)) return;
  const seen = { hints: game.hints, retried: game.retried || isOver(game) };
  const anew = { ...dailyGame(dayOfGame(game), game.rules.game), ...seen };
  write("localStorage", `removed ${game.id}`, gameJson(anew), readGame);
}

/** Where room is short, the oldest games give up their steps to undo. */
function makeRoomFor(game: Game): void {
  const others = shelvedGames().filter(({ id, past }) => id !== game.id && past.length > 0);
  for (const other of others.reverse()) {
    if (!writeGame({ ...other, past: [] })) return;
    if (writeGame(game)) return;
  }
}

/** Stores a game, unless it has never been begun. */
export function shelve(game: Game): void {
  const stored = gameAt(nameOf(game));
  if (stored === game || (!stored && !isBegun(game))) return;
  if (!stored) {
    const unplayed = shelvedGames().filter((other) => !isPlayed(other));
    unplayed.slice(keptUnplayed - 1).forEach(unshelve);
  }
  if (!writeGame(game)) makeRoomFor(game);
  if (game.finished) askToPersist();
}

export const savedSettings = () => read("localStorage", "settings", readSettings);

export const writeSettings = (settings: Settings) =>
  write("localStorage", "settings", settings, readSettings);

export function saveSettings(settings: Settings): void {
  writeSettings(settings);
  if (settings.lists.length + settings.rules.struck.length > 0) askToPersist();
}

const latestTab = () => read("localStorage", "tab", readTab);

/** A new tab goes on from the one that acted last, but leaves others' games that were only seen. */
function newTab(latest: Tab): Tab {
  return modes.reduce((tab, mode) => {
    const [game, left] = [newest(tab[mode]), tab.left[mode]?.game];
    if (game.origin === "own" || game.origin === "daily" || isBegun(game)) return tab;
    const own = left ?? newThrow(mode, (savedSettings() ?? firstSettings).rules);
    return { ...tab, [mode]: own, left: { ...tab.left, [mode]: undefined } };
  }, latest);
}

/** `migrated` is what an older version of the page showed here, if this is the first visit since. */
export function savedTab(migrated: Tab | undefined): Tab | undefined {
  const own = read("sessionStorage", "tab", readTab) ?? migrated;
  const latest = own ? undefined : latestTab();
  return own ?? (latest && newTab(latest));
}

export function saveTab(tab: Tab, { isLatest }: { isLatest: boolean }): void {
  write("sessionStorage", "tab", tabJson(tab), readTab);
  if (isLatest || !latestTab()) write("localStorage", "tab", tabJson(tab), readTab);
}
