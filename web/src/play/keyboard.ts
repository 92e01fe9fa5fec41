// Laying dice by keyboard, on the board.
import { factsOf } from "../engine/engine.js";
import { move } from "../state/actions.js";
import { blank, inTray, isOver, laidAt, put } from "../state/game.js";
import { currentGame, redraw } from "../state/store.js";
import { byId } from "../view/dom.js";
import { canShow } from "./frame.js";
import { emptyHand, hand } from "./hand.js";
import { press, returnToTray, turn } from "./moves.js";

const dieAtCursor = () => laidAt(currentGame(), hand.cursor);

function moveCursor(down: number, right: number): void {
  const cursor = { row: hand.cursor.row + down, column: hand.cursor.column + right };
  if (canShow([...currentGame().laid, cursor])) hand.cursor = cursor;
  redraw();
}

const step = (by: number) => (hand.across ? moveCursor(0, by) : moveCursor(by, 0));

function type(letter: string): void {
  const [game, there, cell] = [currentGame(), dieAtCursor(), hand.cursor];
  const blankHere = there && game.roll[there.die] === blank ? there.die : undefined;
  const die = inTray(game, letter) ?? blankHere ?? inTray(game, blank);
  emptyHand();
  if (there?.letter === letter) step(1);
  else if (die === undefined) {
    hand.refusal = `There is no ${letter.toUpperCase()} in the tray.`;
    redraw();
  } else {
    move((now) => put(now, die, cell, letter));
    step(1);
  }
}

const keys: Record<string, (() => void) | undefined> = {
  ArrowLeft: () => moveCursor(0, -1),
  ArrowRight: () => moveCursor(0, 1),
  ArrowUp: () => moveCursor(-1, 0),
  ArrowDown: () => moveCursor(1, 0),
  Enter: () => press(hand.cursor),
  " ": turn,
  Escape: () => returnToTray(undefined),
  Delete: () => returnToTray(dieAtCursor()?.die),
  Backspace: () => {
    if (!dieAtCursor()) step(-1);
    returnToTray(dieAtCursor()?.die);
  },
};

byId("board").onkeydown = (event) => {
  const { key, ctrlKey, metaKey, altKey } = event;
  const game = currentGame();
  if (ctrlKey || metaKey || altKey || (isOver(game) && !key.startsWith("Arrow"))) return;
  const letter = key.toLowerCase();
  const action = Object.hasOwn(factsOf(game.rules).values, letter) ? () => type(letter) : keys[key];
  if (!action) return;
  event.preventDefault();
  hand.refusal = "";
  action();
};
