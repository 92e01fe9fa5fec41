// The word list of the game in view: taken from the browser's storage, or else compiled and kept.
import { builtInLists, plainRules, type Rules } from "../state/rules.js";
import { redraw } from "../state/store.js";
import { ask, bytesOfList, Refusal, useList, type ListBytes } from "./engine.js";
import type { List } from "./job-types.js";
import { compile } from "./jobs.js";
import { earlierCompiled, forgetCompiled, keepCompiled, keptCompiled } from "./kept-lists.js";
import { keptFile, type CompiledList } from "./kept-lists.js";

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
  return file;
}

async function compileOwn(id: string, signal: AbortSignal): Promise<CompiledList> {
  const kept = await keptFile(id);
  if (!kept) throw new Error("this browser no longer has it; load it again in the settings");
  const { bytes, ...choices } = kept;
  try {
    return await compile(plainRules, { ...choices, file: new Blob([bytes]) }, signal);
  } catch (error) {
    // A file that an earlier build took, and this one refuses, keeps the words that it had.
    const earlier = error instanceof Refusal && (await earlierCompiled(id));
    if (!earlier) throw error;
    return earlier;
  }
}

async function compileAnew(id: string, allowed: readonly string[], signal: AbortSignal) {
  if (allowed.length === 0 && !builtInLists.includes(id)) return compileOwn(id, signal);
  const file =
    allowed.length > 0 ? (await compiledFor(id, [], signal)).compiled : await download(id, signal);
  return compile({ ...plainRules, allowed }, { name: id, file }, signal);
}

async function compiledFor(
  id: string,
  allowed: readonly string[],
  signal: AbortSignal,
): Promise<CompiledList> {
  const kept = await keptCompiled(id, allowed);
  if (kept) return kept;
  const { words, compiled } = await compileAnew(id, allowed, signal);
  void keepCompiled(id, allowed, { words, compiled });
  return { words, compiled };
}

export async function loadList(
  id: string,
  allowed: readonly string[],
  signal: AbortSignal,
): Promise<List> {
  const loading = compiledFor(id, allowed, signal);
  if (!builtInLists.includes(id)) return loading;
  const isCommon = id === "common" && allowed.length === 0;
  const [list, common] = await Promise.all([
    loading,
    isCommon ? loading : compiledFor("common", [], signal),
  ]);
  return { ...list, common: common.compiled };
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
  loadList(rules.list, rules.allowed, abort.signal).then(
    (list) => settle({ status: "ready", list }),
    (error: unknown) => settle({ status: "failed", error }),
  );
  return wanted.loading;
}

/** Makes the list anew from its source, in case that what was kept is damaged. */
export async function reloadList(): Promise<void> {
  if (wanted) await Promise.all([wanted.id, "common"].map(forgetCompiled));
  wanted = undefined;
}

let inUse: List | undefined;
let handover: { list: List; done: Promise<void> } | undefined;

/** Gives the page's own engine the list. Solve seldom needs that, and starts sooner without it. */
export function useHere(list: List): Promise<void> {
  if (handover?.list === list) return handover.done;
  const use = (bytes: ListBytes) => {
    if (handover?.list !== list) return;
    inUse = undefined;
    useList(plainRules, bytes);
    // This throws if what was kept is damaged.
    ask("check", plainRules, {});
    inUse = list;
  };
  const fail = (error: unknown) => {
    if (wanted && handover?.list === list) wanted.loading = { status: "failed", error };
  };
  handover = { list, done: bytesOfList(list).then(use).catch(fail).then(redraw) };
  return handover.done;
}

/** As `listFor`, but the list is ready only when the page's own engine has it. */
export function listHereFor(rules: Rules): Loading {
  const loading = listFor(rules);
  if (loading.status !== "ready" || loading.list === inUse) return loading;
  void useHere(loading.list);
  return { status: "loading" };
}
