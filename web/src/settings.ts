// Choosing the game, the word list and the house rules.
import { ask, type Game } from "./engine/engine.js";
import { loadList, loadOwnList, type List } from "./engine/lists.js";
import { begin } from "./play/moves.js";
import { changed, newRound, state, throwDice } from "./state.js";
import { byId, make, messageOf, setText } from "./view/dom.js";
import { listName, showStruck } from "./view/words.js";

const select = (id: string) => byId(id, HTMLSelectElement);
const input = (id: string) => byId(id, HTMLInputElement);

export function showSettings(game: Game, list: List | undefined): void {
  const { rules } = state;
  const own = ask("game", { ...rules, minWord: 2, useAll: false }, {});
  select("game").value = rules.game;
  Object.assign(byId("own-list"), {
    text: state.ownList,
    hidden: !state.ownList,
    disabled: !state.ownList,
  });
  select("list").value = state.list;
  select("min-word").value = String(game.minWord);
  for (const option of Array.from(select("min-word").options)) {
    option.disabled = Number(option.value) < own.minWord;
  }
  Object.assign(input("use-all"), { checked: game.useAll, disabled: own.useAll });
  input("no-repeats").checked = rules.noRepeats;
  select("theme").value = document.documentElement.dataset.theme = state.theme;

  const summary = [
    list &&
      `${list.words.toLocaleString("en")} ${list.words === 1 ? "word" : "words"} in ${listName(list)}`,
    game.minWord > 2 && `words of ${game.minWord} letters or more`,
    game.useAll && "every die placed",
    rules.noRepeats && "no word twice",
  ];
  setText("game-name", select("game").selectedOptions[0]?.text ?? "");
  setText("rules-summary", summary.filter(Boolean).join(" · "));
  showStruck(game);
}

function chooseGame(): void {
  state.rules.game = select("game").value;
  // Other dice need another throw, but letters that were typed stay.
  if (state.thrown) state.letters = throwDice(state.rules);
  begin(newRound(throwDice(state.rules)));
  if (state.mode !== "play") state.round.deadline = null;
}

async function chooseFile(): Promise<void> {
  const file = input("file").files?.[0];
  if (!file) return;
  const say = (className: string, ...lines: string[]) =>
    byId("file-notes").replaceChildren(...lines.map((line) => make("li", { className }, line)));
  say("", `Reading ${file.name}…`);
  try {
    say("", `${file.name} is in use.`, ...(await loadOwnList(file)));
  } catch (error) {
    say("problem", messageOf(error));
  }
  input("file").value = ""; // so that the same file can be chosen again
}

const choices: Record<string, () => unknown> = {
  game: chooseGame,
  list: () => {
    state.list = select("list").value;
    byId("file-notes").replaceChildren();
    void loadList();
  },
  file: chooseFile,
  "min-word": () => (state.rules.minWord = Number(select("min-word").value)),
  "use-all": () => (state.rules.useAll = input("use-all").checked),
  "no-repeats": () => (state.rules.noRepeats = input("no-repeats").checked),
  theme: () => (state.theme = select("theme").value),
};
for (const [id, choose] of Object.entries(choices)) {
  byId(id).onchange = () => {
    choose();
    changed();
  };
}
for (let letters = 2; letters <= 16; ++letters) {
  select("min-word").add(new Option(`${letters} letters`, String(letters)));
}
