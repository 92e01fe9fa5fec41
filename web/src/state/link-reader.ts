// Reads a link, even one that a message has cut short or put punctuation after.
import { ask } from "../engine/engine.js";
import { tried } from "../storage/records.js";
import { dailyGame, dayOfGame, isDay } from "./daily.js";
import { maxPlayed, modes, newGame, withGrid, type Game } from "./game.js";
import { defaults, flags, givenGame, termsOf } from "./link.js";
import { builtInLists, gameNames, plainRules, type Rules } from "./rules.js";
import type { Settings } from "./state.js";

const maxLength = 50_000;
const subjects = [...modes, "daily"];
const names = [...subjects, ...Object.keys(defaults), "v"];

const fixedValues: Record<string, string[] | undefined> = {
  game: Object.keys(gameNames),
  list: [...builtInLists, "own"],
  ...Object.fromEntries(flags.map((name) => [name, ["true", "false"]])),
};

const quoted = (text: string) => `“${text.slice(0, 40)}”`;
const badValue = (name: string, value: string) =>
  new Error(`its ${quoted(name)} cannot be ${quoted(value)}`);

/** A roll may end in `?` or `*`, and a grid in `.` or `-`. No value ends in any other sign. */
function withoutPunctuation(name: string, value: string): string {
  const own = modes.some((mode) => mode === name) ? "?*" : /^(grid|keep)$/.test(name) ? ".-" : "";
  const signs = Array.from(value);
  const isStray = (sign = "") => /^[\p{P}<>`~\s]$/u.test(sign) && !own.includes(sign);
  while (isStray(signs.at(-1))) signs.pop();
  return signs.join("");
}

/** Without a version, the cut may have gone through the last field. Its start names a fixed value. */
function fieldsOf(text: string): [string, string][] {
  const fields = [...new URLSearchParams(text.replace(/%\w?$/, ""))];
  const [name = "", ending = ""] = fields.pop() ?? [];
  const value = withoutPunctuation(name, ending);
  if (fields.some(([other]) => other === "v")) return [...fields, [name, value]];
  const isCutOff = names.some((whole) => whole.startsWith(name) && !subjects.includes(whole));
  if (value === "" && isCutOff && !subjects.includes(name)) return fields;
  const wholes = Object.hasOwn(fixedValues, name) ? fixedValues[name] : [];
  return [...fields, [name, wholes?.find((whole) => whole.startsWith(value)) ?? value]];
}

function checkNames(given: string[]): void {
  const rolls = given.filter((name) => subjects.includes(name)).length;
  if (rolls !== 1) throw new Error(rolls === 0 ? "it holds no roll" : "it holds several rolls");
  const unknown = given.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const known = Object.keys(defaults).join(", ");
    throw new Error(`it has the unknown field ${quoted(unknown)} (the known ones are ${known})`);
  }
  const repeated = given.find((name, i) => given.indexOf(name) < i);
  if (repeated) throw new Error(`it has ${quoted(repeated)} twice`);
}

/** The list that stands in for a sender's own. */
function ownList({ rules, lists }: Settings): string {
  if (!builtInLists.includes(rules.list)) return rules.list;
  return lists.filter(({ removed }) => !removed).at(-1)?.id ?? "large";
}

type Field = (name: string) => string;

function readRules(field: Field, settings: Settings): Rules {
  const words = (name: string) => ask("words", plainRules, { text: field(name) });
  if (!/^([2-9]|1[0-6])?$/.test(field("min-word"))) throw badValue("min-word", field("min-word"));
  return {
    game: field("game"),
    list: field("list") === "own" ? ownList(settings) : field("list"),
    minWord: Number(field("min-word")) || null,
    useAll: field("use-all") === "true",
    noRepeats: field("no-repeats") === "true",
    familySafe: field("family-safe") === "true",
    struck: words("struck"),
    allowed: words("allow"),
    required: words("require"),
  };
}

function readGame(mode: Game["mode"], field: Field, rules: Rules): Game {
  const roll = ask("roll", rules, { roll: field(mode) }).letters;
  const tilesIn = (name: string) => ask("read", rules, { roll, grid: field(name) });
  const game = newGame(mode, rules, roll);
  if (mode === "solve") {
    const gridIn = (name: string) => (tilesIn(name).length > 0 ? field(name) : "");
    return { ...game, kept: gridIn("keep"), shown: gridIn("grid") };
  }
  if (roll.length > maxPlayed) throw new Error(`Play takes at most ${maxPlayed} dice`);
  if (tilesIn("keep").length > 0) throw new Error("its “keep” is for Solve only");
  const allBlank = field("all-blank") === "true";
  const tiles = tilesIn("grid").map((tile) => ({ ...tile, blank: tile.blank || allBlank }));
  return withGrid(game, tiles);
}

/** Reads what follows the `#`. Throws an Error that says what is wrong with it. */
export function readLink(text: string, settings: Settings): Game {
  if (text.length > maxLength) throw new Error("it is too long");
  const given = fieldsOf(text);
  const fields = new Map(given);
  const field = (name: string) => {
    const value = fields.get(name) ?? defaults[name] ?? "";
    if (fixedValues[name]?.includes(value) === false) throw badValue(name, value);
    return value;
  };
  if (!["", "1"].includes(field("v"))) throw new Error("it is for another version of this page");
  checkNames(given.map(([name]) => name));
  const mode = modes.find((name) => fields.has(name));
  if (!mode) {
    if (!isDay(field("daily"))) throw badValue("daily", field("daily"));
    return dailyGame(field("daily"), field("game"));
  }
  const caveats = [field("v") === "" && "cut", field("list") === "own" && "list"] as const;
  const game = givenGame("link", readGame(mode, field, readRules(field, settings)));
  return { ...game, caveats: caveats.filter((caveat) => caveat !== false) };
}

/** A game from a link, the record or the day as it came, if the player has changed it since. */
export function changedFrom(game: Game, settings: Settings): Game | undefined {
  // Such a game's id is its origin and its link, or else its day.
  const link = /^(?:link|record) (.*)/.exec(game.id)?.[1];
  const original =
    game.origin === "daily"
      ? dailyGame(dayOfGame(game), game.rules.game)
      : link && tried(() => readLink(`${link}&v=1`, settings));
  return original && termsOf(original) !== termsOf(game) ? original : undefined;
}
