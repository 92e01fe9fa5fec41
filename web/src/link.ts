// Links that share a roll or a grid. All is after the `#`, so no server sees it.
import { ask, type Rules, type Tile } from "./engine/engine.js";
import { maxSpan, minSpan } from "./play/board.js";
import { begin } from "./play/moves.js";
import { defaultRules, newRound, state, type Round } from "./state.js";
import { tell } from "./view/dom.js";

const maxLength = 50_000;
const defaults: Record<string, string | undefined> = {
  game: defaultRules.game,
  list: "large",
  "min-word": "2",
  "use-all": "false",
  "no-repeats": "false",
  struck: "",
  grid: "-",
};

function linkTo(mode: string, roll: string, grid: string): string {
  const { game, minWord, useAll, noRepeats, struck } = state.rules;
  const rules = { "min-word": minWord, "use-all": useAll, "no-repeats": noRepeats, struck };
  const fields = Object.entries({ [mode]: roll, game, list: state.list, ...rules, grid })
    .filter(([name, value]) => String(value) !== defaults[name])
    .map(([name, value]) => [name, String(value)]);
  // Chat programs cut a final dot or star off a link, so the version goes last.
  return new URL(`#${new URLSearchParams([...fields, ["v", "1"]])}`, location.href).href;
}

export async function share(mode: "solve" | "play", roll: string, grid = "-"): Promise<void> {
  const link = linkTo(mode, roll, grid);
  try {
    await navigator.clipboard.writeText(link);
    tell("The link is copied:", link);
  } catch {
    tell("Copy this link:", link);
  }
}

/** A round with those tiles in the middle of the board. */
function laidOut(roll: string, tiles: Tile[]): Round {
  const round = newRound(roll);
  for (const { row, column, letter, blank } of tiles) {
    const die = round.dice.find(({ face, cell }) => !cell && face === (blank ? "*" : letter));
    if (!die) throw new Error("its grid needs dice that its roll lacks");
    if (Math.max(row, column) >= maxSpan) throw new Error("its grid is larger than the board");
    Object.assign(die, { letter, cell: { row, column } });
  }
  for (const axis of ["row", "column"] as const) {
    const size = Math.max(0, ...tiles.map((tile) => tile[axis] + 1));
    round.corner[axis] = Math.ceil((size - minSpan) / 2);
  }
  return round;
}

function read(text: string) {
  if (text.length > maxLength) throw new Error("it is too long");
  const fields = new URLSearchParams(text);
  const field = (name: string, form = /^/) => {
    const value = fields.get(name) ?? defaults[name] ?? "";
    if (!form.test(value)) throw new Error(`its “${name}” is not valid`);
    return value;
  };
  if ((fields.get("v") ?? "1") !== "1") throw new Error("it is for another version of this page");
  const mode = ["solve", "play"].find((name) => fields.has(name));
  if (!mode) throw new Error("it holds no roll");
  const rules: Rules = {
    game: field("game"),
    minWord: Number(field("min-word", /^([2-9]|1[0-6])$/)),
    useAll: field("use-all", /^(true|false)$/) === "true",
    noRepeats: field("no-repeats", /^(true|false)$/) === "true",
    struck: field("struck"),
  };
  const roll = ask("roll", rules, { roll: field(mode) }).letters;
  const round = laidOut(roll, ask("grid", rules, { roll, grid: field("grid") }));
  return { mode, rules, roll, round, list: field("list", /^(large|common|own)$/) };
}

/** Takes in the address's link, if it has one. A bad link throws, and changes nothing. */
export function followLink(): void {
  const text = location.hash.slice(1);
  if (!text) return;
  // From here on the saved state is the truth, so that a reload does not go back to the link.
  history.replaceState(null, "", location.pathname + location.search);
  const { mode, rules, roll, round, list } = read(text);
  Object.assign(state, { mode, rules, list: list === "own" && !state.ownList ? "large" : list });
  if (mode === "play") begin(round);
  else Object.assign(state, { letters: roll, thrown: false });
  if (list === "own") {
    const used = state.ownList || "the large list";
    tell(`This link was made with its sender’s own word list. Here it is scored with ${used}.`);
  }
}
