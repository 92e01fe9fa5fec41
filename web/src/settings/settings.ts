// The dialog for the game, the word list and the house rules. It shows those of the game in view,
// and on the record the player's settings.
import { factsOf } from "../engine/engine.js";
import { gameNames, plainRules, type Rules } from "../state/rules.js";
import { changeRules, changeSettings } from "../state/setting-actions.js";
import { rulesInView } from "../state/state.js";
import { currentGame, state } from "../state/store.js";
import { byId, setText } from "../view/dom.js";
import { dropOffer, showOwnLists } from "./own-lists.js";

const select = (id: string) => byId(id, HTMLSelectElement);
const input = (id: string) => byId(id, HTMLInputElement);

/** A game as it is without house rules. */
const plainFacts = (game: string) => factsOf({ ...plainRules, game });

/** What a change applies to, where that is not both the game in view and the settings. */
function scopeText(): string {
  if (state.view === "record") {
    return "These are your settings, which your next throw begins with. The record keeps its own rules.";
  }
  if (currentGame().origin === "own") return "";
  return "This game came with its own rules. Changes here leave your settings as they are.";
}

export function showSettings(): void {
  const rules = rulesInView(state);
  const facts = factsOf(rules);
  setText("settings-scope", scopeText());
  byId("settings-scope").hidden = scopeText() === "";
  showOwnLists();
  select("game").value = rules.game;
  select("list").value = rules.list;
  select("min-word").value = String(facts.minWord);
  input("use-all").checked = facts.useAll;
  input("use-all").disabled = plainFacts(rules.game).useAll;
  input("no-repeats").checked = rules.noRepeats;
  input("family-safe").checked = rules.familySafe;
  select("theme").value = state.settings.theme;
}

function chosenMinWord(): number | null {
  const letters = Number(select("min-word").value);
  return letters === plainFacts(rulesInView(state).game).minWord ? null : letters;
}

const choices: Record<string, () => Partial<Rules>> = {
  game: () => ({ game: select("game").value }),
  list: () => ({ list: select("list").value }),
  "min-word": () => ({ minWord: chosenMinWord() }),
  "use-all": () => ({ useAll: input("use-all").checked }),
  "no-repeats": () => ({ noRepeats: input("no-repeats").checked }),
  "family-safe": () => ({ familySafe: input("family-safe").checked }),
};
for (const [id, chosen] of Object.entries(choices)) {
  byId(id).onchange = () => {
    const choice = chosen();
    // The latest choice of a list wins, even over a file that is still being read.
    if (choice.list) dropOffer();
    changeRules((rules) => ({ ...rules, ...choice }));
  };
}
select("theme").onchange = () => changeSettings({ theme: select("theme").value });

for (const [game, name] of Object.entries(gameNames)) select("game").add(new Option(name, game));
for (let letters = 2; letters <= 16; ++letters) {
  select("min-word").add(new Option(`${letters} letters`, String(letters)));
}
