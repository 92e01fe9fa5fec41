// The C++ engine, with types. The page asks it for quick things, and workers for slow ones.
import load, { type Module } from "built:cubes";
import type { Rules } from "../state/rules.js";

/** A game's facts, with the house rules applied. */
export interface Facts {
  values: Record<string, number>;
  /** How many make a throw, or a first hand from the bag. */
  dice: number;
  /** Tiles are drawn from a bag, in any number. */
  bag: boolean;
  scored: boolean;
  minWord: number;
  useAll: boolean;
}

export interface Cell {
  readonly row: number;
  readonly column: number;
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
  /** The common list lacks it. With a player's own list no word is rare. */
  rare: boolean;
}

/** messages.ts puts it in words. */
export type Fault = string;

/** Its rows and columns count from the grid's first. */
export interface Verdict {
  grid: string;
  tiles: Tile[];
  words: Word[];
  /** The tiles that are not joined to the rest. */
  strays: Cell[];
  unused: string;
  unusedValue: number;
  score: number;
  /** Why it would not be legal as a finished grid. */
  faults: Fault[];
  /** Those of the faults that are not just for want of more dice. */
  mistakes: Fault[];
}

/** A grid that the search found. */
export interface Best extends Verdict {
  /** Where its row 0 and column 0 lie, counted as the kept tiles were. */
  corner: Cell;
  /** Its tiles but for the kept ones, counted likewise. */
  added: Tile[];
}

export interface Solution {
  /** The most familiar first. None if no grid was found that meets the rules. */
  grids: Best[];
  /** No grid scores more or, if there is none, none is possible. */
  proved: boolean;
  upperBound: number | null;
  /** With kept tiles: the best score without them. */
  freeScore: number | null;
  /** How many best grids there are. It is known if several were asked for, and time sufficed. */
  count: number | null;
  /** The rules and inputs as results files name them, but for family-safe. */
  terms: unknown;
}

/** What a list turned out to hold. */
export interface Reading {
  words: number;
  examples: string[];
  notes: string[];
}

/** Each request: what it takes beside the rules, and what it gives. */
export interface Requests {
  game: [object, Facts];
  words: [{ text: string }, string[]];
  /** The allowed words that stay out all the same. */
  barred: [object, string[]];
  throw: [{ seed: number }, string];
  roll: [{ roll: string }, { letters: string; whole: boolean }];
  read: [{ roll: string; grid: string }, Tile[]];
  write: [{ tiles: Tile[] }, string];
  same: [{ stored: unknown; terms: unknown }, boolean];
  // These three take a list's bytes.
  compiled: [object, boolean];
  compile: [{ name: string; column: string }, Reading];
  use: [object, null];
  // These three need a list in use.
  check: [object, null];
  judge: [{ roll: string; tiles: Tile[] }, Verdict];
  solve: [{ roll: string; keep: Tile[]; grids: number; seconds?: number }, Solution];
}

let module: Module;
/** The compiled module, which workers are given so that they download nothing. */
export let code: WebAssembly.Module;

export async function startEngine(compiled: WebAssembly.Module): Promise<void> {
  code = compiled;
  module = await new Promise((resolve, reject) => {
    load({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** Throws an Error in the programs' words; view/wording.ts puts it in a player's. */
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
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}

/** The list that the last request compiled. A Blob goes to a worker or a store without a copy. */
export function compiledList(): Blob {
  const start = module._cubes_bytes();
  return new Blob([module.HEAPU8.subarray(start, start + module._cubes_size())]);
}

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

const factsByRules = new WeakMap<Rules, Facts>();

export function factsOf(rules: Rules): Facts {
  const facts = factsByRules.get(rules) ?? ask("game", rules, {});
  factsByRules.set(rules, facts);
  return facts;
}
