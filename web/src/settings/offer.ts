// A file that the player has chosen: reading it, and asking whether it was read as they meant.
import { Refusal, valueOf, type Reading } from "../engine/engine.js";
import { read } from "../engine/jobs.js";
import { keepCompiled, keepFile } from "../engine/kept-lists.js";
import { forPlayers, inFile } from "../engine/messages.js";
import type { Read } from "../engine/job-types.js";
import { addList, changeRules } from "../state/setting-actions.js";
import { newId } from "../state/game.js";
import { plainRules } from "../state/rules.js";
import { state } from "../state/store.js";
import { byId, enable, make, onPress, setText } from "../view/dom.js";
import { counted } from "../view/wording.js";
import { showChoices, type Choices } from "./preview.js";

const maxMegabytes = 64;

const chooser = byId("file", HTMLInputElement);

interface Offer extends Choices {
  file: File;
  abort: AbortController;
  list?: Reading & { compiled: Blob };
}
let offer: Offer | undefined;

export function say(...lines: string[]): void {
  byId("file-notes").replaceChildren(...lines.map((line) => make("li", {}, line)));
}

export function dropOffer(): void {
  offer?.abort.abort();
  offer = undefined;
  byId("offer").hidden = true;
  say();
}

function ask({ file, list }: Offer, text: string): void {
  setText("offer-text", text);
  byId("offer-text").className = list ? "" : "problem";
  Object.assign(byId("offer"), { hidden: false, ariaBusy: "false" });
  enable("offer-yes", list !== undefined);
  say(...(list?.notes ?? []).map((note) => `${inFile(file.name, note)}.`));
  // The player may have closed the dialog while a long file was read.
  const dialog = byId("settings", HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  // As many of these as fit, the last first: a wide table may have its words far to the right.
  const chosen = byId("preview").querySelector("th:has(:checked)");
  for (const part of [chosen, byId("file-notes"), byId("offer")]) {
    part?.scrollIntoView({ block: "nearest" });
  }
}

async function readFile(file: File, choices: Choices): Promise<void> {
  offer?.abort.abort();
  const mine: Offer = { file, ...choices, abort: new AbortController() };
  offer = mine;
  byId("offer").ariaBusy = "true";
  enable("offer-yes", false);
  say(`Reading ${file.name}…`);
  let found: Read | undefined;
  let text: string;
  try {
    if (file.size > maxMegabytes * 2 ** 20) {
      throw new Error(`${file.name} is over the limit of ${maxMegabytes} MB; give a shorter list`);
    }
    const source = { ...choices, name: file.name, file, withPreview: true };
    found = await read(plainRules, source, mine.abort.signal);
    mine.list = valueOf(found.list);
    const some = mine.list.examples
      .map((word) => word.toUpperCase())
      .sort()
      .join(", ");
    text = `${file.name} holds ${counted(mine.list.words, "word")}, such as ${some}. Use it?`;
  } catch (error) {
    text = `${error instanceof Refusal ? inFile(file.name, error.problem) : forPlayers(error)}.`;
  }
  if (offer !== mine) return;
  showChoices(found, choices, (next) => void readFile(file, next));
  ask(mine, text);
}

/** Two files of one name are told apart by a number. */
function freeName(name: string): string {
  const taken = new Set(state.settings.lists.map((list) => list.name));
  let free = name;
  for (let copy = 2; taken.has(free); ++copy) free = `${name} (${copy})`;
  return free;
}

async function accept(mine: Offer): Promise<void> {
  const { file, column, header, encoding, list } = mine;
  if (!list) return;
  byId("offer").hidden = true;
  byId("list").focus();
  const [id, name] = [`own/${newId()}`, freeName(file.name)];
  const isKept = await keepFile(id, {
    name,
    column,
    header,
    encoding,
    bytes: await file.arrayBuffer(),
  });
  await keepCompiled(id, [], { words: list.words, compiled: list.compiled });
  addList({ id, name });
  if (offer !== mine) return;
  dropOffer();
  changeRules((rules) => ({ ...rules, list: id }));
  say(`${name} is in use.`, ...(isKept ? [] : ["This browser will not keep it over a reload."]));
}

chooser.onchange = () => {
  const file = chooser.files?.[0];
  chooser.value = ""; // so that the same file can be chosen again
  if (!file) return;
  dropOffer();
  void readFile(file, {});
};
onPress(
  "offer-yes",
  () => offer && accept(offer).catch((error: unknown) => say(`${forPlayers(error)}.`)),
);
onPress("offer-no", () => {
  dropOffer();
  chooser.focus();
});
