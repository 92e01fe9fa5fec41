// Play: a game from the throw to the comparison with the optimum.
import { ask, type Verdict } from "../engine/engine.js";
import { faultText } from "../engine/messages.js";
import { seek, type Search, type Solved } from "../engine/search.js";
import { amendGame, move, openGame, throwDice } from "../state/actions.js";
import { isTimeUp, switched } from "../state/clock.js";
import { dailyGame, nextThrowTime, today } from "../state/daily.js";
import { isOver, noAdvice, tilesOf, type Game } from "../state/game.js";
import { currentGame } from "../state/store.js";
import { byId, enable, fill, make, onPress, setText } from "../view/dom.js";
import { showComparison } from "../view/comparison.js";
import type { Scene } from "../view/scene.js";
import { holdTaps } from "../view/stray-taps.js";
import { share } from "../view/sharing.js";
import { listName, signed, someWords } from "../view/wording.js";
import { drawWords } from "../view/words.js";
import { askedTiles } from "./advice.js";
import { showBoard, showTray } from "./board.js";
import { showClock } from "./clock.js";
import { emptyHand, hand } from "./hand.js";
import { showHints } from "./hints.js";
import "./keyboard.js";
import { closeStaleBlank } from "./moves.js";
import "./pointer.js";
import { drawResult } from "./result.js";

const judge = (game: Game) => ask("judge", game.rules, { roll: game.roll, tiles: tilesOf(game) });

/** What stands beside the score while nothing is wrong. */
function caption(verdict: Verdict, { game, facts }: Scene): string {
  const lacking = game.rules.required.filter((word) => !verdict.words.some((w) => w.word === word));
  if (lacking.length > 0) return `The grid must hold ${someWords(lacking)}`;
  const list = `with ${listName(game.rules)}`;
  const placed = facts.bag ? "Tiles placed" : "Dice placed";
  if (!facts.scored) return `${verdict.faults.length === 0 ? "Solved" : placed}, ${list}`;
  if (facts.useAll && verdict.unused) return `Your score so far. Every die must be placed`;
  return `Your score, ${list}`;
}

function showScore(verdict: Verdict | undefined, scene: Scene): void {
  const { game, facts, conflict } = scene;
  const shown = (verdict?.mistakes ?? []).map((fault) => faultText(fault, game.rules));
  const problem = hand.refusal || (conflict ? `The required word ${conflict}.` : shown[0]);
  const score = facts.scored
    ? verdict && signed(verdict.score)
    : `${game.laid.length} of ${game.roll.length}`;
  setText("score", score ?? "…");
  byId("score").className = facts.scored ? (shown.length > 0 ? "void" : "") : "verbal";
  setText("score-caption", problem ?? (verdict ? caption(verdict, scene) : ""));
  byId("score-caption").className = problem ? "problem" : "";
  byId("laid").hidden = !verdict?.words.length && shown.length === 0;
  fill(byId("words"), [verdict, facts.scored], () =>
    verdict ? drawWords(verdict, facts, false) : [],
  );
  fill(byId("faults"), shown, () => shown.map((text) => make("li", {}, text)));
}

/** The id of the game that was being played when last drawn, until its result is in view. */
let playing = "";

/**
 * The score and the clock come into view when a game begins, goes on or ends. The end of the time
 * changes the page under a finger that is already on its way.
 */
function showTheTop(game: Game, hasResult: boolean): void {
  if (isOver(game) === (playing === game.id)) byId("play-top").scrollIntoView({ block: "nearest" });
  if (playing === game.id && isTimeUp(game.clock)) holdTaps();
  if (!isOver(game)) playing = game.id;
  else if (hasResult) playing = "";
}

function showResult(verdict: Verdict | undefined, solved: Solved | undefined, scene: Scene): void {
  const { game } = scene;
  const compared = isOver(game) && verdict && solved;
  fill(byId("result"), compared && [verdict, solved.grids[0], game], () =>
    compared ? drawResult(verdict, solved, scene) : [],
  );
  showTheTop(game, !!compared);
  showComparison(byId("play-comparison"), game.roll, game.rules, compared ? solved : undefined);
}

export function showPlay(scene: Scene): Search | undefined {
  const { game, facts, list, conflict } = scene;
  const { roll, rules } = game;
  const over = isOver(game);
  const verdict = list && judge(game);
  const isAsked = list && (over || game.advice.steps > 0);
  const search = isAsked
    ? seek({ roll, rules, list, keep: over ? [] : askedTiles(game) })
    : undefined;
  const solved = search?.status === "done" ? search : undefined;
  if (over) emptyHand();
  closeStaleBlank();
  byId("play").classList.toggle("finished", over);
  byId("play").ariaBusy = String(!list && !conflict);
  const marks = showHints(over ? undefined : search, scene);
  byId("play-tip").hidden = game.laid.length + marks.wanted.length > 0 || over;
  showBoard(game, verdict, marks, facts);
  showTray(game, facts);
  showScore(verdict, scene);
  showResult(verdict, solved, scene);
  showClock();
  setText("finish", over ? "Keep trying" : "Finish");
  byId("play-daily").title = `The next comes at ${nextThrowTime()}`;
  enable("clear", game.laid.length > 0);
  return search;
}

onPress("play-throw", throwDice);
onPress("play-daily", () => openGame(dailyGame(today(), currentGame().rules.game)));
onPress("play-share", share);
onPress("clear", () => {
  emptyHand();
  move((game) => ({ ...game, laid: [] }));
  amendGame((game) => ({ ...game, advice: noAdvice }));
});
onPress("finish", () => {
  amendGame((game) => {
    const over = isOver(game);
    const clock = switched(game.clock, false);
    return { ...game, clock, finished: !over, retried: game.retried || over };
  });
});
