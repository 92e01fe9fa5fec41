// Word lists: fetched or read from a file, and compiled in a worker.
import { changed, state } from "../state.js";
import { messageOf, tell } from "../view/dom.js";
import { ask } from "./engine.js";
import { newWorker, run } from "./jobs.js";
import { keepFile, keptFile } from "./kept-file.js";

export interface List {
  name: string;
  words: number;
  compiled: Uint8Array;
}

const maxMegabytes = 64;

/** None while one is on its way. */
export let list: List | undefined;
export let loading = false;
let latest = 0;

async function compile(file: File) {
  const worker = newWorker();
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return await run<"compile">(worker, state.rules, { name: file.name, bytes });
  } finally {
    worker.terminate();
  }
}

async function download(name: string): Promise<File> {
  const response = await fetch(`${name}.txt.gz`);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let blob = await response.blob();
  // Some servers have the browser unpack it.
  if ((await blob.slice(0, 1).text()) === "\x1f") {
    blob = await new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }
  return new File([blob], name);
}

function use(name: string, compiled: Uint8Array): void {
  list = { name, compiled, words: ask("use", state.rules, {}, compiled) };
  loading = false;
  changed();
}

/** Loads the list that the state names. */
export async function loadList(): Promise<void> {
  const turn = ++latest;
  [list, loading] = [undefined, true];
  changed();
  try {
    const file = await (state.list === "own" ? keptFile() : download(state.list));
    const { compiled } = await compile(file);
    if (turn === latest) use(file.name, compiled);
  } catch (error) {
    if (turn !== latest) return;
    if (state.list === "own") {
      tell("Your own word list is not in this browser, so the large list is used.");
      state.list = "large";
      return loadList();
    }
    tell(`The word list could not be loaded: ${messageOf(error)}. Reload the page to try again.`);
    loading = false;
    changed();
  }
}

/** Switches to the user's file, and gives the reader's notes on it. If it throws, nothing changed. */
export async function loadOwnList(file: File): Promise<string[]> {
  if (file.size > maxMegabytes * 2 ** 20) {
    throw new Error(
      `${file.name}: it is over the limit of ${maxMegabytes} MB; give a shorter list`,
    );
  }
  const { compiled, notes } = await compile(file);
  await keepFile(file).catch(() =>
    notes.push("This browser will not keep the list over a reload."),
  );
  ++latest;
  state.list = "own";
  state.ownList = file.name;
  use(file.name, compiled);
  return notes;
}
