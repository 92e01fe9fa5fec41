// Undo and Redo, by button and by key.
import { redo, undo } from "../state/actions.js";
import { modes } from "../state/game.js";
import { redone, undone } from "../state/steps.js";
import { state } from "../state/store.js";
import { enable, onPress } from "./dom.js";

export function showUndo(): void {
  for (const mode of modes) {
    enable(`${mode}-undo`, undone(state[mode]) !== undefined);
    enable(`${mode}-redo`, redone(state[mode]) !== undefined);
  }
}

for (const mode of modes) {
  onPress(`${mode}-undo`, undo);
  onPress(`${mode}-redo`, redo);
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  // A text field has its own undo.
  const isTyping = document.activeElement?.matches("input:not([type]), textarea");
  if (isTyping || state.view === "record" || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});
