// The search for a roll's best grids. Views say which they want each time they are drawn. One
// search runs at a time, for as long as it is wanted, and the latest answers are remembered.
import type { Rules } from "../state/rules.js";
import { redraw } from "../state/store.js";
import type { Limits, Solution, Tile, Verdict } from "./engine.js";
import { JobRunner } from "./jobs.js";
import type { List } from "./job-types.js";

export interface Question {
  roll: string;
  rules: Rules;
  list: List;
  /** Only grids that hold these tiles, lying as they do. */
  keep?: Tile[];
}

export interface Solved extends Solution {
  status: "done";
  /** The search that may follow the answer: for the other best grids, or for a proof. */
  more: "unsought" | "running" | "sought";
}

export type Search = { status: "running" } | { status: "stopped"; error?: unknown } | Solved;

/** What `cubes-solve --roll` asks. */
const oneGrid = { familiar: true, alternatives: true };

const rememberedAnswers = 16;

const keyOf = ({ roll, rules, keep = [] }: Question) => JSON.stringify([roll, rules, keep]);

/** The one that was wanted longest ago comes first. */
const answers = new Map<string, Solved>();
/** The search that is running, or that was stopped before its end. */
let current: { key: string; search: Search } | undefined;
/** The questions of the drawing that is under way. */
const wanted = new Set<string>();

let runner: JobRunner | undefined;
let runnersList: List | undefined;

/** Starts a worker before it is needed. */
export const prepareSearch = () => (runner ??= new JobRunner());

/** Forgets a search that has not reached its end, and ends it if it is running. */
export function abandon(): void {
  if (current && current.search.status !== "stopped") {
    runner?.stop();
    [runner, runnersList] = [undefined, undefined];
  }
  current = undefined;
}

/** Ends the search. An answer that is already there stays. */
export function cancel(error?: unknown): void {
  if (!current) return;
  const { key, search } = current;
  abandon();
  if (search.status === "done") answers.set(key, { ...search, more: "sought" });
  else current = { key, search: { status: "stopped", error } };
  redraw();
}

function remember(key: string, solved: Solved): void {
  answers.delete(key);
  answers.set(key, solved);
  for (const old of [...answers.keys()].slice(0, -rememberedAnswers)) answers.delete(old);
}

/** Is told of the grids that a longer search finds, so that none is lost if that is ended. */
let onFound: ((score: number, grid: string) => void) | undefined;

function onLine(line: string): void {
  const [score, grid = ""] = line.split(" ");
  onFound?.(Number(score), grid);
}

/** Until it ends, the question stands as `meanwhile`. */
function run(
  question: Question,
  limits: Limits,
  meanwhile: Search,
  take: (found: Solution) => Solved,
): void {
  abandon();
  const [key, { roll, rules, list, keep = [] }] = [keyOf(question), question];
  const newList = runnersList === list ? undefined : list;
  [runnersList, current] = [list, { key, search: meanwhile }];
  prepareSearch()
    .run<"solve">(rules, { question: { roll, ...limits }, tiles: keep, list: newList }, onLine)
    .then((found) => {
      current = undefined;
      remember(key, take(found));
      redraw();
    }, cancel);
}

function endUnwanted(): void {
  if (current && !wanted.has(current.key)) abandon();
  wanted.clear();
}

/** How the search for this question stands. Starts it, in place of any other, if need be. */
export function seek(question: Question): Search {
  const key = keyOf(question);
  if (wanted.size === 0) queueMicrotask(endUnwanted);
  wanted.add(key);
  if (current?.key === key) return current.search;
  const known = answers.get(key);
  if (known) {
    remember(key, known);
    return known;
  }
  const running = { status: "running" } as const;
  run(question, oneGrid, running, (found) => ({ ...found, status: "done", more: "unsought" }));
  return running;
}

function seekMore(
  question: Question,
  limits: Limits,
  combine: (known: Solution, found: Solution) => Solution,
): void {
  const known = answers.get(keyOf(question));
  if (!known || current) return;
  run(question, limits, { ...known, more: "running" }, (found) => ({
    ...combine(known, found),
    status: "done",
    more: "sought",
  }));
  redraw();
}

/** Counts the best grids, and lists up to `grids` of them after those that are known. */
export function seekOthers(question: Question, grids: number, seconds?: number): void {
  seekMore(question, { max_grids: grids, count: true, time_limit: seconds }, (known, found) => {
    const byText = new Map<string, Verdict>();
    for (const best of [...known.grids, ...found.grids]) {
      // A search that ran out of time may give lesser grids.
      if (best.score === known.grids[0]?.score && !byText.has(best.grid))
        byText.set(best.grid, best);
    }
    return { ...known, grids: [...byText.values()], count: found.count ?? known.count };
  });
}

/** For an answer that is not proved: searches again, past the usual amount of work. */
export function seekLonger(question: Question, seconds: number, tell: typeof onFound): void {
  const scoreOf = ({ grids }: Solution) => grids[0]?.score ?? -Infinity;
  onFound = tell;
  seekMore(question, { ...oneGrid, time_limit: seconds }, (known, found) => {
    const [best] = found.grids;
    if (best) queueMicrotask(() => tell?.(best.score, best.grid));
    return found.proved || scoreOf(found) > scoreOf(known)
      ? { ...found, freeScore: found.freeScore ?? known.freeScore }
      : known;
  });
}
