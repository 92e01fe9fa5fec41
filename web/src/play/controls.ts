// Laying dice by tap, drag and keyboard.
import type { Cell } from "../engine/engine.js";
import { changed, currentGame, state, type Die } from "../state.js";
import { announce, byId, make } from "../view/dom.js";
import { cellOf, focusCursor } from "./board.js";
import { dieAt, hand, put, same } from "./moves.js";

const board = byId("board");
const tray = byId("tray");

/** Asks what a blank stands for, and then lays it. */
function layBlank(die: Die, cell: Cell): void {
  const dialog = byId("blank", HTMLDialogElement);
  const choose = (letter: string) => () => {
    dialog.close();
    if (!state.round.finished) put(die, cell, letter);
    changed();
    focusCursor();
  };
  const letters = Object.keys(currentGame().values);
  byId("blank-letters").replaceChildren(
    ...letters.map((letter) => make("button", { onclick: choose(letter) }, letter.toUpperCase())),
  );
  dialog.onkeydown = ({ key }) => {
    if (letters.includes(key.toLowerCase())) choose(key.toLowerCase())();
  };
  dialog.showModal();
}

function lay(die: Die, cell: Cell): void {
  hand.held = undefined;
  hand.cursor = { ...cell };
  // Putting a blank down where it is chooses its letter anew.
  if (die.face === "*" && (!die.cell || same(die.cell, cell))) layBlank(die, cell);
  else if (!same(die.cell, cell)) put(die, cell);
}

/** A tap on a cell, or Enter. */
function press(cell: Cell): void {
  if (hand.held) lay(hand.held, cell);
  else if (dieAt(cell)) hand.held = dieAt(cell);
  else if (same(hand.cursor, cell)) turn();
  hand.cursor = { ...cell };
}

function turn(): void {
  hand.across = !hand.across;
  announce(hand.across ? "Typing across." : "Typing down.");
}

function step(by: number): void {
  hand.cursor[hand.across ? "column" : "row"] += by;
}

function type(letter: string): void {
  const inTray = (face: string) => state.round.dice.find((die) => !die.cell && die.face === face);
  const there = dieAt(hand.cursor);
  const die = inTray(letter) ?? (there?.face === "*" ? there : inTray("*"));
  if (there?.letter === letter) step(1);
  else if (die) {
    put(die, { ...hand.cursor }, letter);
    step(1);
  } else announce(`There is no ${letter.toUpperCase()} in the tray.`);
}

function erase(): void {
  const die = dieAt(hand.cursor);
  if (die) put(die, null);
}

const keys: Record<string, () => unknown> = {
  ArrowLeft: () => --hand.cursor.column,
  ArrowRight: () => ++hand.cursor.column,
  ArrowUp: () => --hand.cursor.row,
  ArrowDown: () => ++hand.cursor.row,
  Enter: () => press(hand.cursor),
  " ": turn,
  Escape: () => (hand.held = undefined),
  Delete: erase,
  Backspace: () => {
    if (!dieAt(hand.cursor)) step(-1);
    erase();
  },
};

board.onkeydown = (event) => {
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || (state.round.finished && !key.startsWith("Arrow"))) return;
  const letter = key.toLowerCase();
  const action = Object.hasOwn(currentGame().values, letter) ? () => type(letter) : keys[key];
  if (!action) return;
  event.preventDefault();
  action();
  changed();
};

function dieOf(element: Element): Die | undefined {
  const cell = cellOf(element);
  if (cell) return dieAt(cell);
  const die =
    state.round.dice[Array.from(tray.children).findIndex((slot) => slot.contains(element))];
  return die?.cell ? undefined : die;
}

board.onclick = ({ target }) => {
  const cell = cellOf(target as Element);
  if (cell && !state.round.finished) press(cell);
  changed();
};

tray.onclick = ({ target, detail }) => {
  if (state.round.finished) return;
  const die = dieOf(target as Element);
  if (hand.held?.cell) put(hand.held, null);
  else hand.held = die === hand.held ? undefined : die;
  changed();
  const byKeyboard = detail === 0;
  if (hand.held && byKeyboard) focusCursor();
};

/** A press that moves this many pixels is a drag; less, and it is left to become a click. */
const dragThreshold = 6;

function drag(start: PointerEvent): void {
  const source = (start.target as Element).closest<HTMLElement>(".die");
  const die = source && dieOf(source);
  if (!die || !start.isPrimary || start.button !== 0 || state.round.finished) return;
  const ghost = make("div", { className: "ghost" }, source.cloneNode(true));
  ghost.style.fontSize = getComputedStyle(source).fontSize;
  const listening = new AbortController();
  const listen = (name: `pointer${"move" | "up" | "cancel"}`, act: (event: PointerEvent) => void) =>
    addEventListener(
      name,
      (event) => {
        if (event.isPrimary) act(event);
      },
      listening,
    );
  const under = (event: PointerEvent) => document.elementFromPoint(event.x, event.y) ?? tray;
  const mark = (square?: Element | null) => {
    board.querySelector(".target")?.classList.remove("target");
    square?.classList.add("target");
  };
  const end = () => {
    listening.abort();
    ghost.remove();
    source.classList.remove("lifted");
    mark();
  };
  listen("pointermove", (event) => {
    if (!ghost.isConnected) {
      if (Math.hypot(event.x - start.x, event.y - start.y) < dragThreshold) return;
      // The capture also takes the click that ends a drag.
      document.body.setPointerCapture(event.pointerId);
      document.body.append(ghost);
      source.classList.add("lifted");
    }
    ghost.style.translate = `${event.x}px ${event.y}px`;
    mark(under(event).closest("[role=gridcell]"));
  });
  listen("pointercancel", end);
  listen("pointerup", (event) => {
    const dragged = ghost.isConnected;
    end();
    if (!dragged || state.round.finished) return;
    const cell = cellOf(under(event));
    if (cell) lay(die, cell);
    else if (die.cell) put(die, null);
    changed();
  });
}

for (const area of [board, tray]) {
  area.onpointerdown = drag;
  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  area.addEventListener("touchmove", (event) => {
    if (document.querySelector(".ghost")) event.preventDefault();
  });
}
