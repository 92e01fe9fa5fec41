// The word list of the game in view: taken from the browser's storage, or else compiled and kept.
import { builtInLists, plainRules, type Rules } from "../state/rules.js";
import { redraw } from "../state/store.js";
import { ask, bytesOf } from "./engine.js";
import { compile } from "./jobs.js";
import { forgetCompiled, keepCompiled, keptCompiled, keptFile } from "./kept-lists.js";
import type { CompiledList } from "./kept-lists.js";

export type List = CompiledList;

export type Loading =
  { status: "loading" } | { status: "failed"; error: unknown } | { status: "ready"; list: List };

async function download(name: string, signal: AbortSignal) {
  const response = await fetch(`${name}.txt.gz`, { signal }).catch(() => undefined);
  if (!response?.ok || response.headers.get("content-type")?.includes("html")) {
    throw new Error("it could not be downloaded");
  }
  let file = await response.blob();
  // Some servers have the browser unpack it.
  if ((await file.slice(0, 1).text()) === "\x1f") {
    file = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }
  return { name, file, column: "" };
}

/** What a list with these allowed words is compiled from. */
async function sourceOf(id: string, allowed: readonly string[], signal: AbortSignal) {
  if (allowed.length > 0) {
    return { name: id, file: (await load(id, [], signal)).compiled, column: "" };
  }
  if (builtInLists.includes(id)) return download(id, signal);
  const kept = await keptFile(id);
  if (!kept) throw new Error("this browser no longer has it; load it again in the settings");
  return { name: kept.name, file: new Blob([kept.bytes]), column: kept.column ?? "" };
}

async function load(id: string, allowed: readonly string[], signal: AbortSignal): Promise<List> {
  const kept = await keptCompiled(id, allowed);
  if (kept) return kept;
  const source = await sourceOf(id, allowed, signal);
  const { words, compiled } = await compile({ ...plainRules, allowed }, source, signal);
  const list = { words, compiled };
  void keepCompiled(id, allowed, list);
  return list;
}

const keyOf = ({ list, allowed }: Rules) => [list, ...allowed].join();

let wanted: { key: string; id: string; loading: Loading; abort: AbortController } | undefined;

/** How the list for these rules stands. Starts loading it, in place of any other, if need be. */
export function listFor(rules: Rules): Loading {
  if (wanted?.key === keyOf(rules)) return wanted.loading;
  wanted?.abort.abort();
  const abort = new AbortController();
  const settle = (loading: Loading) => {
    if (wanted?.abort !== abort) return;
    wanted.loading = loading;
    redraw();
  };
  wanted = { key: keyOf(rules), id: rules.list, loading: { status: "loading" }, abort };
  load(rules.list, rules.allowed, abort.signal).then(
    (list) => settle({ status: "ready", list }),
    (error: unknown) => settle({ status: "failed", error }),
  );
  return wanted.loading;
}

/** Makes the list anew from its source, in case that what was kept is damaged. */
export async function reloadList(): Promise<void> {
  if (wanted) await forgetCompiled(wanted.id);
  wanted = undefined;
}

let inUse: List | undefined;
let handover: { list: List; done: Promise<void> } | undefined;

/** Gives the page's own engine the list. Solve seldom needs that, and starts sooner without it. */
export function useHere(list: List): Promise<void> {
  if (handover?.list === list) return handover.done;
  const use = (bytes: Uint8Array) => {
    if (handover?.list !== list) return;
    inUse = undefined;
    ask("use", plainRules, {}, bytes);
    // This throws if what was kept is damaged.
    ask("check", plainRules, {});
    inUse = list;
  };
  const fail = (error: unknown) => {
    if (wanted && handover?.list === list) wanted.loading = { status: "failed", error };
  };
  handover = { list, done: bytesOf(list.compiled).then(use).catch(fail).then(redraw) };
  return handover.done;
}

/** As `listFor`, but the list is ready only when the page's own engine has it. */
export function listHereFor(rules: Rules): Loading {
  const loading = listFor(rules);
  if (loading.status !== "ready" || loading.list === inUse) return loading;
  void useHere(loading.list);
  return { status: "loading" };
}
