// A message to the player. It lies in the page's flow, so that it covers nothing.
import { currentGame, isSaved, state } from "../state/store.js";
import { byId, moveInto } from "./dom.js";

/** The notice goes when this no longer holds. */
let isCurrent = (): boolean => true;
let hasWarned = false;

function show(slot: string, message: string, copied = ""): void {
  moveInto(slot, "notice");
  byId("notice").hidden = false;
  byId("notice-text").textContent = message;
  const rows = copied.split("\n").length + 1;
  Object.assign(byId("notice-link"), { value: copied, hidden: !copied, rows });
  byId("notice").scrollIntoView({ block: "nearest" });
}

/** At the top, for as long as this game is in view: were it to go sooner, the board would move. */
export function tell(message: string): void {
  const [{ id }, { view }] = [currentGame(), state];
  isCurrent = () => currentGame().id === id && state.view === view;
  show("top-notice", message);
}

/** By the Share button, until anything about the game changes. */
export function tellShared(message: string, copied: string): void {
  const [game, { view }] = [JSON.stringify(currentGame()), state];
  isCurrent = () => JSON.stringify(currentGame()) === game && state.view === view;
  show(`${view}-notice`, message, copied);
}

export function showNotice(): void {
  if (!isCurrent()) byId("notice").hidden = true;
  byId("unsaved").hidden = isSaved || hasWarned;
}

byId("notice-close").onclick = () => (byId("notice").hidden = true);
byId("notice-link").onfocus = () => byId("notice-link", HTMLTextAreaElement).select();
byId("unsaved-close").onclick = () => {
  hasWarned = true;
  showNotice();
};
