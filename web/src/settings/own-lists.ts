// The player's own word lists: those that are kept, and removing one or putting it back.
import { forgetFile } from "../engine/kept-lists.js";
import { deleteList, removeList, restoreList } from "../state/setting-actions.js";
import type { OwnList } from "../state/state.js";
import { state } from "../state/store.js";
import { byId, fill, make } from "../view/dom.js";
import { say } from "./offer.js";

export { dropOffer } from "./offer.js";

function drawButton(text: string, ariaLabel: string, act: () => string): HTMLElement {
  const onclick = () => {
    say(act());
    byId("list").focus();
  };
  return make("button", { ariaLabel, onclick }, text);
}

function drawOwnList({ id, name, removed }: OwnList): HTMLElement {
  const remove = drawButton("Remove", `Remove ${name}`, () => {
    removeList(id);
    return `Where ${name} was chosen, the large list now is.`;
  });
  if (!removed) return make("li", { className: "split" }, make("span", {}, name), remove);
  const restore = drawButton("Put back", `Put back ${name}`, () => {
    restoreList(id);
    return `${name} is back among the word lists.`;
  });
  const erase = drawButton("Delete for good", `Delete for good ${name}`, () => {
    if (deleteList(id)) void forgetFile(id);
    return `${name} is deleted.`;
  });
  const buttons = make("div", { className: "buttons" }, erase, restore);
  return make(
    "li",
    { className: "split removed" },
    make("span", {}, `${name} is removed.`),
    buttons,
  );
}

export function showOwnLists(): void {
  const { lists } = state.settings;
  const offered = lists.filter(({ removed }) => !removed);
  byId("own-options").hidden = offered.length === 0;
  byId("lists-caveat").hidden = offered.length === 0;
  fill(byId("own-options"), offered, () => offered.map(({ id, name }) => new Option(name, id)));
  fill(byId("own-lists"), lists, () => lists.map(drawOwnList));
}
