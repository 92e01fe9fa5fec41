// Reads format 1, which had one set of rules for all its rounds.
import * as v from "valibot";
import { ask } from "../engine/engine.js";
import { blank, modes } from "../state/game.js";
import { plainRules, type Rules } from "../state/rules.js";
import { oldStateOf, type OldState, type OldStep } from "./histories.js";
import { checkBoard, count, letter, membersOf, place, type Salvager } from "./schemas.js";

/** Format 1 kept one list of the player's, under this key. */
const ownListId = "words";
/** Its board had nine rows and columns, from `corner` on. */
const middle = 4;

const cell = v.object({ row: place, column: place });

const storedRound = v.object({
  dice: v.array(v.object({ face: v.string(), letter: v.string(), cell: v.nullable(cell) })),
  corner: cell,
  deadline: v.nullable(v.number()),
  hints: count,
  finished: v.boolean(),
});

const unplayed = { laid: [], deadline: null, hints: 0, finished: false, retried: false };

function readRound(json: unknown, rules: Rules) {
  const { dice, corner, ...round } = v.parse(storedRound, json);
  const roll = dice.map(({ face }) => (face === "*" ? blank : face)).join("");
  const laid = dice.flatMap((stored, die) =>
    stored.cell ? { die, letter: v.parse(letter, stored.letter), ...stored.cell } : [],
  );
  checkBoard(roll, laid);
  return { ...unplayed, ...round, origin: "own" as const, thrown: true, rules, roll, laid, corner };
}

/**
 * Rounds with the same dice are steps of one game, and take the corner of its last. Each tab had a
 * state of its own, so the id tells apart what two tabs made of one roll.
 */
function stepsOf(rounds: ReturnType<typeof readRound>[]): OldStep[] {
  const lastOf = new Map(rounds.map((round) => [round.roll, round]));
  return rounds.map((round) => {
    const { corner, laid: lastLaid, hints, finished } = lastOf.get(round.roll) ?? round;
    const laid = round.laid.map((die) => ({
      ...die,
      row: die.row - corner.row - middle,
      column: die.column - corner.column - middle,
    }));
    const id = [round.roll, hints, finished, ...lastLaid.map(Object.values)].join(" ");
    return { ...round, laid, id };
  });
}

export function readFormat1(json: unknown, salvage: Salvager): OldState {
  const stored = membersOf(json);
  const { minWord, struck, ...others } = membersOf(stored.rules);
  const rules = salvage.rules({
    ...plainRules,
    ...others,
    list: stored.list === "own" ? ownListId : stored.list,
    minWord: Number(minWord) > 2 ? minWord : null,
    struck: salvage.attempt(() => ask("words", plainRules, { text: v.parse(v.string(), struck) })),
  });
  const lists = stored.ownList ? [{ id: ownListId, name: stored.ownList }] : [];
  const rest = {
    view: salvage.or(v.picklist(modes), stored.mode, "solve"),
    settings: salvage.settings({ ...stored, lists }, () => rules),
    changed: Date.now(),
  };
  const roll = salvage.or(v.string(), stored.letters, "").replaceAll("*", blank);
  const thrown = stored.thrown === true;
  const typed: OldStep = { ...unplayed, id: `solve ${roll}`, origin: "own", thrown, rules, roll };
  const rounds = [stored.earlier, [stored.round]].flatMap((list) =>
    salvage.each(list, (item) => readRound(item, rules)),
  );
  const [solve, play] = [[typed], stepsOf(rounds)];
  return oldStateOf(rest, { solve: { done: solve, undone: [] }, play: { done: play, undone: [] } });
}
