// The parts that the stored formats share, and reading a record so that one bad part costs no other.
import * as v from "valibot";
import { maxPlayed } from "../state/game.js";
import { firstRules, gameNames, type Rules } from "../state/rules.js";
import { firstSettings, type Settings } from "../state/state.js";

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const place = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6));
export const letter = v.pipe(v.string(), v.regex(/^[a-z]$/));
const word = v.pipe(v.string(), v.regex(/^[a-z]+$/));

/** The members of an object, or none. */
export const membersOf = (json: unknown) => Object(json) as Record<string, unknown>;

/** Reads parts of a record, and calls `lose` for each that it cannot. */
export class Salvager {
  constructor(private readonly lose: () => void) {}

  /** Nothing if `read` throws. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch {
      this.lose();
      return undefined;
    }
  }

  or<T>(schema: v.GenericSchema<unknown, T>, json: unknown, fallback: T): T {
    return this.attempt(() => v.parse(schema, json)) ?? fallback;
  }

  /** The items of an array that can be read. */
  each<T>(json: unknown, read: (item: unknown) => T): T[] {
    const items = this.or(v.array(v.unknown()), json, []);
    return items.flatMap((item) => this.attempt(() => [read(item)]) ?? []);
  }

  rules(json: unknown): Rules {
    const stored = v.parse(v.looseObject({}), json);
    const words = (name: string) => this.each(stored[name], (item) => v.parse(word, item));
    const minWord = v.nullable(v.pipe(count, v.minValue(2), v.maxValue(16)));
    return {
      game: this.or(v.picklist(Object.keys(gameNames)), stored.game, firstRules.game),
      list: this.or(v.string(), stored.list, firstRules.list),
      minWord: this.or(minWord, stored.minWord, null),
      useAll: this.or(v.boolean(), stored.useAll, false),
      noRepeats: this.or(v.boolean(), stored.noRepeats, false),
      familySafe: this.or(v.boolean(), stored.familySafe, true),
      struck: words("struck"),
      allowed: words("allowed"),
      required: words("required"),
    };
  }

  /** Steps name their rules by number, since many share long ones. Gives the look-up, which throws. */
  numberedRules(json: unknown): (number: unknown) => Rules {
    const sets = this.or(v.array(v.unknown()), json, []).map((set) =>
      this.attempt(() => this.rules(set)),
    );
    return (number) => {
      const rules = sets[v.parse(count, number)];
      if (!rules) throw new Error("its rules are missing");
      return rules;
    };
  }

  settings(json: unknown, rules: () => Rules): Settings {
    const { lists, timed, theme } = membersOf(json);
    const list = v.object({ id: v.string(), name: v.string(), removed: v.optional(v.boolean()) });
    return {
      rules: this.attempt(rules) ?? firstRules,
      lists: this.each(lists, (item) => v.parse(list, item)),
      timed: this.or(v.boolean(), timed, false),
      theme: this.or(v.string(), theme, firstSettings.theme),
    };
  }
}

/** Throws unless the engine can be asked about this board. Solve's roll is whatever was typed. */
export function checkBoard(roll: string, laid: readonly { die: number }[]): void {
  const isRoll = /^[a-z?]+$/.test(roll) && roll.length <= maxPlayed;
  if (!isRoll || laid.some(({ die }) => die >= roll.length)) {
    throw new Error("these are no dice");
  }
}
