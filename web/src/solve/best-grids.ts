// Stepping through a roll's best grids, and counting them.
import type { Verdict } from "../engine/engine.js";
import { cancel, seekOthers, type Question, type Solved } from "../engine/search.js";
import { redraw } from "../state/store.js";
import { byId, enable, onPress, setText } from "../view/dom.js";
import { grouped } from "../view/wording.js";

const firstBatch = 100;
/** Counting waits until the player has stopped typing, and goes on for long only if they ask. */
const countDelay = 250;
const countSeconds = 3;

let solved: Solved | undefined;
let question: Question;
let index = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function position({ grids, count, more }: Solved): string {
  const which = `Best grid ${grouped(index + 1)}`;
  if (count !== null) return `${which} of ${grouped(count)}`;
  return more === "sought" ? `${which} of ${grids.length} or more` : `${which} of …`;
}

export const setQuestion = (asked: Question) => (question = asked);

/** Gives the grid that is to be shown. */
export function showBestGrids(now: Solved | undefined): Verdict | undefined {
  if (now?.grids[0] !== solved?.grids[0]) {
    index = 0;
    clearTimeout(timer);
    if (now?.grids[0]?.tiles.length) {
      timer = setTimeout(() => seekOthers(question, firstBatch, countSeconds), countDelay);
    }
  }
  solved = now;
  byId("best-grids").hidden = !now?.grids[0]?.tiles.length;
  if (!now) return undefined;
  setText("grid-position", position(now));
  enable("previous-grid", index > 0);
  enable("next-grid", index + 1 < now.grids.length);
  byId("count-grids").hidden = now.count !== null || now.more !== "sought";
  byId("stop-counting").hidden = now.more !== "running";
  return now.grids[index];
}

onPress("previous-grid", () => {
  --index;
  redraw();
});
onPress("next-grid", () => {
  const known = solved?.grids.length ?? 0;
  if (++index + 1 === known && known < (solved?.count ?? 0)) seekOthers(question, 4 * known);
  redraw();
});
onPress("count-grids", () => seekOthers(question, firstBatch));
onPress("stop-counting", () => cancel());
