// Links that share a game. All is after the `#`, so no server sees it.
import { ask } from "../engine/engine.js";
import { dailyGame } from "./daily.js";
import { newGame, tilesOf, withGrid, type Game } from "./game.js";
import { builtInLists, gameNames, plainRules, type Rules } from "./rules.js";
import { modes, type Mode, type Settings } from "./state.js";

const maxLength = 50_000;
const flags = ["use-all", "no-repeats", "family-safe", "all-blank"];

/** What each field is where it is left out. These never change, so a link means what it meant. */
const defaults: Record<string, string | undefined> = {
  game: plainRules.game,
  list: plainRules.list,
  "min-word": "",
  struck: "",
  allow: "",
  require: "",
  grid: "-",
  ...Object.fromEntries(flags.map((name) => [name, "false"])),
};

function fieldsOf(mode: Mode, game: Game): Record<string, string | number | boolean> {
  if (game.origin === "daily") return { daily: game.id };
  const [{ rules }, tiles] = [game, tilesOf(game)];
  return {
    [mode]: ask("roll", rules, { roll: game.roll }).letters,
    game: rules.game,
    list: builtInLists.includes(rules.list) ? rules.list : "own",
    "min-word": rules.minWord ?? "",
    "use-all": rules.useAll,
    "no-repeats": rules.noRepeats,
    "family-safe": rules.familySafe,
    struck: rules.struck.join(),
    allow: rules.allowed.join(),
    require: rules.required.join(),
    grid: ask("write", rules, { tiles }),
    // A grid without a capital is read as if typed in lower case, with true dice first.
    "all-blank": tiles.length > 0 && tiles.every((tile) => tile.blank),
  };
}

export function linkTo(mode: Mode, game: Game): string {
  const fields = Object.entries(fieldsOf(mode, game))
    .map(([name, value]) => [name, String(value)])
    .filter(([name = "", value]) => value !== defaults[name]);
  // The version goes last, so that a link that lacks it is known to be cut.
  return new URL(`#${new URLSearchParams([...fields, ["v", "1"]])}`, location.href).href;
}

export interface Link {
  mode: Mode;
  game: Game;
  mayBeCut: boolean;
  /** The sender used a list of their own, which does not travel with the link. */
  lacksList: boolean;
}

/** The list that stands in for a sender's own. */
function ownList({ rules, lists }: Settings): string {
  return builtInLists.includes(rules.list) ? (lists.at(-1)?.id ?? "large") : rules.list;
}

const oneOf = (values: string[]) => new RegExp(`^(${values.join("|")})$`);

function readFields(fields: URLSearchParams, settings: Settings): Omit<Link, "mayBeCut"> {
  const field = (name: string, form = /^/) => {
    const value = fields.get(name) ?? defaults[name] ?? "";
    if (!form.test(value)) throw new Error(`its “${name}” cannot be “${value.slice(0, 40)}”`);
    return value;
  };
  const flag = (name: string) => field(name, /^(true|false)$/) === "true";
  const words = (name: string) => ask("words", plainRules, { text: field(name) });
  if (fields.has("daily")) {
    const day = field("daily", /^2\d{3}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
    return { mode: "play", game: dailyGame(day), lacksList: false };
  }
  const mode = modes.find((name) => fields.has(name));
  if (!mode) throw new Error("it holds no roll");
  const list = field("list", oneOf([...builtInLists, "own"]));
  const rules: Rules = {
    game: field("game", oneOf(Object.keys(gameNames))),
    list: list === "own" ? ownList(settings) : list,
    minWord: Number(field("min-word", /^([2-9]|1[0-6])?$/)) || null,
    useAll: flag("use-all"),
    noRepeats: flag("no-repeats"),
    familySafe: flag("family-safe"),
    struck: words("struck"),
    allowed: words("allow"),
    required: words("require"),
  };
  const roll = ask("roll", rules, { roll: field(mode) }).letters;
  const tiles = ask("read", rules, { roll, grid: field("grid") }).map((tile) => ({
    ...tile,
    blank: tile.blank || flag("all-blank"),
  }));
  const game = newGame(rules, roll, "link");
  const laid = withGrid(game, tiles);
  return { mode, game: mode === "play" ? laid : game, lacksList: list === "own" };
}

const fixedValues: Record<string, string[] | undefined> = {
  game: Object.keys(gameNames),
  list: [...builtInLists, "own"],
  ...Object.fromEntries(flags.map((name) => [name, ["true", "false"]])),
};

/** The cut may have gone through the last field. What is left of a fixed value names it. */
function mended(text: string): URLSearchParams {
  const fields = new URLSearchParams(text.replace(/%\w?$/, ""));
  const [name = "", value = ""] = [...fields].at(-1) ?? [];
  if (value === "" && Object.hasOwn(defaults, name)) fields.delete(name);
  else if (Object.hasOwn(fixedValues, name)) {
    fields.set(name, fixedValues[name]?.find((whole) => whole.startsWith(value)) ?? value);
  }
  return fields;
}

/** Reads what follows the `#`. Throws an Error that says what is wrong with it. */
export function readLink(text: string, settings: Settings): Link {
  if (text.length > maxLength) throw new Error("it is too long");
  const fields = new URLSearchParams(text);
  const version = fields.get("v") ?? "";
  if (version !== "" && version !== "1") throw new Error("it is for another version of this page");
  const mayBeCut = version === "";
  return { ...readFields(mayBeCut ? mended(text) : fields, settings), mayBeCut };
}
