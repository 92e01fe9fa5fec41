// Stepping through a roll's best grids, and counting them.
import type { Verdict } from "../engine/engine.js";
import { cancel, seekOthers, type Question, type Solved } from "../engine/search.js";
import { showGrid } from "../state/actions.js";
import { byId, enable, onPress, setText } from "../view/dom.js";
import { grouped } from "../view/wording.js";

const firstBatch = 100;
/** Counting waits until the player has stopped typing, and goes on for long only if they ask. */
const countDelay = 250;
const countSeconds = 3;

let inView: { question: Question; solved: Solved; grids: Verdict[]; index: number } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function position(index: number, listed: number, { count, more }: Solved): string {
  const which = `Best grid ${grouped(index + 1)}`;
  if (count !== null) return `${which} of ${grouped(Math.max(count, listed))}`;
  return more === "sought" ? `${which} of ${listed} or more` : `${which} of …`;
}

export function hideBestGrids(): void {
  clearTimeout(timer);
  inView = undefined;
  byId("best-grids").hidden = true;
}

/** Gives the grid that is to be shown: that with the text `shown`, or else the first. */
export function showBestGrids(question: Question, solved: Solved, shown: string, shared?: Verdict) {
  const grids = [...solved.grids];
  clearTimeout(timer);
  if (solved.more === "unsought") {
    timer = setTimeout(() => seekOthers(question, firstBatch, countSeconds), countDelay);
  }
  if (shared && !grids.some(({ grid }) => grid === shared.grid)) grids.push(shared);
  const index = Math.max(
    0,
    grids.findIndex(({ grid }) => grid === (shared?.grid ?? shown)),
  );
  inView = { question, solved, grids, index };
  byId("best-grids").hidden = false;
  setText("grid-position", position(index, grids.length, solved));
  enable("previous-grid", index > 0);
  enable("next-grid", index + 1 < grids.length);
  byId("count-grids").hidden = solved.count !== null || solved.more !== "sought";
  byId("stop-counting").hidden = solved.more !== "running";
  return grids[index];
}

function step(by: number): void {
  if (!inView) return;
  const { question, solved, grids } = inView;
  const [index, listed] = [inView.index + by, solved.grids.length];
  showGrid(grids[index]?.grid ?? "");
  if (index + 1 >= listed && listed < (solved.count ?? 0)) seekOthers(question, 4 * listed);
}

onPress("previous-grid", () => step(-1));
onPress("next-grid", () => step(1));
onPress("count-grids", () => inView && seekOthers(inView.question, firstBatch));
onPress("stop-counting", () => cancel());
