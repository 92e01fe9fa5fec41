// Draws the board and the tray.
import type { Cell, Facts, Tile, Verdict } from "../engine/engine.js";
import { blank, isOver, laidAt, placeOf, sameCell, tileOf, type Game } from "../state/game.js";
import { currentGame, redraw } from "../state/store.js";
import { drawDie, nameOf } from "../view/dice.js";
import { byId, fill, make, styled } from "../view/dom.js";
import { cellSize, centredOn, firstFrame, following, isAtEdge } from "./frame.js";
import { showing, shows, type Room } from "./frame.js";
import { emptyHand, hand } from "./hand.js";
import type { Marks } from "./hints.js";

const board = byId("board");
let room: Room = { width: 400, height: 400 };
let frame = centredOn([], room);
let framedGame = "";

function reframe(next: typeof frame): void {
  frame = next;
  const { first, span } = frame;
  if (shows(frame, hand.cursor)) return;
  hand.cursor = { row: first.row + Math.floor(span.row / 2), column: first.column + 1 };
}

function fitFrame(game: Game, { wanted }: Marks): void {
  const { clientWidth: width, clientHeight: height } = byId("board-room");
  const isNewGame = game.id !== framedGame;
  if (isNewGame)
    Object.assign(hand, { cursor: { row: 0, column: -2 }, across: true, isAimed: false });
  if (isNewGame) emptyHand();
  if (isNewGame || width !== room.width || height !== room.height) {
    [room, framedGame] = [{ width, height }, game.id];
    reframe(firstFrame(game.laid, room));
  }
  frame = showing(frame, [...game.laid, ...wanted], room);
  // A cursor that lies far from the dice must not keep them small.
  if (!shows(frame, hand.cursor)) reframe(frame);
}

/** Moves the cursor, and the frame with it, unless the dice would have to shrink for no gain. */
export function moveCursorTo(cursor: Cell): void {
  const next = following(frame, currentGame().laid, cursor, room);
  if (next) [frame, hand.cursor, hand.isAimed] = [next, cursor, true];
}

/** What is wrong with a cell. */
function markOf(cell: Cell, verdict: Verdict | undefined): string {
  const isHere = (other: Cell) => sameCell(other, cell);
  if (verdict?.words.some(({ legal, cells }) => !legal && cells.some(isHere))) return "illegal";
  return verdict?.strays.some(isHere) ? "stray" : "";
}

const markNames: Record<string, string | undefined> = {
  illegal: ", in an illegal word",
  stray: ", not joined to the rest",
  unwanted: ", hint: take it back",
};

/** The outline of a die that a hint would lay. */
function drawWanted({ letter, blank }: Tile): HTMLElement {
  const className = blank ? "wanted blank" : "wanted";
  return make("span", { className, ariaHidden: "true" }, letter.toUpperCase());
}

const squares = () => Array.from(board.querySelectorAll<HTMLElement>("[role=gridcell]"));
const nthCell = (n: number): Cell => ({
  row: frame.first.row + Math.floor(n / frame.span.column),
  column: frame.first.column + (n % frame.span.column),
});

/** The cell that an element of the page lies in. */
export function cellOf(element: Element): Cell | undefined {
  const n = squares().findIndex((square) => square.contains(element));
  return n < 0 ? undefined : nthCell(n);
}

export function focusCursor(): void {
  board.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
}

function drawSquares({ row: rows, column: columns }: Cell): HTMLElement[] {
  const times = (length: number, draw: () => HTMLElement) => Array.from({ length }, draw);
  return times(rows, () =>
    make("div", { role: "row" }, ...times(columns, () => make("div", { role: "gridcell" }))),
  );
}

export function showBoard(
  game: Game,
  verdict: Verdict | undefined,
  hinted: Marks,
  facts: Facts,
): void {
  const focused = board.contains(document.activeElement);
  fitFrame(game, hinted);
  styled(board, { cell: cellSize(room, frame.span) });
  fill(board, frame.span, () => drawSquares(frame.span));
  board.className = hand.across ? "across" : "down";
  board.ariaReadOnly = String(isOver(game));
  squares().forEach((square, n) => {
    const cell = nthCell(n);
    const laid = laidAt(game, cell);
    const name = laid ? nameOf(tileOf(game, laid), facts) : "empty";
    const isHere = (tile: Cell) => sameCell(tile, cell);
    const wanted = hinted.wanted.find(isHere);
    square.className = hinted.unwanted.some(isHere) ? "unwanted" : markOf(cell, verdict);
    square.ariaLabel = wanted
      ? `${name}, hint: ${nameOf(wanted, facts)}`
      : name + (markNames[square.className] ?? "");
    square.ariaSelected = String(!!laid && laid.die === hand.held);
    square.tabIndex = sameCell(hand.cursor, cell) ? 0 : -1;
    fill(square, [name, wanted], () => {
      if (laid) return [drawDie(tileOf(game, laid), facts, laid.die)];
      return wanted ? [drawWanted(wanted)] : [];
    });
  });
  const isCramped = !isOver(game) && game.laid.some((die) => isAtEdge(frame, die));
  byId("more-room").style.visibility = isCramped ? "" : "hidden";
  if (focused) focusCursor();
}

export function showTray(game: Game, facts: Facts): void {
  const tray = byId("tray");
  const focused = tray.contains(document.activeElement) ? document.activeElement : null;
  fill(tray, [game.id, game.roll, facts.scored], () =>
    Array.from(game.roll, (letter, die) => {
      const face = { letter, blank: letter === blank };
      return make("button", { ariaLabel: nameOf(face, facts) }, drawDie(face, facts, die));
    }),
  );
  styled(tray, {
    columns: game.roll.length > 16 ? 7 : Math.max(7, Math.ceil(game.roll.length / 2)),
  });
  tray.querySelectorAll("button").forEach((slot, die) => {
    slot.className = placeOf(game, die) ? "placed" : "";
    slot.disabled = isOver(game) || slot.className !== "";
    slot.ariaPressed = String(die === hand.held);
  });
  if (focused && (!focused.isConnected || focused.matches(":disabled"))) focusCursor();
}

byId("more-room").onclick = () => {
  reframe(centredOn(currentGame().laid, room));
  redraw();
  focusCursor();
};
new ResizeObserver(() => requestAnimationFrame(redraw)).observe(byId("board-room"));
