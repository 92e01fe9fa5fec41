// What games are called.
import { factsOf } from "../engine/engine.js";
import { dayName, dayOfGame, nextThrowTime, today } from "../state/daily.js";
import type { Game } from "../state/game.js";
import { listName } from "../view/wording.js";

const isToday = (game: Game) => dayOfGame(game) === today();
const throwOf = ({ rules }: Game) => (factsOf(rules).bag ? "hand" : "throw");

/** Over a game that is not the player's own. */
export function originText(game: Game, isChanged: boolean): string {
  if (isChanged) return `You have changed ${nameOf(game)}, so its score may differ.`;
  if (game.origin === "link") return "From a shared link, with its sender’s rules";
  if (game.origin === "record") return "A roll from the record, with the record’s rules";
  if (game.origin === "trial") return "With its own rules, for this game only";
  if (game.origin === "own") return "";
  return isToday(game)
    ? `Today’s ${throwOf(game)}, the same for all. The next comes at ${nextThrowTime()}.`
    : `The ${throwOf(game)} of ${dayName(game)}, the same for all`;
}

export function caveatText({ caveats, rules }: Game): string {
  const texts = {
    cut: "This link may be cut short, so its rules and score may differ from the sender’s.",
    list: `This link was made with its sender’s own word list. Here it is scored with ${listName(rules)}.`,
  };
  return caveats.map((caveat) => texts[caveat]).join(" ");
}

/** In the list of games. */
export function titleOf(game: Game): string {
  if (game.origin === "daily") return isToday(game) ? `Today’s ${throwOf(game)}` : dayName(game);
  const own = game.thrown ? `Your ${throwOf(game)}` : "Your roll";
  return { own, trial: own, link: "From a link", record: "From the record" }[game.origin];
}

/** Nothing for a game that the player began. */
function nameOf(game: Game): string {
  if (game.origin === "daily") return `${isToday(game) ? "today" : "the day"}’s ${throwOf(game)}`;
  if (game.origin === "link") return "the shared game";
  return game.origin === "record" ? "the record’s roll" : "";
}

/** Follows "Back to". */
export function wayBackTo(game: Game, from: Game): string {
  if (nameOf(game)) return nameOf(game);
  if (from.origin !== "own") return "my game";
  return game.mode === "solve" && !factsOf(game.rules).bag ? "the last roll" : "the last game";
}
