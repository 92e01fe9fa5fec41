// The C++ engine, with types. The page asks it for quick things, and workers for slow ones.
import load, { type Module } from "built:cubes";
import type { Rules } from "../state/rules.js";
import {
  solutionOf,
  tilesOf,
  verdictOf,
  type Solution,
  type Tile,
  type Verdict,
} from "./verdicts.js";

export type { Cell, Fault, Solution, Tile, Verdict, Word } from "./verdicts.js";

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

/** What a list turned out to hold. */
export interface Reading {
  words: number;
  examples: string[];
  notes: Problem[];
}

/** A file's name, and what the player has said about it. */
interface Layout {
  name: string;
  column: string;
  header: boolean;
}

/** A file's first rows, as the reader parts them into cells. */
export interface Preview {
  rows: string[][];
  hasHeader: boolean;
  /** The one that the words are taken from, counted from 0. */
  column: number | null;
}

/** Why input is refused, or what was left out of it. messages.ts puts it in words. */
export interface Problem {
  code: string;
  /** In a file, from 1; 0 for none. */
  line: number;
  /** These two are in the programs' words. Only a cure may name their options. */
  cause: string;
  cure: string;
  subject: string;
}

export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.cause);
  }
}

/** An outcome as plain data, which can pass from the engine or a worker to the page. */
export type Reply<Value> = { value: Value } | { refusal: Problem } | { failure: string };

export function valueOf<Value>(reply: Reply<Value>): Value {
  if ("value" in reply) return reply.value;
  throw "refusal" in reply ? new Refusal(reply.refusal) : new Error(reply.failure);
}

export function replyTo<Value>(work: () => Value): Reply<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.problem };
    throw error;
  }
}

/** Each request: what it takes beside the rules, and what it gives. */
export interface Requests {
  game: [object, Facts];
  words: [{ text: string }, string[]];
  /** The words that family-safe leaves out. */
  offensive: [object, string[]];
  throw: [{ seed: number }, string];
  /** `whole`: the dice or the bag can give it. `big`: it is too large for the exact search. */
  roll: [{ roll: string }, { letters: string; whole: boolean; big: boolean }];
  read: [{ roll: string; grid: string }, Tile[]];
  write: [{ tiles: Tile[] }, string];
  same: [{ stored: unknown; terms: unknown }, boolean];
  // These five take a list's bytes.
  compiled: [object, boolean];
  compile: [Layout, Reading];
  preview: [Layout, Preview];
  use: [object, null];
  common: [object, null];
  // These three need a list in use.
  check: [object, unknown];
  judge: [{ roll: string; tiles: Tile[] }, Verdict];
  /** `tiles` are those to keep. */
  solve: [{ question: Limits & { roll: string }; tiles: Tile[] }, Solution];
}

/** Members of a question, as `cubes-solve --jsonl` takes them. */
export interface Limits {
  max_grids?: number;
  count?: boolean;
  familiar?: boolean;
  alternatives?: boolean;
  time_limit?: number;
}

/** The rules, likewise. */
const membersOf = (rules: Rules) => ({
  game: rules.game,
  min_word: rules.minWord,
  use_all: rules.useAll,
  no_repeats: rules.noRepeats,
  family_safe: rules.familySafe,
  ban: rules.struck,
  allow: rules.allowed,
  require: rules.required,
});

let module: Module;
/** The compiled module, which workers are given so that they download nothing. */
export let code: WebAssembly.Module;

/** `print` gets the lines in which a search with a time limit tells of each better grid. */
export async function startEngine(
  compiled: WebAssembly.Module,
  print?: (line: string) => void,
): Promise<void> {
  code = compiled;
  module = await new Promise((resolve, reject) => {
    load({
      print,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

/** Throws a Refusal for bad input. */
export function ask<Name extends keyof Requests>(
  name: Name,
  rules: Rules,
  details: Requests[Name][0],
  bytes: Uint8Array = new Uint8Array(),
): Requests[Name][1] {
  const room = module._cubes_bytes(bytes.length); // may replace HEAPU8
  module.HEAPU8.set(bytes, room);
  const request = JSON.stringify({ do: name, rules: membersOf(rules), ...details });
  const reply = module.ccall("cubes_call", "string", ["string"], [request]);
  const value = valueOf(JSON.parse(reply) as Reply<never>);
  if (name === "read") return tilesOf(value);
  if (name !== "judge" && name !== "solve") return value;
  const { tiles } = details as { tiles: Tile[] };
  return (name === "judge" ? verdictOf : solutionOf)(value, factsOf(rules).values, tiles);
}

/** The list that the last request compiled. A Blob goes to a worker or a store without a copy. */
export function compiledList(): Blob {
  const size = module._cubes_size();
  return new Blob([new Uint8Array(module.HEAPU8.buffer, module._cubes_bytes(size), size)]);
}

export const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

export type ListBytes = Record<"compiled" | "common", Uint8Array>;

export async function bytesOfList(list: { compiled: Blob; common?: Blob }): Promise<ListBytes> {
  const { compiled, common = new Blob() } = list;
  return { compiled: await bytesOf(compiled), common: await bytesOf(common) };
}

export function useList(rules: Rules, { compiled, common }: ListBytes): void {
  ask("use", rules, {}, compiled);
  ask("common", rules, {}, common);
}

const factsByRules = new WeakMap<Rules, Facts>();

export function factsOf(rules: Rules): Facts {
  const facts = factsByRules.get(rules) ?? ask("game", rules, {});
  factsByRules.set(rules, facts);
  return facts;
}
