// The card that says which rules a game has, where words are struck, allowed and required.
import { ask, factsOf } from "../engine/engine.js";
import { listFor, useHere } from "../engine/lists.js";
import { forPlayers } from "../engine/messages.js";
import { undo } from "../state/actions.js";
import type { Game } from "../state/game.js";
import {
  adopted,
  gameNames,
  plainRules,
  sameSettings,
  withWords,
  without,
} from "../state/rules.js";
import { wordKinds, type WordKind } from "../state/rules.js";
import { changeRules, keepRules } from "../state/setting-actions.js";
import { modeOf } from "../state/state.js";
import { currentGame, state } from "../state/store.js";
import { announce, byId, fill, make, moveInto, onAll, setText } from "../view/dom.js";
import { conflictOf, type Scene } from "../view/scene.js";
import { conditions, counted, houseRules, listName, sentence, someWords } from "../view/wording.js";
import { drawWordButton } from "../view/words.js";

const input = byId("word", HTMLInputElement);

const removals: Record<WordKind, (word: string) => string> = {
  struck: (word) => `Allow ${word} again`,
  allowed: (word) => `Stop allowing ${word}`,
  required: (word) => `Stop requiring ${word}`,
};

function drawWord(kind: WordKind, word: string): HTMLElement {
  const remove = () => changeRules((rules) => ({ ...rules, [kind]: without(rules[kind], [word]) }));
  return make(
    "li",
    { className: "word" },
    make(kind === "struck" ? "s" : "b", {}, word.toUpperCase()),
    drawWordButton(kind === "struck" ? "↺" : "×", removals[kind](word.toUpperCase()), remove),
  );
}

/** Whether its last step was to make its rules the player's. */
const isJustAdopted = ({ change, rules, past }: Game) =>
  !!change &&
  JSON.stringify(past.at(-1)?.rules) === JSON.stringify(rules) &&
  !sameSettings(change.before, change.after);

/** Says how the game's rules stand to the player's settings, if they are not simply the same. */
function showOtherRules(game: Game): void {
  const own = state.settings.rules;
  const mine = `${gameNames[own.game] ?? own.game}, with ${conditions(own, factsOf(own))}`;
  const isAdopted = isJustAdopted(game);
  byId("other-rules").hidden = !isAdopted && sameSettings(game.rules, own);
  const lead = isAdopted ? "Your settings are now" : "These are this game’s rules. Your own are";
  setText("other-rules-text", `${lead}: ${mine}.${own.familySafe ? "" : " Family-safe is off."}`);
  byId("keep-rules").hidden = isAdopted || sameSettings(adopted(own, game.rules), own);
  byId("unkeep-rules").hidden = !isAdopted;
}

export function showRulesCard({ game, facts, list }: Scene): void {
  const { rules } = game;
  moveInto(`${modeOf(state)}-side`, "rules-card");
  const size = list ? `${counted(list.words, "word")} in ` : "";
  setText("game-name", gameNames[rules.game] ?? rules.game);
  setText("rules-summary", [size + listName(rules), ...houseRules(rules, facts)].join(" · "));
  showOtherRules(game);
  for (const kind of wordKinds) {
    byId(`${kind}-row`).hidden = rules[kind].length === 0;
    fill(byId(kind), rules[kind], () => rules[kind].map((word) => drawWord(kind, word)));
  }
}

/** The typed words. Throws an Error that says why they cannot be of this kind. */
async function typedWords(kind: WordKind, { rules, roll }: Game): Promise<string[]> {
  const words = ask("words", plainRules, { text: input.value });
  if (words.length === 0 || words.some((word) => word.length < 2)) {
    throw new Error("type a word of two letters or more");
  }
  const next = withWords(rules, kind, words);
  const unsafe = ask("offensive", next, {}).filter((word) => words.includes(word));
  if (kind === "allowed" && rules.familySafe && unsafe.length > 0) {
    throw new Error(
      `${someWords(unsafe)} cannot be added to this game’s list, unless you change its rules`,
    );
  }
  const loading = listFor(rules);
  // While the list loads, the word is taken, and any conflict is shown when it is known.
  if (kind !== "required" || loading.status !== "ready") return words;
  await useHere(loading.list);
  const conflict = conflictOf(next, roll);
  if (conflict) throw new Error(conflict);
  return words;
}

async function addWords(kind: WordKind): Promise<void> {
  try {
    const words = await typedWords(kind, currentGame());
    changeRules((rules) => withWords(rules, kind, words));
    announce(`${someWords(words)} ${kind}.`);
    input.value = "";
    setText("word-problem", "");
  } catch (error) {
    setText("word-problem", sentence(forPlayers(error)));
  }
}

onAll("[data-kind]", ({ dataset }) => void addWords(dataset.kind as WordKind));
input.oninput = () => setText("word-problem", "");
input.onkeydown = ({ key }) => {
  if (key === "Enter") setText("word-problem", "Choose Strike, Allow or Require.");
};
byId("keep-rules").onclick = () => {
  keepRules();
  byId("rules-card").focus({ preventScroll: true });
};
byId("unkeep-rules").onclick = () => {
  undo();
  byId("rules-card").focus({ preventScroll: true });
};
