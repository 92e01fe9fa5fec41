// Starts the page, and draws it whenever the state changes.
import { factsOf, startEngine } from "./engine/engine.js";
import { openKeptLists } from "./engine/kept-lists.js";
import { listFor, listHereFor } from "./engine/lists.js";
import { abandon, prepareSearch, type Search } from "./engine/search.js";
import { followAddress, showAddress } from "./games/address.js";
import { showWayBack } from "./games/way-back.js";
import { showYourGames } from "./games/your-games.js";
import { keepForOffline } from "./offline/register.js";
import { showPlay } from "./play/play.js";
import "./print/print.js";
import { showRecord } from "./record/record.js";
import { showRulesCard } from "./settings/rules-card.js";
import { showSettings } from "./settings/settings.js";
import { showSolve } from "./solve/solve.js";
import { showView } from "./state/actions.js";
import { views } from "./state/state.js";
import { currentGame, openStore, state } from "./state/store.js";
import { byId, onAll } from "./view/dom.js";
import "./view/stray-taps.js";
import { loadSample } from "./view/comparison.js";
import { showNotice } from "./view/notice.js";
import { showProgress } from "./view/progress.js";
import { sceneOf } from "./view/scene.js";
import { showUndo } from "./view/undo.js";

function draw(): void {
  const { view } = state;
  for (const name of views) {
    byId(name).hidden = name !== view;
    byId(`mode-${name}`).ariaPressed = String(name === view);
  }
  document.documentElement.dataset.theme = state.settings.theme;
  const game = currentGame();
  const isJudgedHere = view === "play" || game.rules.required.length > 0;
  const loading = (isJudgedHere ? listHereFor : listFor)(game.rules);
  const scene = sceneOf(game, factsOf(game.rules), loading);
  document.body.classList.toggle("bag", scene.facts.bag && view !== "record");
  showNotice();
  showAddress();
  showWayBack();
  showYourGames();
  showUndo();
  showSettings();
  showRulesCard(scene);
  let search: Search | undefined;
  if (view === "record") showRecord();
  else search = (view === "play" ? showPlay : showSolve)(scene);
  if (!search) abandon();
  showProgress(loading, search, scene);
  if (loading.status === "ready") keepForOffline();
}

// Opening the browser's database takes a while, which can pass as the engine is compiled.
void openKeptLists();

export async function startPage(engine: WebAssembly.Module): Promise<void> {
  await startEngine(engine);
  prepareSearch();
  openStore(draw);
  for (const view of views) byId(`mode-${view}`).onclick = () => showView(view);
  onAll("[data-opens]", (button) =>
    byId(button.dataset.opens ?? "", HTMLDialogElement).showModal(),
  );
  followAddress();
  draw();
  void loadSample();
}
