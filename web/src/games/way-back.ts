// Marks a game that is not the player's own, and offers the way back to the game before.
import { goBack, restoreOriginal } from "../state/actions.js";
import { changedFrom } from "../state/link-reader.js";
import { modeOf } from "../state/state.js";
import { currentGame, state } from "../state/store.js";
import { byId, moveInto, setText } from "../view/dom.js";
import { caveatText, originText, wayBackTo } from "./names.js";

export function showWayBack(): void {
  const [game, { view }] = [currentGame(), state];
  const isMarked = game.origin !== "own" && view !== "record";
  byId("origin").hidden = !isMarked;
  byId("intro").hidden = game.origin !== "own" || view !== "solve";
  const original = changedFrom(game, state.settings);
  setText("origin-text", originText(game, !!original));
  byId("restore").hidden = !original;
  byId("restore").onclick = () => {
    if (original) restoreOriginal(original);
    byId(`mode-${view}`).focus();
  };
  setText("caveats", caveatText(game));
  byId("caveats").hidden = !isMarked || game.caveats.length === 0;

  const left = view === "record" ? undefined : state.left[modeOf(state)];
  const target = left && (left.view === left.game.mode ? left.game : state[left.view]);
  moveInto(`${view}-games`, "games-row");
  moveInto(isMarked ? "origin" : "games-row", "way-back");
  byId("way-back").hidden = !target;
  if (target) setText("way-back", `Back to ${wayBackTo(target, game)}`);
}

byId("way-back").onclick = () => {
  goBack();
  byId(`mode-${state.view}`).focus();
};
