// Writes the links that share a game. All is after the `#`, so no server sees it.
import { ask } from "../engine/engine.js";
import { dayOfGame } from "./daily.js";
import { tilesOf, type Game } from "./game.js";
import { builtInLists, plainRules } from "./rules.js";

export const flags = ["use-all", "no-repeats", "family-safe", "all-blank"];

/** What each field is where it is left out. These never change, so a link means what it meant. */
export const defaults: Record<string, string | undefined> = {
  game: plainRules.game,
  list: plainRules.list,
  "min-word": "",
  struck: "",
  allow: "",
  require: "",
  grid: "-",
  keep: "-",
  ...Object.fromEntries(flags.map((name) => [name, "false"])),
};

function fieldsOf(game: Game): Record<string, string | number | boolean> {
  if (game.origin === "daily") return { daily: dayOfGame(game), game: game.rules.game };
  const [{ rules }, tiles] = [game, tilesOf(game)];
  return {
    [game.mode]: ask("roll", rules, { roll: game.roll }).letters,
    game: rules.game,
    list: builtInLists.includes(rules.list) ? rules.list : "own",
    "min-word": rules.minWord ?? "",
    "use-all": rules.useAll,
    "no-repeats": rules.noRepeats,
    "family-safe": rules.familySafe,
    struck: rules.struck.join(),
    allow: rules.allowed.join(),
    require: rules.required.join(),
    keep: game.kept || "-",
    grid: game.shown || ask("write", rules, { tiles }),
    // A grid without a capital is read as if typed in lower case, with true dice first.
    "all-blank": tiles.length > 0 && tiles.every((tile) => tile.blank),
  };
}

function textOf(game: Game): string {
  const fields = Object.entries(fieldsOf(game))
    .map(([name, value]) => [name, String(value)])
    .filter(([name = "", value]) => value !== defaults[name]);
  return String(new URLSearchParams(fields));
}

/** Its dice, rules and kept grid. */
export const termsOf = (game: Game) => textOf({ ...game, origin: "link", laid: [], shown: "" });

/** The version goes last, so that a link that lacks it is known to be cut. */
export const linkTo = (game: Game) => new URL(`#${textOf(game)}&v=1`, location.href).href;

/** A game from elsewhere is named by how it begins, so that the same link opens the same game. */
export function givenGame(origin: Game["origin"], game: Game): Game {
  return { ...game, origin, id: `${origin} ${textOf(game)}` };
}
