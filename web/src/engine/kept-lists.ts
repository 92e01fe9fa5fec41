// What IndexedDB keeps, since it is too large for localStorage: the player's files, and compiled
// lists. Where the browser refuses, the player's files last as long as the tab.
import { createStore, del, delMany, get, set } from "idb-keyval";

/** As it was given. The file on the disk may change or go. */
export interface OwnFile {
  name: string;
  bytes: ArrayBuffer;
  /** The words' column, if the player chose one. */
  column?: string;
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

// Each list has two places: for itself, and for itself with the latest set of allowed words.
const placeOf = (id: string, withAllowed: boolean) => `compiled/${id}${withAllowed ? "+" : ""}`;
const recipeOf = (allowed: readonly string[]) => [ENGINE_VERSION, ...allowed].join();

export async function keepCompiled(id: string, allowed: readonly string[], list: CompiledList) {
  const entry = { recipe: recipeOf(allowed), list };
  await tried(() => set(placeOf(id, allowed.length > 0), entry, store));
}

export async function keptCompiled(id: string, allowed: readonly string[]) {
  const place = placeOf(id, allowed.length > 0);
  const entry = await tried(() => get<{ recipe: string; list: CompiledList }>(place, store));
  return entry?.recipe === recipeOf(allowed) ? entry.list : undefined;
}

export async function forgetCompiled(id: string): Promise<void> {
  await tried(() => delMany([placeOf(id, false), placeOf(id, true)], store));
}

export async function forgetFile(id: string): Promise<void> {
  unkept.delete(id);
  await Promise.all([tried(() => del(id, store)), forgetCompiled(id)]);
}
