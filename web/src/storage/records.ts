// Named records of JSON in the browser's storage. What cannot be read is never overwritten, and
// what cannot be written lasts as long as the page.

export const format = 3;

/** localStorage is shared by all tabs, and sessionStorage is this tab's. */
export type Area = "localStorage" | "sessionStorage";

/** Other copies of the site may share the origin, so each name starts with this one's folder. */
const prefix = `cubes ${new URL(".", location.href).pathname} `;

export type Trouble = "unsaved" | "damaged" | "newer";
/** What the player should be told. */
export const troubles = new Set<Trouble>();

const unsaved: Record<Area, Map<string, string>> = {
  localStorage: new Map(),
  sessionStorage: new Map(),
};

/** Nothing if it throws, as where the storage is blocked or full. */
export function tried<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const textAt = (area: Area, key: string) =>
  tried(() => window[area].getItem(key)) ?? undefined;
const allKeys = () => tried(() => Object.keys(localStorage)) ?? [];

export const jsonOf = (text: string): unknown => tried<unknown>(() => JSON.parse(text));
export const formatOf = (json: unknown) => Number((json as { format?: unknown } | null)?.format);

/** Makes a value of a record's JSON, or throws. Where it leaves a part out, it calls `lose`. */
export type Reader<T> = (json: unknown, lose: () => void) => T;

interface Reading {
  text: string;
  value: unknown;
  fault?: "damaged" | "newer";
}

/** The same text gives the very same value, so that an unchanged record is known by identity. */
const readings = new Map<string, Reading>();

function readingOf(text: string, reader: Reader<unknown>): Reading {
  const json = jsonOf(text);
  if (formatOf(json) > format) return { text, value: undefined, fault: "newer" };
  let lostParts = 0;
  const value = tried(() => reader(json, () => ++lostParts));
  return { text, value, fault: value === undefined || lostParts > 0 ? "damaged" : undefined };
}

export function read<T>(area: Area, name: string, reader: Reader<T>): T | undefined {
  const text = unsaved[area].get(name) ?? textAt(area, prefix + name);
  if (text === undefined) return undefined;
  const known = readings.get(area + name);
  const reading = known?.text === text ? known : readingOf(text, reader);
  readings.set(area + name, reading);
  if (reading.fault) troubles.add(reading.fault);
  return reading.value as T | undefined;
}

/** Throws if the record that is there must stay, or if there is no room. */
function replace(area: Area, name: string, text: string, reader: Reader<unknown>): true {
  const old = textAt(area, prefix + name);
  const known = readings.get(area + name);
  const fault = old && (known?.text === old ? known : readingOf(old, reader)).fault;
  if (fault === "newer") throw new Error("a newer page wrote it");
  if (old && fault) window[area].setItem(`${prefix}damaged ${Date.now()} ${name}`, old);
  window[area].setItem(prefix + name, text);
  return true;
}

/** Tells whether it was stored. `reader` judges the record that it replaces. */
export function write(area: Area, name: string, json: object, reader: Reader<unknown>): boolean {
  const text = JSON.stringify({ format, ...json });
  const isStored = tried(() => replace(area, name, text, reader)) ?? false;
  if (isStored) unsaved[area].delete(name);
  else unsaved[area].set(name, text);
  if (unsaved.localStorage.size > 0) troubles.add("unsaved");
  else troubles.delete("unsaved");
  return isStored;
}

export function remove(name: string): void {
  unsaved.localStorage.delete(name);
  tried(() => localStorage.removeItem(prefix + name));
}

export function namesFrom(start: string): string[] {
  const stored = allKeys().filter((key) => key.startsWith(prefix));
  const names = [...stored.map((key) => key.slice(prefix.length)), ...unsaved.localStorage.keys()];
  return [...new Set(names)].filter((name) => name.startsWith(start));
}

/** Whether another copy of the site has a record of this name that holds the text. */
export function isUsedByOtherCopy(name: string, text: string): boolean {
  const form = new RegExp(`^cubes \\S+ ${name}$`);
  const others = allKeys().filter((key) => form.test(key) && key !== prefix + name);
  return others.some((key) => textAt("localStorage", key)?.includes(text));
}

/** Calls `act` when another tab has changed a record. */
export function onStorageChange(act: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(prefix)) act();
  });
}

let isPersistenceAsked = false;

/** Asks the browser not to clear the storage by itself. It may refuse, or ask the player. */
export function askToPersist(): void {
  if (!isPersistenceAsked) void tried(() => navigator.storage.persist().catch(() => false));
  isPersistenceAsked = true;
}
