// What games are called.
import { dayName, nextThrowTime, today } from "../state/daily.js";
import type { Game } from "../state/game.js";
import { listName } from "../view/wording.js";

const isToday = ({ origin, id }: Game) => origin === "daily" && id === today();

/** Over a game that is not the player's own. */
export function originText(game: Game): string {
  if (game.origin === "link") return "From a shared link, with its sender’s rules";
  if (game.origin === "record") return "A roll from the record, with the record’s rules";
  if (game.origin === "trial") return "Other dice, for this game only";
  if (game.origin === "own") return "";
  return isToday(game)
    ? `Today’s throw, the same for all. The next comes at ${nextThrowTime()}.`
    : `The throw of ${dayName(game.id)}, the same for all`;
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
  if (game.origin === "daily") return isToday(game) ? "Today’s throw" : dayName(game.id);
  const own = game.thrown ? "Your throw" : "Your roll";
  return { own, trial: own, link: "From a link", record: "From the record" }[game.origin];
}

/** Follows "Back to". */
export function wayBackTo(game: Game, from: Game): string {
  if (game.origin === "daily") return isToday(game) ? "today’s throw" : "the day’s throw";
  if (game.origin === "link") return "the shared game";
  if (game.origin === "record") return "the record’s roll";
  if (from.origin !== "own") return "my game";
  return game.mode === "solve" ? "the last roll" : "the last game";
}
