// The state as text, in format 2. Steps name their rules by number, since many share long ones.
import * as v from "valibot";
import { ask } from "../engine/engine.js";
import { origins } from "./game.js";
import type { History, Step } from "./history.js";
import type { Rules } from "./rules.js";
import { views, type State } from "./state.js";
import { fromFormat1 } from "./stored-1.js";

const format = 2;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const place = v.pipe(v.number(), v.integer());
const words = v.array(v.string());

const storedRules = v.object({
  game: v.string(),
  list: v.string(),
  minWord: v.nullable(count),
  useAll: v.boolean(),
  noRepeats: v.boolean(),
  familySafe: v.boolean(),
  struck: words,
  allowed: words,
  required: words,
});

const storedStep = v.object({
  game: v.object({
    id: v.string(),
    origin: v.picklist(origins),
    rules: count,
    roll: v.string(),
    thrown: v.boolean(),
    laid: v.array(
      v.object({ die: count, row: place, column: place, letter: v.pipe(v.string(), v.length(1)) }),
    ),
    deadline: v.nullable(v.number()),
    hints: count,
    finished: v.boolean(),
    retried: v.boolean(),
  }),
  change: v.optional(v.object({ before: count, after: count })),
});

const storedHistory = v.object({
  past: v.array(storedStep),
  now: storedStep,
  future: v.array(storedStep),
});

const storedState = v.object({
  format: v.literal(format),
  changed: v.number(),
  view: v.picklist(views),
  settings: v.object({
    rules: count,
    lists: v.array(v.object({ id: v.string(), name: v.string() })),
    timed: v.boolean(),
    theme: v.string(),
  }),
  solve: storedHistory,
  play: storedHistory,
  ruleSets: v.array(storedRules),
});

export function toText(state: State): string {
  const ruleSets: Rules[] = [];
  const numbered = (name: string, value: unknown) => {
    if (!["rules", "before", "after"].includes(name)) return value;
    if (!ruleSets.includes(value as Rules)) ruleSets.push(value as Rules);
    return ruleSets.indexOf(value as Rules);
  };
  // The rule sets come last, so they are all known by the time that they are written.
  return JSON.stringify({ format, ...state, ruleSets }, numbered);
}

function fromFormat2({ ruleSets, ...stored }: v.InferOutput<typeof storedState>): State {
  const rules = (number: number): Rules => {
    const found = ruleSets[number];
    if (!found) throw new Error("a step lacks its rules");
    return found;
  };
  const step = ({ game, change }: v.InferOutput<typeof storedStep>): Step => ({
    game: { ...game, rules: rules(game.rules) },
    change: change && { before: rules(change.before), after: rules(change.after) },
  });
  const history = ({ past, now, future }: v.InferOutput<typeof storedHistory>): History => ({
    past: past.map(step),
    now: step(now),
    future: future.map(step),
  });
  return {
    changed: stored.changed,
    view: stored.view,
    settings: { ...stored.settings, rules: rules(stored.settings.rules) },
    solve: history(stored.solve),
    play: history(stored.play),
  };
}

/** Nothing if there is no text, or it is damaged. */
export function fromText(text: string | null): State | undefined {
  try {
    const json: unknown = JSON.parse(text ?? "");
    const stored = v.safeParse(storedState, json);
    const state = stored.success ? fromFormat2(stored.output) : fromFormat1(json);
    // The engine throws if it does not know these games.
    for (const { rules } of [state.settings, state.solve.now.game]) ask("game", rules, {});
    ask("roll", state.play.now.game.rules, { roll: state.play.now.game.roll });
    return state;
  } catch {
    return undefined;
  }
}
