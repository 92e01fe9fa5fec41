// The C++ engine, with types. The page asks it for quick things, and workers for slow ones.
import load from "../cubes.js";

export interface Rules {
  game: string;
  minWord: number;
  useAll: boolean;
  noRepeats: boolean;
  /** Words with commas between. */
  struck: string;
}

/** The game's own rules and the house rules together. */
export interface Game {
  values: Record<string, number>;
  scored: boolean;
  minWord: number;
  useAll: boolean;
  struck: string[];
}

export interface Cell {
  row: number;
  column: number;
}

export interface Tile extends Cell {
  letter: string;
  blank: boolean;
}

export interface Word extends Cell {
  word: string;
  /** In capitals, but for blanks. */
  text: string;
  across: boolean;
  score: number;
  legal: boolean;
}

/** Its rows and columns count from the grid's first. */
export interface Verdict {
  grid: string;
  tiles: Tile[];
  words: Word[];
  unused: string;
  unusedValue: number;
  score: number;
  faults: string[];
}

/** Each request: what it takes beside the rules, and what it gives. */
interface Requests {
  game: [object, Game];
  compile: [{ name: string }, string[]];
  use: [object, number];
  sampled: [object, boolean];
  throw: [{ seed: number }, string];
  roll: [{ roll: string }, { letters: string; whole: boolean }];
  grid: [{ roll: string; grid: string }, Tile[]];
  judge: [{ roll: string; tiles: Tile[] }, Verdict];
  solve: [{ roll: string }, Verdict | null];
}

const module = await load();

/** Throws an Error with a message for the user. */
export function ask<Name extends keyof Requests>(
  name: Name,
  rules: Rules,
  details: Requests[Name][0],
  bytes: Uint8Array = new Uint8Array(),
): Requests[Name][1] {
  const room = module._cubes_room(bytes.length); // may replace HEAPU8
  module.HEAPU8.set(bytes, room);
  const request = JSON.stringify({ do: name, rules, ...details });
  const reply = JSON.parse(module.ccall("cubes_call", "string", ["string"], [request])) as
    { value: Requests[Name][1] } | { error: string };
  // A cure that names a command-line option is of no use here.
  if ("error" in reply) throw new Error(reply.error.replace(/(, or|;) [^;,]* --[a-z].*$/, ""));
  return reply.value;
}

/** The list that the last request compiled. */
export function compiledList(): Uint8Array<ArrayBuffer> {
  const start = module._cubes_bytes();
  return module.HEAPU8.slice(start, start + module._cubes_size());
}
