// A message to the player. It lies in the page's flow, so that it covers nothing.
import { currentGame, state } from "../state/store.js";
import { troubles, type Trouble } from "../storage/records.js";
import { byId, moveInto, setText } from "./dom.js";

/** The notice goes when this no longer holds. */
let isCurrent = (): boolean => true;

const troubleTexts: Record<Trouble, string> = {
  newer:
    "A newer version of this page has stored things that this one cannot read. They are left as they are. Reload to get that version.",
  unsaved:
    "This browser’s storage is blocked or full, so your game will not be kept when you leave.",
  damaged:
    "A part of what this browser had stored is damaged. The rest has been read, and nothing was overwritten.",
};
const acknowledged = new Set<Trouble>();
const untoldTrouble = () =>
  (Object.keys(troubleTexts) as Trouble[]).find((t) => troubles.has(t) && !acknowledged.has(t));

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
  const [{ id, changed }, { view }] = [currentGame(), state];
  isCurrent = () =>
    currentGame().id === id && currentGame().changed === changed && state.view === view;
  show(`${view}-notice`, message, copied);
}

export function showNotice(): void {
  if (!isCurrent()) byId("notice").hidden = true;
  const trouble = untoldTrouble();
  byId("trouble").hidden = !trouble;
  setText("trouble-text", trouble ? troubleTexts[trouble] : "");
}

byId("notice-close").onclick = () => (byId("notice").hidden = true);
byId("notice-link").onfocus = () => byId("notice-link", HTMLTextAreaElement).select();
byId("trouble-close").onclick = () => {
  for (const trouble of troubles) acknowledged.add(trouble);
  showNotice();
};
