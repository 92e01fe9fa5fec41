// Holds the state, and keeps it in the browser. Only a player's action writes; other tabs follow.
import {
  firstState,
  gameOf,
  merged,
  onNewVisit,
  withoutSteps,
  type State,
  type View,
} from "./state.js";
import { fromText, toText } from "./stored.js";

/** sessionStorage has what this tab shows, and localStorage the newest work of any tab. */
type Store = "sessionStorage" | "localStorage";
const key = "cubes";

export let state: State;
/** False while the browser refuses to store the state. */
export let isSaved = true;
/** What localStorage held when this tab last looked. */
let lastSeen: string | null = null;
let draw = (): void => undefined;

export const currentGame = () => gameOf(state);
/** For changes outside the state, such as the end of a search. */
export const redraw = () => draw();

function read(store: Store): string | null {
  try {
    return window[store].getItem(key);
  } catch {
    return null; // It is blocked.
  }
}

/** Gives the text that was written, if any. Where room is short, the steps to undo are left out. */
function write(store: Store): string | undefined {
  for (const kept of [state, withoutSteps(state)]) {
    try {
      const text = toText(kept);
      window[store].setItem(key, text);
      return text;
    } catch {
      // It is blocked or full.
    }
  }
}

function save(): void {
  write("sessionStorage");
  const text = write("localStorage");
  isSaved = text !== undefined;
  lastSeen = text ?? lastSeen;
}

/** Takes in what other tabs have saved, and tells whether there was anything. */
function catchUp(): boolean {
  const text = read("localStorage");
  if (text === lastSeen) return false;
  lastSeen = text;
  const theirs = fromText(text);
  if (theirs) state = merged(state, theirs);
  return true;
}

/** Makes a change to the newest state, saves it, and draws the page. */
export function update(change: (state: State) => State): void {
  catchUp();
  const next = change(state);
  if (next !== state) {
    state = { ...next, changed: Math.max(Date.now(), state.changed + 1) };
    save();
  }
  draw();
}

export const showView = (view: View) => update((now) => ({ ...now, view }));

export function openStore(onChange: () => void): void {
  draw = onChange;
  lastSeen = read("localStorage");
  const [own, newest] = [fromText(read("sessionStorage")), fromText(lastSeen)];
  state = own && newest ? merged(own, newest) : (own ?? newest ?? firstState());
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate") state = onNewVisit(state);
  if (newest) write("sessionStorage");
  else save();
  // A tab that was frozen in the background may have missed the first of these.
  for (const event of ["storage", "pageshow", "visibilitychange"]) {
    addEventListener(event, () => {
      if (!catchUp()) return;
      write("sessionStorage");
      draw();
    });
  }
}
