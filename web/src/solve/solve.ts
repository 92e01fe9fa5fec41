// Solve: a roll as it is typed or thrown, and the search for its best grid.
import { ask, type Facts, type Tile } from "../engine/engine.js";
import { forPlayers } from "../engine/messages.js";
import { seek, type Search } from "../engine/search.js";
import { playRoll, throwDice, typeRoll } from "../state/actions.js";
import { maxPlayed } from "../state/game.js";
import { byId, enable, onPress, setText, styled } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { share } from "../view/sharing.js";
import { counted, sentence } from "../view/wording.js";
import { showAnswer } from "./answer.js";

const input = byId("letters", HTMLInputElement);

/** What was typed, as the engine reads it. It has no letters if it cannot be read. */
interface Hand {
  letters: string;
  whole: boolean;
  big: boolean;
  keep: Tile[];
  problem: string;
}
const noHand: Hand = { letters: "", whole: false, big: false, keep: [], problem: "" };
let hand = noHand;

function readHand({ roll, kept, rules }: Scene["game"]): Hand {
  if (!roll.trim()) return noHand;
  try {
    const read = ask("roll", rules, { roll });
    return { ...noHand, ...read, keep: kept ? ask("read", rules, { roll, grid: kept }) : [] };
  } catch (error) {
    return { ...noHand, problem: sentence(forPlayers(error)) };
  }
}

function countText({ letters: { length }, whole }: Hand, { dice, bag }: Facts): string {
  if (bag) return counted(length, "tile") + (whole || !length ? "" : ", not from one bag");
  if (length > dice) return `${length} dice, of a game with ${dice}`;
  const count = `${length} of ${dice} dice`;
  return length === dice && !whole ? `${count}, but no throw shows these` : count;
}

function showHand({ game, facts, conflict }: Scene): void {
  const { letters, whole, problem } = hand;
  if (input.value !== game.roll) input.value = game.roll;
  styled(input, { length: game.roll.length });
  input.ariaInvalid = String(problem !== "");
  setText("letters-problem", problem || (conflict ? `The required word ${conflict}.` : ""));
  setText("letters-count", problem ? "" : countText(hand, facts));
  byId("letters-count").className = letters && !whole ? "odd" : "";
  enable("solve-share", letters !== "");
  enable("solve-play", letters !== "" && letters.length <= maxPlayed);
}

export function showSolve(scene: Scene): Search | undefined {
  const { game, list, conflict } = scene;
  hand = readHand(game);
  showHand(scene);
  const { letters: roll, keep, big: isBig } = hand;
  const question = roll && list ? { roll, rules: game.rules, list, keep } : undefined;
  const search = question && seek(question);
  // Most searches end within a frame or two. Until then the last answer stays, so nothing flickers.
  const running = search?.status === "running";
  byId("solve").ariaBusy = String(running || (!list && !conflict));
  for (const id of ["best-words", "best-grids", "unproved"]) byId(id).inert = running;
  const isDone = question && search?.status === "done";
  if (!running) showAnswer(roll, isDone ? { question, solved: search, isBig } : undefined, scene);
  return search;
}

/** Whether the tap that is under way is the first into the roll. */
let isEntering = false;

input.oninput = () => typeRoll(input.value);
// A first tap selects the roll, so that typing replaces it. A second places the caret.
input.onpointerdown = () => (isEntering = document.activeElement !== input);
input.onclick = () => {
  if (isEntering && input.selectionStart === input.selectionEnd) input.select();
};
input.onkeydown = ({ key }) => {
  // Puts a phone's keyboard away.
  if (key === "Enter") byId("table").focus({ preventScroll: true });
};
onPress("solve-throw", throwDice);
onPress("solve-share", share);
onPress("solve-play", () => {
  playRoll(hand.letters);
  byId("mode-play").focus();
});
