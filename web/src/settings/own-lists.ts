// The player's own word lists: reading a file, asking whether it is the right one, and removing it.
import { compile } from "../engine/jobs.js";
import { forgetFile, keepCompiled, keepFile } from "../engine/kept-lists.js";
import { forPlayers, messageOf } from "../engine/messages.js";
import type { Jobs } from "../engine/worker.js";
import { addList, changeRules, removeList } from "../state/setting-actions.js";
import { newId } from "../state/game.js";
import { plainRules } from "../state/rules.js";
import type { OwnList } from "../state/state.js";
import { state } from "../state/store.js";
import { byId, fill, make, setText } from "../view/dom.js";
import { counted } from "../view/wording.js";

const maxMegabytes = 64;

const chooser = byId("file", HTMLInputElement);
const columnField = byId("column", HTMLInputElement);

/** A file that the player has chosen, but not yet accepted. */
interface Offer {
  file: File;
  column: string;
  abort: AbortController;
  read?: Jobs["compile"][1];
}
let offer: Offer | undefined;

function say(className: string, ...lines: string[]): void {
  byId("file-notes").replaceChildren(...lines.map((line) => make("li", { className }, line)));
}

export function dropOffer(): void {
  offer?.abort.abort();
  offer = undefined;
  byId("offer").hidden = byId("column-choice").hidden = true;
  say("");
}

function refuse({ file }: Offer, error: unknown): void {
  const message = messageOf(error);
  byId("column-choice").hidden = !message.includes("--column");
  if (message.includes("is not plain text")) {
    say(
      "problem",
      `${file.name} is not a text file. Save the list as plain text or CSV, in UTF-8.`,
    );
  } else say("problem", `${forPlayers(error)}.`);
}

function askAbout({ file }: Offer, { words, examples, notes }: Jobs["compile"][1]): void {
  const some = examples.map((word) => word.toUpperCase()).join(", ");
  setText("offer-text", `${file.name} holds ${counted(words, "word")}, such as ${some}. Use it?`);
  byId("offer").hidden = false;
  say("", ...notes.map(forPlayers));
  // The player may have closed the dialog while a long file was read.
  const dialog = byId("settings", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  byId("offer").scrollIntoView({ block: "nearest" });
}

async function readFile(file: File, column: string): Promise<void> {
  dropOffer();
  const mine: Offer = { file, column, abort: new AbortController() };
  offer = mine;
  say("", `Reading ${file.name}…`);
  try {
    if (file.size > maxMegabytes * 2 ** 20) {
      throw new Error(`${file.name} is over the limit of ${maxMegabytes} MB; give a shorter list`);
    }
    mine.read = await compile(plainRules, { name: file.name, file, column }, mine.abort.signal);
    askAbout(mine, mine.read);
  } catch (error) {
    if (offer === mine) refuse(mine, error);
  }
}

/** Two files of one name are told apart by a number. */
function freeName(name: string): string {
  const taken = new Set(state.settings.lists.map((list) => list.name));
  let free = name;
  for (let copy = 2; taken.has(free); ++copy) free = `${name} (${copy})`;
  return free;
}

async function accept(mine: Offer): Promise<void> {
  const { file, column, read } = mine;
  if (!read) return;
  byId("offer").hidden = true;
  byId("list").focus();
  const [id, name] = [`own/${newId()}`, freeName(file.name)];
  const isKept = await keepFile(id, { name, column, bytes: await file.arrayBuffer() });
  await keepCompiled(id, [], { words: read.words, compiled: read.compiled });
  addList({ id, name });
  if (offer !== mine) return;
  dropOffer();
  changeRules((rules) => ({ ...rules, list: id }));
  say(
    "",
    `${name} is in use.`,
    ...(isKept ? [] : ["This browser will not keep it over a reload."]),
  );
}

function drawOwnList({ id, name }: OwnList): HTMLElement {
  const onclick = () => {
    removeList(id);
    void forgetFile(id);
    say("", `${name} is removed. Whatever used it now uses the large list.`);
    byId("list").focus();
  };
  const button = make("button", { ariaLabel: `Remove ${name}`, onclick }, "Remove");
  return make("li", { className: "split" }, make("span", {}, name), button);
}

export function showOwnLists(): void {
  const { lists } = state.settings;
  byId("own-options").hidden = lists.length === 0;
  fill(byId("own-options"), lists, () => lists.map(({ id, name }) => new Option(name, id)));
  fill(byId("own-lists"), lists, () => lists.map(drawOwnList));
}

chooser.onchange = () => {
  const file = chooser.files?.[0];
  chooser.value = ""; // so that the same file can be chosen again
  if (file) void readFile(file, "");
};
byId("column-read").onclick = () => offer && readFile(offer.file, columnField.value.trim());
byId("offer-yes").onclick = () =>
  offer && accept(offer).catch((error: unknown) => say("problem", `${forPlayers(error)}.`));
byId("offer-column").onclick = () => {
  byId("column-choice").hidden = false;
  columnField.focus();
};
byId("offer-no").onclick = () => {
  dropOffer();
  chooser.focus();
};
