// Hints: what is within reach of the laid dice, and then the way there, a word at a time.
import type { Tile } from "../engine/engine.js";
import { amendGame } from "../state/actions.js";
import { blank, inTray, laidAt, sameCell, tileOf, tilesOf, type Game } from "../state/game.js";
import { byId, enable, fill, make, onPress } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { counted, joined, signed, whyNoGrid } from "../view/wording.js";
import type { Way } from "./advice.js";

interface Hint {
  text: string;
  tiles?: Tile[];
}

function outlookOfRoll({ answer, best }: Way, { game, facts }: Scene): string {
  if (!best && !answer.proved) return "No grid was found, though there may be one.";
  if (!best?.words.length) return `${whyNoGrid(game.rules, facts)} Throw again.`;
  const score = `The best score${answer.proved ? "" : " found"} is ${signed(best.score)}`;
  return `${facts.scored ? score : "It can be done"}, with ${counted(best.words.length, "word")}.`;
}

function outlookOfGrid({ answer: { grids, proved, freeScore } }: Way, { facts }: Scene): string {
  const [best] = grids;
  if (!best && !proved) return "No way was found to finish this grid, though there may be one.";
  if (!best) return "No: this grid cannot be finished with its dice as they lie.";
  if (!facts.scored) {
    return best.added.length > 0 ? "Yes, this grid can be finished." : "This grid is finished.";
  }
  const score = signed(best.score);
  if (!proved) return `Yes: ${score} is within reach of this grid, and perhaps more.`;
  const reach =
    best.added.length > 0
      ? `Yes: the best within reach of this grid is ${score}`
      : `This grid is finished: no added die betters its ${score}`;
  if (freeScore === best.score) return `${reach}, and no grid beats that.`;
  return freeScore === null ? `${reach}.` : `${reach}. The roll’s best is ${signed(freeScore)}.`;
}

function retreatText({ takenBack, best }: Way, { game, facts }: Scene): string {
  if (!best) return "No grid was found with fewer of your dice, or with none.";
  const letters = takenBack.map(({ letter }) => letter.toUpperCase());
  const dice = takenBack.length === game.advice.from.length ? "all your dice" : joined(letters);
  const then = facts.scored ? `${signed(best.score)} is within reach` : "it can be finished";
  return `Take back ${dice}: then ${then}.`;
}

/** All that this run of hints can give away. */
function hintsOf(way: Way, scene: Scene): Hint[] {
  const words = way.stages.map(({ word, tiles }, i) => {
    const isRepeated = way.stages.slice(0, i).some((earlier) => earlier.word === word);
    return { text: `Try ${isRepeated ? "another " : ""}${word}.`, tiles };
  });
  if (scene.game.advice.from.length === 0) return [{ text: outlookOfRoll(way, scene) }, ...words];
  const retreat = way.answer.grids[0] ? [] : [{ text: retreatText(way, scene) }];
  return [{ text: outlookOfGrid(way, scene) }, ...retreat, ...words];
}

const faceOf = (tile: Tile) => (tile.blank ? blank : tile.letter);

const isAmong = (tiles: Tile[]) => (tile: Tile) =>
  tiles.some((t) => sameCell(t, tile) && t.letter === tile.letter && t.blank === tile.blank);

/** Whether the player has done nothing since but what the hints said. */
function isFollowed(game: Game, hinted: Tile[], way: Way | undefined): boolean {
  const [laid, { from }] = [tilesOf(game), game.advice];
  const asked = from.map((die) => tileOf(game, die));
  const kept = asked.filter((_, i) => !way?.takenBack.some(({ die }) => die === from[i]?.die));
  return laid.every(isAmong([...asked, ...hinted])) && kept.every(isAmong(laid));
}

/** What the hints mark on the board. */
export interface Marks {
  /** Dice to lay. */
  wanted: Tile[];
  /** Dice to take back. */
  unwanted: Tile[];
}

/** Whether the next hint goes on with the latest run. Otherwise it begins one. */
let goesOn = false;
/** Set when a hint is asked for, so that it is brought into view once it is there. */
let isAwaited = false;

export function showHints(way: Way | undefined, scene: Scene): Marks {
  const { game } = scene;
  const hints = way ? hintsOf(way, scene) : [];
  const taken = hints.slice(0, game.advice.steps);
  const hinted = taken.flatMap(({ tiles = [] }) => tiles);
  goesOn = game.advice.steps > 0 && isFollowed(game, hinted, way);
  const isStale = !goesOn && game.advice.from.length > 0;
  const lines = taken.map(({ text }, i) =>
    i === 0 && isStale ? `Before your last moves: ${text}` : text,
  );
  fill(byId("hints"), lines, () => lines.map((line) => make("li", {}, line)));
  // Until a hint is there, a second press would give away one that was not meant.
  enable("hint", !goesOn || taken.length < hints.length);
  enable("can-finish", game.laid.length > 0 && (!goesOn || game.advice.from.length === 0));
  if (isAwaited && taken.length > 0) {
    isAwaited = false;
    byId("hints").scrollIntoView({ block: "nearest" });
  }
  const unwanted = (way?.takenBack ?? [])
    .map((die) => tileOf(game, die))
    .filter(isAmong(tilesOf(game)));
  const isAtHand = (tile: Tile) =>
    inTray(game, faceOf(tile)) !== undefined || unwanted.map(faceOf).includes(faceOf(tile));
  return { wanted: hinted.filter((tile) => !laidAt(game, tile) && isAtHand(tile)), unwanted };
}

function takeHint(advise: (game: Game) => Game["advice"]): void {
  isAwaited = true;
  amendGame((game) => ({ ...game, hints: game.hints + 1, advice: advise(game) }));
}

onPress("can-finish", () => takeHint(({ laid }) => ({ from: laid, steps: 1 })));
onPress("hint", () =>
  takeHint(({ advice, laid }) => {
    if (goesOn) return { ...advice, steps: advice.steps + 1 };
    // Who has had a hint wants more than to hear the score again.
    return { from: laid, steps: advice.steps > 0 ? 2 : 1 };
  }),
);
