// The table has no edge, and the board is a frame that shows a part of it. The frame never moves
// for a tap or a drag, since the next one is already aimed. It follows the keyboard's cursor.
import type { Cell } from "../engine/engine.js";
import { maxSpan } from "../state/game.js";

/** The first row and column that are shown, and how many of each. */
export interface Frame {
  first: Cell;
  span: Cell;
}

/** The room for the board, in pixels. */
export interface Room {
  width: number;
  height: number;
}

const axes = ["row", "column"] as const;
type Axis = (typeof axes)[number];

/** A finger needs this many pixels. */
const leastCell = 44;
const usualSpan = 9;

const each = (value: (axis: Axis) => number): Cell => ({
  row: value("row"),
  column: value("column"),
});
const least = (cells: readonly Cell[], axis: Axis) => Math.min(...cells.map((cell) => cell[axis]));
const most = (cells: readonly Cell[], axis: Axis) => Math.max(...cells.map((cell) => cell[axis]));
const extent = (cells: readonly Cell[], axis: Axis) => most(cells, axis) - least(cells, axis) + 1;

export const cellSize = ({ width, height }: Room, span: Cell) =>
  Math.min(width / span.column, height / span.row);

/** As many cells as fill the room, and no fewer than are needed. */
function spanFor(room: Room, needed: Cell): Cell {
  const usual = Math.max(leastCell, Math.min(room.width, room.height) / usualSpan);
  const size = Math.min(usual, cellSize(room, needed));
  const fitting = { row: room.height / size, column: room.width / size };
  return each((axis) =>
    Math.min(maxSpan, Math.max(needed[axis], Math.floor(fitting[axis] + 0.01))),
  );
}

const isInside = ({ first, span }: Frame, cell: Cell, margin: number) =>
  axes.every((axis) => {
    const place = cell[axis] - first[axis];
    return place >= margin && place < span[axis] - margin;
  });

export const shows = (frame: Frame, cell: Cell) => isInside(frame, cell, 0);
export const isAtEdge = (frame: Frame, cell: Cell) => !isInside(frame, cell, 1);

/** With the dice in its middle, and a free cell on each side of them. */
export function centredOn(dice: readonly Cell[], room: Room): Frame {
  const cells = dice.length > 0 ? dice : [{ row: 0, column: 0 }];
  const span = spanFor(
    room,
    each((axis) => extent(cells, axis) + 2),
  );
  const spare = (axis: Axis) => Math.ceil((span[axis] - extent(cells, axis)) / 2);
  return { first: each((axis) => least(cells, axis) - spare(axis)), span };
}

/** The frame of an empty board, if that shows the dice, so that they lie where they were laid. */
export function firstFrame(dice: readonly Cell[], room: Room): Frame {
  const frame = centredOn([], room);
  return dice.every((die) => shows(frame, die)) ? frame : centredOn(dice, room);
}

/** Moves and grows the frame as little as it can, to show all the cells. */
export function showing(frame: Frame, cells: readonly Cell[], room: Room): Frame {
  if (cells.every((cell) => shows(frame, cell))) return frame;
  const span = spanFor(
    room,
    each((axis) => Math.max(frame.span[axis], extent(cells, axis))),
  );
  const first = each((axis) =>
    Math.min(least(cells, axis), Math.max(frame.first[axis], most(cells, axis) + 1 - span[axis])),
  );
  return { first, span };
}

/** How far from the dice the cursor may go at the cost of smaller cells. */
const cursorReach = 2;

/**
 * The frame once the keyboard's cursor has gone to a cell: no larger than it must be, and moved as
 * little as it can. None if the cursor may not go there.
 */
export function following(frame: Frame, dice: readonly Cell[], cursor: Cell, room: Room) {
  const cells = [...dice, cursor];
  const fitting = spanFor(
    room,
    each((axis) => (dice.length > 0 ? extent(dice, axis) + cursorReach : 1)),
  );
  const needed = each((axis) => extent(cells, axis));
  if (axes.some((axis) => needed[axis] > Math.max(fitting[axis], frame.span[axis])))
    return undefined;
  const tight = spanFor(room, needed);
  const isRoomy = axes.some((axis) => frame.span[axis] > fitting[axis]);
  return showing(isRoomy ? { ...frame, span: tight } : frame, cells, room);
}
