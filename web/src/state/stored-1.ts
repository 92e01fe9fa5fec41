// Reads format 1 of the stored state, which had one set of rules for all its rounds.
import * as v from "valibot";
import { ask } from "../engine/engine.js";
import { blank, newGame, type Game } from "./game.js";
import { historyOf } from "./history.js";
import { builtInLists, plainRules, type Rules } from "./rules.js";
import { modes, type State } from "./state.js";

/** Format 1 kept one list of the player's, under this key. */
const ownListId = "words";
/** Its board had nine rows and columns, from `corner` on. */
const middle = 4;

const cell = v.object({ row: v.number(), column: v.number() });

const storedRound = v.object({
  dice: v.array(v.object({ face: v.string(), letter: v.string(), cell: v.nullable(cell) })),
  corner: cell,
  deadline: v.nullable(v.number()),
  hints: v.number(),
  finished: v.boolean(),
});

const storedState = v.object({
  format: v.literal(1),
  mode: v.picklist(modes),
  theme: v.string(),
  rules: v.object({
    game: v.string(),
    minWord: v.number(),
    useAll: v.boolean(),
    noRepeats: v.boolean(),
    struck: v.string(),
  }),
  list: v.picklist([...builtInLists, "own"]),
  ownList: v.string(),
  letters: v.string(),
  thrown: v.boolean(),
  timed: v.boolean(),
  round: storedRound,
  earlier: v.array(storedRound),
});

type Round = v.InferOutput<typeof storedRound>;

/** Rounds with the same dice are steps of one game, and all steps take the corner of the last. */
function gameOf({ dice, deadline, hints, finished }: Round, { corner }: Round, rules: Rules): Game {
  const roll = dice.map(({ face }) => (face === "*" ? blank : face)).join("");
  const laid = dice.flatMap(({ letter, cell }, die) => {
    if (!cell) return [];
    const [row, column] = [cell.row - corner.row - middle, cell.column - corner.column - middle];
    return { die, letter, row, column };
  });
  return { ...newGame(rules, roll), id: roll, laid, deadline, hints, finished };
}

/** Throws if the JSON is anything else. */
export function fromFormat1(json: unknown): State {
  const old = v.parse(storedState, json);
  const rules: Rules = {
    ...plainRules,
    ...old.rules,
    list: old.list === "own" ? ownListId : old.list,
    minWord: old.rules.minWord > 2 ? old.rules.minWord : null,
    struck: ask("words", plainRules, { text: old.rules.struck }),
  };
  const step = (round: Round) => ({ game: gameOf(round, old.round, rules) });
  const lists = old.ownList ? [{ id: ownListId, name: old.ownList }] : [];
  return {
    changed: 1,
    view: old.mode,
    settings: { rules, lists, timed: old.timed, theme: old.theme },
    solve: historyOf({ ...newGame(rules, old.letters.replaceAll("*", blank)), thrown: old.thrown }),
    play: { past: old.earlier.map(step), now: step(old.round), future: [] },
  };
}
