// Play: a round from the throw to the comparison with the optimum.
import { ask, type Game, type Verdict } from "../engine/engine.js";
import { list, type List } from "../engine/lists.js";
import { seek, type Search } from "../engine/search.js";
import { share } from "../link.js";
import { changed, newRound, rollOf, state, throwDice } from "../state.js";
import { announce, byId, fill, make, sentence, setText, signed } from "../view/dom.js";
import { drawLuck } from "../view/luck.js";
import { drawWords, listName } from "../view/words.js";
import { showBoard, showTray } from "./board.js";
import "./controls.js";
import { begin, clear, faceOf, hand, startTimer, undo } from "./moves.js";
import { drawResult, hintsFor } from "./result.js";

const timed = byId("timed", HTMLInputElement);

function judge(): Verdict {
  const tiles = state.round.dice.flatMap((die) =>
    die.cell ? { ...die.cell, ...faceOf(die) } : [],
  );
  return ask("judge", state.rules, { roll: rollOf(state.round), tiles });
}

function showScore(verdict: Verdict, game: Game, list: List): void {
  const { tiles, faults, score } = verdict;
  const legal = faults.length === 0;
  const placed = `${tiles.length} of ${state.round.dice.length}`;
  setText("score", game.scored ? signed(score) : placed);
  byId("score").classList.toggle("void", game.scored && !legal && tiles.length > 0);
  const verdictText = legal || tiles.length === 0 ? "Your score" : "Not a legal grid";
  const progress = legal ? "Solved" : "Dice placed";
  setText("score-caption", `${game.scored ? verdictText : progress}, with ${listName(list)}`);
  byId("play-tip").hidden = tiles.length > 0 || state.round.finished;
  byId("laid").hidden = tiles.length < 2;
  fill(byId("words"), [verdict, game.scored], () => drawWords(verdict, game, false));
  // The board has no numbered rows, and marks the words instead.
  const shown = faults.map((fault) => fault.replace(/ \(row .*?\)/, ""));
  fill(byId("faults"), shown, () => shown.map((fault) => make("li", {}, sentence(fault))));
}

function throwAgain(): void {
  byId("play-throw").click();
  byId("play-throw").focus({ preventScroll: true });
}

function showOptimum(search: Search | undefined, verdict: Verdict | undefined, game: Game): void {
  const { hints: taken, finished } = state.round;
  const best = search?.status === "done" ? search.best : undefined;
  const hints = best === undefined || finished ? [] : hintsFor(best, game);
  fill(byId("hints"), [best, taken, finished], () =>
    hints.slice(0, taken).map((hint) => make("li", {}, hint)),
  );
  byId("hint").ariaDisabled = String(hints.length > 0 && taken >= hints.length);
  const compared = finished && verdict && best !== undefined;
  fill(byId("result"), compared && [verdict, best], () =>
    compared ? drawResult(verdict, best, game, throwAgain) : [],
  );
  byId("play-luck").replaceChildren(
    ...(compared && best ? drawLuck(rollOf(state.round), best.score) : []),
  );
}

function showClock(): void {
  const { deadline, finished } = state.round;
  const seconds = Math.max(0, Math.ceil(((deadline ?? 0) - Date.now()) / 1000));
  Object.assign(byId("clock"), { hidden: !deadline, className: seconds <= 20 ? "urgent" : "" });
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText("clock", seconds > 0 ? time : "Time’s up");
  if (!deadline || finished) return;
  if (seconds === 20) announce("Twenty seconds left.");
  if (seconds === 0) finish();
}

function finish(): void {
  state.round.finished = true;
  hand.held = undefined;
  changed();
  byId("score").scrollIntoView({ block: "nearest" });
}

export function showPlay(game: Game, list: List | undefined): Search | undefined {
  const { round } = state;
  const verdict = list && judge();
  const search =
    list && (round.finished || round.hints > 0) ? seek(rollOf(round), list) : undefined;
  byId("play").classList.toggle("finished", round.finished);
  byId("play").ariaBusy = String(!list);
  showBoard(verdict, game);
  showTray(game);
  if (verdict) showScore(verdict, game, list);
  showOptimum(search, verdict, game);
  setText("finish", round.finished ? "Keep trying" : "Finish");
  byId("undo").ariaDisabled = String(state.earlier.length === 0);
  byId("clear").ariaDisabled = String(round.dice.every((die) => !die.cell));
  timed.checked = state.timed;
  showClock();
  return search;
}

const actions: Record<string, () => unknown> = {
  "play-throw": () => begin(newRound(throwDice(state.rules))),
  "play-share": () => share("play", rollOf(state.round), list && judge().grid),
  undo,
  clear,
  hint: () => ++state.round.hints,
  finish: () => {
    state.round.deadline = null;
    if (state.round.finished) state.round.finished = false;
    else finish();
  },
  timed: () => {
    state.timed = timed.checked;
    if (!state.round.finished) startTimer();
  },
};
for (const [id, act] of Object.entries(actions)) {
  byId(id).onclick = () => {
    if (byId(id).ariaDisabled !== "true") act();
    changed();
  };
}
byId("play").onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "z" && (ctrlKey || metaKey) && !state.round.finished) byId("undo").click();
};
setInterval(showClock, 250);
