// Games, settings and tabs as JSON, in the format that the page writes.
import * as v from "valibot";
import { unusedClock } from "../state/clock.js";
import { caveats, modes, origins, type Game, type LaidDie } from "../state/game.js";
import type { Mode, Step } from "../state/game.js";
import type { Rules } from "../state/rules.js";
import { views, type Settings, type Tab } from "../state/state.js";
import type { Reader } from "./records.js";
import { checkBoard, count, letter, membersOf, place, Salvager } from "./schemas.js";

/** Dice are most of what is stored, so each is a short row. */
const diceJson = (laid: readonly LaidDie[]) =>
  laid.map(({ die, row, column, letter }) => [die, row, column, letter]);

const storedDice = v.pipe(
  v.array(v.tuple([count, place, place, letter])),
  v.transform((rows) => rows.map(([die, row, column, letter]) => ({ die, row, column, letter }))),
);

const storedStep = v.object({
  rules: count,
  roll: v.string(),
  laid: storedDice,
  kept: v.optional(v.string(), ""),
  shown: v.optional(v.string(), ""),
  change: v.optional(v.object({ before: count, after: count })),
});

const storedClock = v.object({ on: v.boolean(), left: count, since: v.nullable(v.number()) });

export function gameJson(game: Game): object {
  const ruleSets: string[] = [];
  const numberOf = (rules: Rules) => {
    const text = JSON.stringify(rules);
    if (!ruleSets.includes(text)) ruleSets.push(text);
    return ruleSets.indexOf(text);
  };
  const stepJson = ({ rules, roll, laid, kept, shown, change }: Step) => ({
    rules: numberOf(rules),
    roll,
    laid: diceJson(laid),
    kept: kept || undefined,
    shown: shown || undefined,
    change: change && { before: numberOf(change.before), after: numberOf(change.after) },
  });
  return {
    ...game,
    ...stepJson(game),
    past: game.past.map(stepJson),
    future: game.future.map(stepJson),
    advice: { ...game.advice, from: diceJson(game.advice.from) },
    ruleSets: ruleSets.map((text) => JSON.parse(text) as unknown),
  };
}

export const readGame: Reader<Game> = (json, lose) => {
  const [stored, salvage] = [membersOf(json), new Salvager(lose)];
  const mode = v.parse(v.picklist(modes), stored.mode);
  const rulesAt = salvage.numberedRules(stored.ruleSets);
  const readStep = (item: unknown): Step => {
    const { rules, change, ...step } = v.parse(storedStep, item);
    if (mode === "play") checkBoard(step.roll, step.laid);
    const changed = change && { before: rulesAt(change.before), after: rulesAt(change.after) };
    return { ...step, rules: rulesAt(rules), change: changed };
  };
  const past = salvage.each(stored.past, readStep);
  const now = salvage.attempt(() => readStep(json)) ?? past.pop();
  if (!now) throw new Error("no step is left");
  const hints = salvage.or(count, stored.hints, 0);
  const advice = v.object({ from: storedDice, steps: count });
  return {
    ...now,
    id: v.parse(v.string(), stored.id),
    mode,
    origin: v.parse(v.picklist(origins), stored.origin),
    caveats: salvage.or(v.array(v.picklist(caveats)), stored.caveats, []),
    thrown: salvage.or(v.boolean(), stored.thrown, false),
    changed: salvage.or(count, stored.changed, 0),
    past,
    future: salvage.each(stored.future, readStep),
    clock: salvage.or(storedClock, stored.clock, unusedClock),
    hints,
    advice: salvage.or(advice, stored.advice, { from: [], steps: hints }),
    finished: salvage.or(v.boolean(), stored.finished, false),
    retried: salvage.or(v.boolean(), stored.retried, false),
  };
};

export const readSettings: Reader<Settings> = (json, lose) => {
  const salvage = new Salvager(lose);
  return salvage.settings(json, () => salvage.rules(membersOf(json).rules));
};

/**
 * A game without its steps. A tab holds its games so, since one that is not begun is stored
 * nowhere else. For any other, the stored game takes this one's place.
 */
export const briefJson = (game: Game) => gameJson({ ...game, past: [], future: [] });

export function tabJson({ view, solve, play, left }: Tab): object {
  const leftJson = (mode: Mode) =>
    left[mode] && { ...left[mode], game: briefJson(left[mode].game) };
  const games = { solve: briefJson(solve), play: briefJson(play) };
  return { view, ...games, left: { solve: leftJson("solve"), play: leftJson("play") } };
}

export const readTab: Reader<Tab> = (json, lose) => {
  const { view, solve, play, left } = membersOf(json);
  const readLeft = (mode: Mode) => {
    const stored = membersOf(membersOf(left)[mode]);
    if (!stored.game) return undefined;
    return { game: readGame(stored.game, lose), view: v.parse(v.picklist(modes), stored.view) };
  };
  return {
    view: v.parse(v.picklist(views), view),
    solve: readGame(solve, lose),
    play: readGame(play, lose),
    left: { solve: readLeft("solve"), play: readLeft("play") },
  };
};
