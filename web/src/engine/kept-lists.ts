// What IndexedDB keeps, since it is too large for localStorage: the player's files, and compiled
// lists. Where the browser refuses, the player's files last as long as the tab.
import { createStore, delMany, get, keys, set } from "idb-keyval";

/** As it was given. The file on the disk may change or go. */
export interface OwnFile {
  name: string;
  bytes: ArrayBuffer;
  /** The words' column, if the player chose one. */
  column?: string;
  /** Whether the player said that the first row is a heading. */
  header?: boolean;
  /** Without one it is UTF-8, or what its byte order mark says. */
  encoding?: string;
}

export interface CompiledList {
  words: number;
  compiled: Blob;
}

const store = createStore("cubes", "files");
const unkept = new Map<string, OwnFile>();

/** Nothing if the storage fails. */
async function tried<T>(action: () => Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

export const openKeptLists = () => tried(() => store("readonly", () => undefined));

/** Tells whether the file will be there on the next visit. */
export async function keepFile(id: string, file: OwnFile): Promise<boolean> {
  const kept = await tried(() => set(id, file, store).then(() => true));
  if (!kept) unkept.set(id, file);
  return kept ?? false;
}

export const keptFile = async (id: string) =>
  unkept.get(id) ?? (await tried(() => get<OwnFile>(id, store)));

interface Entry {
  recipe: string;
  list: CompiledList;
}

// Copies of the page on one host may be of different builds, so each compiles its own lists. A list
// has two places: for itself, and for itself with the latest set of allowed words.
const folder = new URL(".", location.href).pathname;
const placeOf = (id: string, withAllowed: boolean) =>
  `compiled${folder} ${id}${withAllowed ? "+" : ""}`;
/** Where format 1 has it. */
const commonPlaceOf = (id: string) => `compiled/${id}`;
const recipeOf = (allowed: readonly string[]) => [ENGINE_VERSION, ...allowed].join();

const entryAt = (place: string) => tried(() => get<Entry>(place, store));

export async function keepCompiled(id: string, allowed: readonly string[], list: CompiledList) {
  const entry: Entry = { recipe: recipeOf(allowed), list };
  await tried(() => set(placeOf(id, allowed.length > 0), entry, store));
}

export async function keptCompiled(id: string, allowed: readonly string[]) {
  const entry = await entryAt(placeOf(id, allowed.length > 0));
  return entry?.recipe === recipeOf(allowed) ? entry.list : undefined;
}

/** The list as an earlier build read it. */
export const earlierCompiled = async (id: string) =>
  ((await entryAt(placeOf(id, false))) ?? (await entryAt(commonPlaceOf(id))))?.list;

export async function forgetCompiled(id: string): Promise<void> {
  await tried(() => delMany([placeOf(id, false), placeOf(id, true)], store));
}

/** With all that any copy of the page has compiled of it. */
export async function forgetFile(id: string): Promise<void> {
  unkept.delete(id);
  const isOfFile = (place: string) => place.endsWith(id) || place.endsWith(`${id}+`);
  await tried(async () => delMany((await keys<string>(store)).filter(isOfFile), store));
}
