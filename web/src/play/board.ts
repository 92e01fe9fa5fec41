// The board and the tray. The table has no edge: the board is a window that follows the dice.
import type { Cell, Game, Verdict } from "../engine/engine.js";
import { state } from "../state.js";
import { drawDie, nameOf } from "../view/dice.js";
import { byId, fill, make, styled } from "../view/dom.js";
import { dieAt, faceOf, hand, same } from "./moves.js";

export const minSpan = 9;
export const maxSpan = 32;

const board = byId("board");
let span = minSpan;

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** Moves the window as little as it can, to keep a free cell on each side of the dice. */
function follow(cells: Cell[]): void {
  const extents = (["row", "column"] as const).map((axis) => {
    const places = cells.map((cell) => cell[axis]);
    return { axis, first: Math.min(...places) - 1, last: Math.max(...places) + 1 };
  });
  span = clamp(Math.max(...extents.map(({ first, last }) => last - first + 1)), minSpan, maxSpan);
  const { corner } = state.round;
  for (const { axis, first, last } of extents) {
    if (last - first >= span) corner[axis] = first + 1;
    else if (cells.length > 0) corner[axis] = clamp(corner[axis], last + 1 - span, first);
    hand.cursor[axis] = clamp(hand.cursor[axis], corner[axis], corner[axis] + span - 1);
  }
}

/** The cells of the illegal words. The verdict counts from the grid's first row and column. */
function faultyCells(verdict: Verdict | undefined, cells: Cell[]): Cell[] {
  const top = Math.min(...cells.map((cell) => cell.row));
  const left = Math.min(...cells.map((cell) => cell.column));
  return (verdict?.words ?? [])
    .filter((word) => !word.legal)
    .flatMap(({ word, row, column, across }) =>
      Array.from(word, (_, i) => ({
        row: top + row + (across ? 0 : i),
        column: left + column + (across ? i : 0),
      })),
    );
}

const squares = () => Array.from(board.querySelectorAll<HTMLElement>("[role=gridcell]"));
const nthCell = (n: number) => ({
  row: state.round.corner.row + Math.floor(n / span),
  column: state.round.corner.column + (n % span),
});

/** The cell that an element of the page lies in. */
export function cellOf(element: Element): Cell | undefined {
  const n = squares().findIndex((square) => square.contains(element));
  return n < 0 ? undefined : nthCell(n);
}

export function focusCursor(): void {
  board.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
}

export function showBoard(verdict: Verdict | undefined, game: Game): void {
  const { dice, finished } = state.round;
  const cells = dice.flatMap((die) => die.cell ?? []);
  const focused = board.contains(document.activeElement);
  follow(cells);
  const times = (draw: () => HTMLElement) => Array.from({ length: span }, draw);
  fill(styled(board, { span }), span, () =>
    times(() => make("div", { role: "row" }, ...times(() => make("div", { role: "gridcell" })))),
  );
  board.className = hand.across ? "across" : "down";
  board.ariaReadOnly = String(finished);
  const faulty = faultyCells(verdict, cells);
  squares().forEach((square, n) => {
    const cell = nthCell(n);
    const die = dieAt(cell);
    const illegal = faulty.some((other) => same(other, cell));
    const name = die ? nameOf(faceOf(die), game) : "empty";
    square.ariaLabel = name + (illegal ? ", in an illegal word" : "");
    square.ariaSelected = String(!!die && die === hand.held);
    square.className = illegal ? "illegal" : "";
    square.tabIndex = same(hand.cursor, cell) ? 0 : -1;
    fill(square, name, () => (die ? [drawDie(faceOf(die), game, dice.indexOf(die))] : []));
  });
  if (focused) focusCursor();
}

export function showTray(game: Game): void {
  const { dice, finished } = state.round;
  const tray = byId("tray");
  fill(tray, [dice.map((die) => die.face), game.scored, hand.rounds], () =>
    dice.map(({ face }, i) => {
      const shown = { letter: face, blank: face === "*" };
      return make("button", { ariaLabel: nameOf(shown, game) }, drawDie(shown, game, i));
    }),
  );
  styled(tray, { columns: Math.max(6, Math.ceil(dice.length / 2)) });
  tray.querySelectorAll("button").forEach((slot, i) => {
    slot.disabled = finished || !!dice[i]?.cell;
    slot.className = dice[i]?.cell ? "placed" : "";
    slot.ariaPressed = String(dice[i] === hand.held);
  });
}
