// Marks a game that is not the player's own, and offers the way back to theirs.
import { goBack } from "../state/actions.js";
import { dayName } from "../state/daily.js";
import type { Game } from "../state/game.js";
import { state } from "../state/store.js";
import { byId, setText } from "./dom.js";

function originText({ origin, id }: Game): string {
  if (origin === "daily") return `The throw of ${dayName(id)}, the same for everyone`;
  if (origin === "record") return "A roll from the record, with the record’s rules";
  return "From a shared link, with its sender’s rules";
}

export function showOrigin(game: Game): void {
  byId("origin").hidden = game.origin === "own" || state.view === "record";
  byId("intro").hidden = game.origin !== "own" || state.view !== "solve";
  setText("origin-text", originText(game));
}

byId("origin-back").onclick = () => {
  goBack();
  byId(`mode-${state.view}`).focus();
};
