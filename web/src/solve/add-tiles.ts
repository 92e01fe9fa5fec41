// Adding tiles to the grid in view, whose own tiles then stay where they lie.
import { ask, type Verdict } from "../engine/engine.js";
import { forPlayers } from "../engine/messages.js";
import { keepGrid } from "../state/actions.js";
import { currentGame } from "../state/store.js";
import { byId, onPress, setText } from "../view/dom.js";
import { conflictOf } from "../view/scene.js";
import { counted, sentence } from "../view/wording.js";

const input = byId("more-tiles", HTMLInputElement);

let inView = "";

export function showAddTiles(shown: Verdict | undefined, kept: number): void {
  inView = shown?.tiles.length ? shown.grid : "";
  byId("add-tiles").hidden = !inView;
  byId("kept").hidden = !currentGame().kept;
  const isMoved = shown && shown.tiles.filter((tile) => tile.kept).length < kept;
  setText(
    "kept-text",
    isMoved
      ? "The new tiles, and those that move, are blue."
      : `Keeping your grid of ${counted(kept, "tile")}. The new ones are blue.`,
  );
}

byId("add-tiles").onsubmit = (event) => {
  event.preventDefault();
  // The grid in view is then still that of the last roll.
  if (byId("solve").ariaBusy === "true") return;
  const { roll, rules } = currentGame();
  const lettersOf = (typed: string) => ask("roll", rules, { roll: typed }).letters;
  try {
    if (!input.value.trim()) throw new Error("type the new tiles’ letters");
    const all = lettersOf(roll) + lettersOf(input.value);
    lettersOf(all); // There may be too many.
    const conflict = conflictOf(rules, all);
    if (conflict) throw new Error(conflict);
    keepGrid(inView, all);
    input.value = "";
    byId("table").scrollIntoView({ block: "nearest" });
  } catch (error) {
    setText("more-problem", sentence(forPlayers(error)));
  }
};
input.oninput = () => setText("more-problem", "");
onPress("start-afresh", () => {
  keepGrid("", currentGame().roll);
  byId("table").focus({ preventScroll: true });
});
