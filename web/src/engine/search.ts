// The search for a roll's best grids. Views say which roll they want each time they are drawn.
import type { Rules } from "../state/rules.js";
import { redraw } from "../state/store.js";
import type { Solution, Verdict } from "./engine.js";
import { JobRunner } from "./jobs.js";
import type { List } from "./lists.js";

export interface Solved extends Solution {
  status: "done";
  /** The search for the other best grids, which comes after the answer. */
  others: "unsought" | "running" | "sought";
}

export type Search = { status: "running" } | { status: "stopped"; error?: unknown } | Solved;

interface Question {
  roll: string;
  rules: Rules;
  list: List;
}

let question: Question | undefined;
let search: Search | undefined;
let runner: JobRunner | undefined;
let runnersList: List | undefined;
let isBusy = false;

/** Starts a worker before it is needed. */
export const prepareSearch = () => (runner ??= new JobRunner());

function stopRunner(): void {
  runner?.stop();
  [runner, runnersList, isBusy] = [undefined, undefined, false];
}

/** Forgets the search, and ends it if it is running. */
export function abandon(): void {
  if (isBusy) stopRunner();
  [question, search] = [undefined, undefined];
}

/** Ends the search. An answer that is already there stays. */
export function cancel(error?: unknown): void {
  stopRunner();
  search =
    search?.status === "done" ? { ...search, others: "sought" } : { status: "stopped", error };
  redraw();
}

function run(
  asked: Question,
  grids: number,
  seconds: number | undefined,
  take: (found: Solution) => Solved,
) {
  const { roll, rules, list } = asked;
  const compiled = runnersList === list ? undefined : list.compiled;
  [runnersList, isBusy] = [list, true];
  prepareSearch()
    .run<"solve">(rules, { roll, grids, seconds, compiled })
    .then((found) => {
      [search, isBusy] = [take(found), false];
      redraw();
    }, cancel);
}

const textOf = ({ roll, rules }: Question) => JSON.stringify([roll, rules]);

/** How the search for this roll stands. Starts it, in place of any other, if need be. */
export function seek(asked: Question): Search {
  if (search && question?.list === asked.list && textOf(question) === textOf(asked)) return search;
  abandon();
  question = asked;
  run(asked, 1, undefined, (found) => ({ ...found, status: "done", others: "unsought" }));
  return (search = { status: "running" });
}

/** Counts the best grids, and lists up to `grids` of them after those that are known. */
export function seekOthers(grids: number, seconds?: number): void {
  if (!question || search?.status !== "done" || isBusy) return;
  const known = search;
  const seen = new Set(known.grids.map(({ grid }) => grid));
  // A search that ran out of time may give lesser grids.
  const isNew = ({ grid, score }: Verdict) => !seen.has(grid) && score === known.grids[0]?.score;
  run(question, grids, seconds, (found) => ({
    ...known,
    grids: [...known.grids, ...found.grids.filter(isNew)],
    count: found.count ?? known.count,
    others: "sought",
  }));
  search = { ...known, others: "running" };
  redraw();
}
