// Laying dice by keyboard, on the board.
import { factsOf } from "../engine/engine.js";
import { move } from "../state/actions.js";
import { blank, inTray, isOver, laidAt, put } from "../state/game.js";
import { currentGame, redraw, state } from "../state/store.js";
import { byId } from "../view/dom.js";
import { focusCursor, moveCursorTo } from "./board.js";
import { emptyHand, hand } from "./hand.js";
import { press, returnToTray, turn } from "./moves.js";

const dieAtCursor = () => laidAt(currentGame(), hand.cursor);

function moveCursor(down: number, right: number): void {
  moveCursorTo({ row: hand.cursor.row + down, column: hand.cursor.column + right });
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

function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const game = currentGame();
  if (ctrlKey || metaKey || altKey || (isOver(game) && !key.startsWith("Arrow"))) return;
  const letter = key.toLowerCase();
  const action = Object.hasOwn(factsOf(game.rules).values, letter) ? () => type(letter) : keys[key];
  if (!action) return;
  event.preventDefault();
  hand.refusal = "";
  action();
}

byId("board").onkeydown = onKey;
// A letter means nothing to a button, so it goes to the board wherever the focus is.
addEventListener("keydown", (event) => {
  const isElsewhere = (event.target as Element).closest(
    "#board, dialog, input:not([type]), textarea",
  );
  const isLetter = /^[a-z]$/i.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
  // The board may have taken the key, and then drawn new squares in place of its target.
  if (
    event.defaultPrevented ||
    state.view !== "play" ||
    isElsewhere ||
    !isLetter ||
    isOver(currentGame())
  )
    return;
  focusCursor();
  onKey(event);
});
