// The answer in Solve: the grid, what is proved of it, and its words.
import type { Verdict } from "../engine/engine.js";
import { cancel, seekLonger, type Question, type Solved } from "../engine/search.js";
import { tilesOf } from "../engine/verdicts.js";
import { showGrid } from "../state/actions.js";
import { showComparison } from "../view/comparison.js";
import { byId, fill, onPress, setText } from "../view/dom.js";
import type { Scene } from "../view/scene.js";
import { counted } from "../view/wording.js";
import { drawWords } from "../view/words.js";
import { showAddTiles } from "./add-tiles.js";
import { hideBestGrids, showBestGrids } from "./best-grids.js";
import { sharedGrid } from "./shared-grid.js";
import { nextBest, summaryOf } from "./summary.js";
import { showTable } from "./table.js";

export interface Answered {
  question: Question;
  solved: Solved;
  /** The hand is too large for the exact search, so it has one grid, and may have no proof. */
  isBig: boolean;
}

const longerSeconds = 20;
/** More words than this are folded away. */
const manyWords = 20;

let inView: Answered | undefined;

function showWords(shown: Verdict | undefined, { facts }: Scene): void {
  const words = shown?.words ?? [];
  const rare = words.filter((word) => word.rare).length;
  const [list, isFolded] = [byId("word-list", HTMLDetailsElement), words.length > manyWords];
  if (byId("word-count").hidden === isFolded) list.open = !isFolded;
  list.hidden = !shown;
  byId("word-count").hidden = !isFolded;
  setText("word-count", counted(words.length, "word") + (rare > 0 ? `, ${rare} rare` : ""));
  fill(byId("best-words"), [shown, facts.scored], () =>
    shown ? drawWords(shown, facts, true) : [],
  );
  const tips = [
    rare > 0 && "A rare word is one that the common list lacks.",
    words.length > 0 &&
      "Each word links to Wiktionary. Won’t your table accept one? Strike it with ×.",
  ];
  setText("strike-tip", tips.filter(Boolean).join(" "));
}

/** A big hand has one grid: the game's own if it has one, which a longer search may have found. */
function withGrid({ solved, ...rest }: Answered, grid: Verdict): Answered {
  const proved = grid.score === solved.upperBound;
  return { ...rest, solved: { ...solved, grids: [grid], proved } };
}

function gridToShow({ game }: Scene, shared?: Verdict): Verdict | undefined {
  if (inView?.solved.grids[0]?.tiles.length && !inView.isBig) {
    return showBestGrids(inView.question, inView.solved, game.shown, shared);
  }
  hideBestGrids();
  return inView && (inView.solved.grids[0] ?? nextBest(inView.solved));
}

export function showAnswer(roll: string, answered: Answered | undefined, scene: Scene): void {
  const shared = answered && sharedGrid(scene.game.shown, answered.question, answered.solved);
  byId("not-shown").hidden = shared !== false;
  inView = shared && answered.isBig ? withGrid(answered, shared) : answered;
  const solved = inView?.solved;
  const kept = tilesOf(scene.game.kept).length;
  const shown = gridToShow(scene, shared === false ? undefined : shared);
  const { headline, caption } = solved
    ? summaryOf(solved, kept, scene)
    : { headline: "", caption: "" };
  byId("answer").hidden = !solved;
  setText("best-score", headline);
  setText("best-caption", caption);
  byId("best-score").classList.toggle("verbal", !solved?.grids[0] || !scene.facts.scored);
  byId("unproved").hidden = !solved || solved.proved;
  setText(
    "search-longer",
    solved?.more === "running" ? "Searching… Stop" : `Search for up to ${longerSeconds} seconds`,
  );
  showTable(roll, shown, kept > 0, scene.facts);
  showWords(shown, scene);
  showAddTiles(shown, kept);
  showComparison(byId("solve-comparison"), roll, scene.game.rules, kept > 0 ? undefined : solved);
}

function keepIfBetter(score: number, grid: string): void {
  if (score > (inView?.solved.grids[0]?.score ?? -Infinity)) showGrid(grid);
}

onPress("search-longer", () => {
  if (inView?.solved.more === "running") cancel();
  else if (inView) seekLonger(inView.question, longerSeconds, keepIfBetter);
});
