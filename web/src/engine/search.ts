// The search for a roll's best grid. Views say which roll they want each time they are drawn.
import { changed, state } from "../state.js";
import { messageOf } from "../view/dom.js";
import type { Verdict } from "./engine.js";
import { newWorker, run } from "./jobs.js";
import type { List } from "./lists.js";

export type Search =
  | { status: "running" }
  | { status: "stopped"; why: string }
  /** `best` is null where every die must be placed, and cannot be. */
  | { status: "done"; best: Verdict | null };

let search: Search | undefined;
let question = "";
let worker: Worker | undefined;
let workersList: List | undefined;

/** Forgets the search, and ends it if it is running. */
export function abandon(): void {
  if (search?.status === "running") {
    worker?.terminate();
    worker = undefined;
  }
  search = undefined;
}

export function cancel(why = "The search was cancelled."): void {
  abandon();
  search = { status: "stopped", why };
  changed();
}

/** How the search for this roll stands. Starts it, in place of any other, if need be. */
export function seek(roll: string, list: List): Search {
  const asked = JSON.stringify([roll, state.rules]);
  if (search && asked === question && list === workersList) return search;
  abandon();
  const compiled = worker && list === workersList ? undefined : list.compiled;
  worker ??= newWorker();
  [question, workersList] = [asked, list];
  run<"solve">(worker, state.rules, { roll, compiled }).then(
    (best) => {
      search = { status: "done", best };
      changed();
    },
    (error: unknown) => cancel(`The search failed: ${messageOf(error)}.`),
  );
  return (search = { status: "running" });
}
