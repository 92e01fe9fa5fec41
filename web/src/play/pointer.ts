// Laying dice by tap and by drag.
import { isOver, laidAt, placeOf } from "../state/game.js";
import { currentGame, redraw } from "../state/store.js";
import { byId, make } from "../view/dom.js";
import { cellOf, focusCursor } from "./board.js";
import { hand } from "./hand.js";
import { lay, press, returnToTray } from "./moves.js";

const board = byId("board");
const tray = byId("tray");

function dieOf(element: Element): number | undefined {
  const cell = cellOf(element);
  if (cell) return laidAt(currentGame(), cell)?.die;
  const die = Array.from(tray.children).findIndex((slot) => slot.contains(element));
  return die < 0 || placeOf(currentGame(), die) ? undefined : die;
}

board.onclick = ({ target }) => {
  const cell = cellOf(target as Element);
  if (cell && !isOver(currentGame())) press(cell);
};

tray.onclick = ({ target, detail }) => {
  if (isOver(currentGame())) return;
  if (hand.held !== undefined && placeOf(currentGame(), hand.held)) {
    returnToTray(hand.held);
    return;
  }
  const die = dieOf(target as Element);
  hand.held = die === hand.held ? undefined : die;
  redraw();
  const byKeyboard = detail === 0;
  if (hand.held !== undefined && byKeyboard) focusCursor();
};

/** A press that moves this many pixels is a drag; less, and it is left to become a click. */
const dragThreshold = 6;

function drag(start: PointerEvent): void {
  const source = (start.target as Element).closest<HTMLElement>(".die");
  if (!source || !start.isPrimary || start.button !== 0 || isOver(currentGame())) return;
  const [die, { id }] = [dieOf(source), currentGame()];
  if (die === undefined) return;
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
    if (!dragged || isOver(currentGame()) || currentGame().id !== id) return;
    const cell = cellOf(under(event));
    if (cell) lay(die, cell);
    else returnToTray(die);
  });
}

for (const area of [board, tray]) {
  area.onpointerdown = drag;
  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  area.addEventListener("touchmove", (event) => {
    if (document.querySelector(".ghost")) event.preventDefault();
  });
}
