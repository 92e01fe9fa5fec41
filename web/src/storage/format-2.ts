// Reads format 2, which had a history of whole games each for Solve and Play.
import * as v from "valibot";
import { origins, type Mode } from "../state/game.js";
import { views } from "../state/state.js";
import { oldStateOf, type OldHistory, type OldState, type OldStep } from "./histories.js";
import { checkBoard, count, letter, membersOf, place, type Salvager } from "./schemas.js";

const storedStep = v.object({
  game: v.object({
    id: v.string(),
    origin: v.picklist(origins),
    rules: count,
    roll: v.string(),
    thrown: v.boolean(),
    laid: v.array(v.object({ die: count, row: place, column: place, letter })),
    deadline: v.nullable(v.number()),
    hints: count,
    finished: v.boolean(),
    retried: v.boolean(),
  }),
  change: v.optional(v.object({ before: count, after: count })),
});

/** Throws if the JSON is anything else. */
export function readFormat2(json: unknown, salvage: Salvager): OldState {
  const stored = v.parse(v.looseObject({ format: v.literal(2) }), json);
  const rulesAt = salvage.numberedRules(stored.ruleSets);
  const historyOf = (mode: Mode): OldHistory => {
    const readStep = (item: unknown): OldStep => {
      const { game, change } = v.parse(storedStep, item);
      if (mode === "play") checkBoard(game.roll, game.laid);
      const changed = change && { before: rulesAt(change.before), after: rulesAt(change.after) };
      return { ...game, rules: rulesAt(game.rules), change: changed };
    };
    const { past, now, future } = membersOf(stored[mode]);
    const done = [...salvage.each(past, readStep), ...salvage.each([now], readStep)];
    return { done, undone: salvage.each(future, readStep) };
  };
  const rest = {
    view: salvage.or(v.picklist(views), stored.view, "solve"),
    settings: salvage.settings(stored.settings, () => rulesAt(membersOf(stored.settings).rules)),
    changed: salvage.or(count, stored.changed, 0) || Date.now(),
  };
  return oldStateOf(rest, { solve: historyOf("solve"), play: historyOf("play") });
}
