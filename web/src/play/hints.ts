// Hints: what is within reach of the laid dice, and then the way there, a word at a time.
import { ask, type Tile } from "../engine/engine.js";
import { abandon, type Search } from "../engine/search.js";
import { amendGame } from "../state/actions.js";
import { faceOf, inTray, laidAt, sameCell, tilesOf, type Game } from "../state/game.js";
import { redraw } from "../state/store.js";
import { byId, enable, fill, make, onPress } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { again, counted, joined, signed, whyNoGrid } from "../view/wording.js";
import { askedTiles, wayOf, type Way } from "./advice.js";

/** What the hints mark on the board. */
export interface Marks {
  /** Dice to lay. */
  wanted: Tile[];
  /** Dice to take back. */
  unwanted: Tile[];
}

interface Hint extends Partial<Marks> {
  text: string;
}

function outlookOfRoll({ answer, best }: Way, { game, facts }: Scene): string {
  if (!best && !answer.proved) return "No grid was found, though there may be one.";
  if (!best?.words.length) return `${whyNoGrid(game.rules, facts)} ${again(facts)}.`;
  const score = `The best score${answer.proved ? "" : " found"} is ${signed(best.score)}`;
  return `${facts.scored ? score : "It can be done"}, with ${counted(best.words.length, "word")}.`;
}

function outlookOfGrid({ answer: { grids, proved, freeScore } }: Way, { facts }: Scene): string {
  const [best] = grids;
  if (!best && !proved) return "No way was found to finish this grid, though there may be one.";
  if (!best) return "No: this grid cannot be finished as it lies.";
  const grows = best.tiles.some((tile) => !tile.kept);
  if (!facts.scored) return grows ? "Yes, this grid can be finished." : "This grid is finished.";
  const score = signed(best.score);
  if (!proved) return `Yes: ${score} is within reach of this grid, and perhaps more.`;
  const reach = grows
    ? `Yes: the best within reach of this grid is ${score}`
    : `This grid is finished: no added die betters its ${score}`;
  if (freeScore === best.score) return `${reach}, and no grid beats that.`;
  return freeScore === null ? `${reach}.` : `${reach}. The roll’s best is ${signed(freeScore)}.`;
}

/** Such as "Q from QCAT, and T". A die that lies in two words is named by an illegal one. */
function namesOf(tiles: Tile[], game: Game): string {
  const { words } = ask("judge", game.rules, { roll: game.roll, tiles: askedTiles(game) });
  words.sort((a, b) => Number(a.legal) - Number(b.legal));
  const wordOf = (tile: Tile) => words.find(({ cells }) => cells.some((c) => sameCell(c, tile)));
  const names = [...new Set(tiles.map(wordOf))].map((word) => {
    const letters = tiles.filter((tile) => wordOf(tile) === word).map(({ letter }) => letter);
    return (
      joined(letters.map((letter) => letter.toUpperCase())) + (word ? ` from ${word.text}` : "")
    );
  });
  return names.join(", and ");
}

function retreatText({ takenBack, best }: Way, { game, facts }: Scene): string {
  if (!best) return "No grid was found even from an empty board.";
  const isAll = takenBack.length === game.advice.from.length;
  const then = facts.scored ? `${signed(best.score)} is within reach` : "it can be finished";
  return `Take back ${isAll ? "all that you laid" : namesOf(takenBack, game)}: then ${then}.`;
}

/** All that this run of hints can give away. */
function hintsOf(way: Way, scene: Scene): Hint[] {
  const stages = way.stages.map(({ words, tiles }) => ({
    text: `Try ${joined([...new Set(words)])}${words.length > 1 ? " together" : ""}.`,
    wanted: tiles,
  }));
  if (scene.game.advice.from.length === 0) return [{ text: outlookOfRoll(way, scene) }, ...stages];
  const retreat = way.answer.grids[0]
    ? []
    : [{ text: retreatText(way, scene), unwanted: way.takenBack }];
  return [{ text: outlookOfGrid(way, scene) }, ...retreat, ...stages];
}

const isAmong = (tiles: Tile[]) => (tile: Tile) =>
  tiles.some((t) => sameCell(t, tile) && t.letter === tile.letter && t.blank === tile.blank);

/** Whether the player has done nothing since but what the hints said. */
function isFollowed(game: Game, { wanted, unwanted }: Marks): boolean {
  const [laid, asked] = [tilesOf(game), askedTiles(game)];
  return laid.every(isAmong([...asked, ...wanted])) && asked.every(isAmong([...laid, ...unwanted]));
}

/** Whether the next hint goes on with the latest run. Otherwise it begins one. */
let goesOn = false;
/** The search for the latest run was cancelled, so that a press takes it up again. */
let isCancelled = false;
/** Set when a hint is asked for, so that it is brought into view once it is there. */
let isAwaited = false;

/** `search` is that for the dice which the latest hints build on. */
export function showHints(search: Search | undefined, scene: Scene): Marks {
  const { game } = scene;
  const hints = search?.status === "done" ? hintsOf(wayOf(search, game), scene) : [];
  const taken = hints.slice(0, game.advice.steps);
  const marked = (kind: keyof Marks) => taken.flatMap((hint) => hint[kind] ?? []);
  const marks = { wanted: marked("wanted"), unwanted: marked("unwanted") };
  goesOn = game.advice.steps > 0 && isFollowed(game, marks);
  isCancelled = goesOn && search?.status === "stopped";
  const isStale = !goesOn && game.advice.from.length > 0;
  const lines = taken.map(({ text }, i) =>
    i === 0 && isStale ? `Before your last moves: ${text}` : text,
  );
  fill(byId("hints"), lines, () => lines.map((line) => make("li", {}, line)));
  // Until a hint is there, a second press would give away one that was not meant.
  const isFree = !goesOn || isCancelled;
  enable("hint", isFree || taken.length < hints.length);
  enable("can-finish", game.laid.length > 0 && (isFree || game.advice.from.length === 0));
  if (isAwaited && taken.length > 0) {
    isAwaited = false;
    byId("hints").scrollIntoView({ block: "nearest" });
  }
  if (!goesOn) return { wanted: [], unwanted: [] };
  const unwanted = marks.unwanted.filter(isAmong(tilesOf(game)));
  const isAtHand = (tile: Tile) =>
    inTray(game, faceOf(tile)) !== undefined || unwanted.map(faceOf).includes(faceOf(tile));
  return { wanted: marks.wanted.filter((tile) => !laidAt(game, tile) && isAtHand(tile)), unwanted };
}

function takeHint(advise: (game: Game) => Game["advice"]): void {
  isAwaited = true;
  if (isCancelled) {
    abandon();
    redraw();
  } else amendGame((game) => ({ ...game, hints: game.hints + 1, advice: advise(game) }));
}

onPress("can-finish", () => takeHint(({ laid }) => ({ from: laid, steps: 1 })));
onPress("hint", () =>
  takeHint(({ advice, laid, hints }) => {
    if (goesOn) return { ...advice, steps: advice.steps + 1 };
    // Who has had a hint wants more than to hear the score again.
    return { from: laid, steps: hints > 0 ? 2 : 1 };
  }),
);
