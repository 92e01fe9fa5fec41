// The table in Solve. A grid too large to read at once scrolls, or on request is shown whole.
import type { Facts, Verdict } from "../engine/engine.js";
import { drawGrid, drawLoose } from "../view/dice.js";
import { byId, fill, make, onPress, setText, styled } from "../view/dom.js";

const table = byId("table");

/** With more tiles than this, the letters are drawn for being read small. */
const manyTiles = 21;

function drawLooseTiles(letters: string, facts: Facts): HTMLElement {
  const loose = make("div", { className: "loose" }, ...drawLoose(letters, facts));
  return styled(loose, { across: Math.ceil(Math.sqrt(letters.length)), tiles: letters.length });
}

function drawStage(shown: Verdict, marksNew: boolean, facts: Facts): HTMLElement {
  const grid = drawGrid(shown, facts);
  grid.classList.toggle("big", shown.tiles.length > manyTiles);
  if (marksNew) {
    shown.tiles.forEach(({ kept }, i) => grid.children[i]?.classList.toggle("new", !kept));
    const places = shown.tiles
      .filter(({ kept }) => !kept)
      .map(({ letter, row, column }) => `${letter} in row ${row + 1}, column ${column + 1}`);
    grid.ariaLabel = `${grid.ariaLabel ?? ""}. New: ${places.join("; ") || "none"}`;
  }
  return make("div", { className: "stage", role: "group", ariaLabel: "Table" }, grid);
}

function drawTable(roll: string, shown: Verdict | undefined, marksNew: boolean, facts: Facts) {
  if (!roll)
    return [
      make("p", {}, `Type some letters, or ${facts.bag ? "draw a hand" : "throw the dice"}.`),
    ];
  const loose = drawLooseTiles(shown?.unused ?? roll, facts);
  if (!shown?.tiles.length) return [loose];
  const stage = drawStage(shown, marksNew, facts);
  if (!shown.unused) return [stage];
  Object.assign(loose, { role: "img", ariaLabel: `Unused: ${Array.from(shown.unused).join(" ")}` });
  return [stage, make("div", { className: "aside" }, "Unused", loose)];
}

/** Offers the other way to see the grid, and scrolls to its first new tile or else its middle. */
function frame(): void {
  const stage = table.querySelector<HTMLElement>(".stage");
  const grid = stage?.querySelector<HTMLElement>(".grid");
  const isWhole = table.classList.contains("whole");
  table.classList.remove("whole");
  const isTooLarge =
    stage &&
    grid &&
    (grid.offsetWidth > stage.clientWidth || grid.offsetHeight > stage.clientHeight);
  table.classList.toggle("whole", isWhole);
  byId("zoom-row").hidden = !isTooLarge;
  if (!isTooLarge) return;
  const size = ["columns", "rows"].map((name) => grid.style.getPropertyValue(`--${name}`));
  setText("grid-size", `${size.join(" by ")} tiles${isWhole ? "" : ", which scroll"}`);
  setText("zoom", isWhole ? "Show it larger" : "Show it whole");
  stage.tabIndex = 0;
  const target = (grid.querySelector(".new") ?? grid).getBoundingClientRect();
  const view = stage.getBoundingClientRect();
  stage.scrollBy(
    target.x + target.width / 2 - (view.x + view.width / 2),
    target.y + target.height / 2 - (view.y + view.height / 2),
  );
}

export function showTable(
  roll: string,
  shown: Verdict | undefined,
  marksNew: boolean,
  facts: Facts,
) {
  const before = table.firstChild;
  fill(table, [roll, shown, marksNew, facts.scored], () => drawTable(roll, shown, marksNew, facts));
  if (table.firstChild !== before) requestAnimationFrame(frame);
}

new ResizeObserver(() => requestAnimationFrame(frame)).observe(table);
onPress("zoom", () => {
  table.classList.toggle("whole");
  frame();
});
