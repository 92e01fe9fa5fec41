// Laying dice, however the player asks for it. Each of these draws the page.
import { factsOf, type Cell } from "../engine/engine.js";
import { move } from "../state/actions.js";
import { blank, isOver, laidAt, placeOf, put, sameCell, takeBack } from "../state/game.js";
import { currentGame, redraw } from "../state/store.js";
import { announce, byId, make } from "../view/dom.js";
import { focusCursor } from "./board.js";
import { emptyHand, hand } from "./hand.js";

const dialog = byId("blank", HTMLDialogElement);
/** The id of the game whose blank is being asked about. */
let askedFor = "";

/** Asks what a blank stands for, and then lays it. */
function layBlank(die: number, cell: Cell): void {
  const choose = (letter: string) => () => {
    dialog.close();
    if (!isOver(currentGame())) move((game) => put(game, die, cell, letter));
    focusCursor();
  };
  const letters = Object.keys(factsOf(currentGame().rules).values);
  byId("blank-letters").replaceChildren(
    ...letters.map((letter) => make("button", { onclick: choose(letter) }, letter.toUpperCase())),
  );
  dialog.onkeydown = (event) => {
    const letter = event.key.toLowerCase();
    if (!letters.includes(letter) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    choose(letter)();
  };
  askedFor = currentGame().id;
  redraw();
  dialog.showModal();
}

/** The question lapses when its game is over, or gone. */
export function closeStaleBlank(): void {
  if (dialog.open && (isOver(currentGame()) || currentGame().id !== askedFor)) dialog.close();
}

export function lay(die: number, cell: Cell): void {
  const from = placeOf(currentGame(), die);
  emptyHand();
  hand.cursor = cell;
  // Putting a blank down where it is chooses its letter anew.
  if (currentGame().roll[die] === blank && (!from || sameCell(from, cell))) layBlank(die, cell);
  else if (sameCell(from, cell)) redraw();
  else move((game) => put(game, die, cell));
}

export function returnToTray(die: number | undefined): void {
  emptyHand();
  if (die !== undefined && placeOf(currentGame(), die)) move((game) => takeBack(game, die));
  else redraw();
}

export function turn(): void {
  hand.across = !hand.across;
  announce(hand.across ? "Typing across." : "Typing down.");
  redraw();
}

/** A tap on a cell, or Enter. */
export function press(cell: Cell): void {
  const there = laidAt(currentGame(), cell);
  if (hand.held !== undefined) lay(hand.held, cell);
  else if (!there && hand.isAimed && sameCell(hand.cursor, cell)) turn();
  else {
    Object.assign(hand, { held: there?.die, cursor: cell, isAimed: true, refusal: "" });
    redraw();
  }
}
