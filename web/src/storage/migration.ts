// Takes over what formats 1 and 2 stored under one key. That key is only ever read: another copy of
// the site may still use it.
import type { Game, Step } from "../state/game.js";
import { firstTab, type Tab } from "../state/state.js";
import { readFormat1 } from "./format-1.js";
import { readFormat2 } from "./format-2.js";
import type { OldState } from "./histories.js";
import { formatOf, jsonOf, read, textAt, troubles, write, type Area } from "./records.js";
import { Salvager } from "./schemas.js";
import { isShelved, newest, savedSettings, writeGame, writeSettings } from "./shelf.js";

const oldKey = "cubes";
const mark = "migrated";
const readMark = () => true;

function oldState(area: Area): OldState | undefined {
  const text = textAt(area, oldKey);
  if (text === undefined || read(area, mark, readMark)) return undefined;
  const json = jsonOf(text);
  const salvage = new Salvager(() => troubles.add("damaged"));
  if (formatOf(json) > 2) troubles.add("newer");
  else if (formatOf(json) === 1) return salvage.attempt(() => readFormat1(json, salvage));
  else return salvage.attempt(() => readFormat2(json, salvage));
}

/** Whether the stored game has, or has been through, all that the old one holds. */
function covers(stored: Game, old: Game): boolean {
  const boardOf = ({ laid }: Step) => laid.map((d) => [d.die, d.row, d.column, d.letter]).join();
  const hasBoard = [stored, ...stored.past, ...stored.future].map(boardOf).includes(boardOf(old));
  const hasFinish = !old.finished || stored.finished || stored.retried;
  return stored.changed >= old.changed || (hasBoard && hasFinish && stored.hints >= old.hints);
}

/** A tab that stayed open with the older page may have played on. That becomes a game of its own. */
function keep(old: Game): boolean {
  if (!isShelved(old)) return writeGame(old);
  if (covers(newest(old), old)) return true;
  return writeGame({ ...old, id: `${old.id} ${old.changed}`, origin: "own" });
}

/** Gives what the older page showed. Until all of it has found room, each visit tries again. */
function migrateArea(area: Area): Tab | undefined {
  const old = oldState(area);
  if (!old) return undefined;
  const { view, settings, games, solve, play } = old;
  const kept = [savedSettings() ?? writeSettings(settings), ...games.map(keep)];
  if (kept.every(Boolean)) write(area, mark, {}, readMark);
  const fresh = firstTab(settings.rules);
  return { view, solve: solve ?? fresh.solve, play: play ?? fresh.play, left: old.left };
}

/** The shared state goes first, since it is the newer where both hold a game. */
export function migrate(): Tab | undefined {
  const [shared, own] = [migrateArea("localStorage"), migrateArea("sessionStorage")];
  return own ?? shared;
}
