// Draws the page whenever the state changes.
import { list, loading, loadList } from "./engine/lists.js";
import { abandon } from "./engine/search.js";
import { followLink } from "./link.js";
import { showPlay } from "./play/play.js";
import { showSettings } from "./settings.js";
import { showSolve } from "./solve.js";
import { changed, changes, currentGame, state } from "./state.js";
import { byId, messageOf, tell } from "./view/dom.js";
import { showProgress } from "./view/progress.js";

const modes = ["solve", "play"];

function show(): void {
  const game = currentGame();
  for (const mode of modes) {
    byId(mode).hidden = mode !== state.mode;
    byId(`mode-${mode}`).ariaPressed = String(mode === state.mode);
  }
  // Both modes end their side column with the same card.
  const side = byId(`${state.mode}-side`);
  if (!side.contains(byId("rules-card"))) side.append(byId("rules-card"));
  showSettings(game, list);
  const search = (state.mode === "play" ? showPlay : showSolve)(game, list);
  if (!search) abandon();
  showProgress(loading ? "loading" : search);
}

function open(): void {
  const listBefore = list && state.list;
  byId("notice").hidden = true;
  try {
    followLink();
  } catch (error) {
    const why = messageOf(error).replace(/^--game: /, "");
    tell(`That link could not be opened: ${why}. Your own game is as you left it.`);
  }
  if (state.list === listBefore) changed();
  else void loadList();
}

for (const mode of modes) {
  byId(`mode-${mode}`).onclick = () => {
    state.mode = mode;
    changed();
  };
}
for (const button of Array.from(document.querySelectorAll<HTMLElement>("[data-opens]"))) {
  button.onclick = () => byId(button.dataset.opens ?? "", HTMLDialogElement).showModal();
}
byId("notice-close").onclick = () => (byId("notice").hidden = true);
byId("notice-link").onfocus = () => byId("notice-link", HTMLInputElement).select();
changes.addEventListener("change", show);
addEventListener("hashchange", open);
open();
