// Giving a link out.
import type { Game } from "../state/game.js";
import { linkTo } from "../state/link.js";
import { builtInLists } from "../state/rules.js";
import { currentGame } from "../state/store.js";
import { tellShared } from "./notice.js";
import { listName } from "./wording.js";

function warningFor({ origin, rules }: Game, what: string): string {
  if (origin === "daily") {
    return what === "link"
      ? "This link gives only the day’s letters, without your grid or any change to the rules. "
      : "";
  }
  if (builtInLists.includes(rules.list)) return "";
  return `Your list, ${listName(rules)}, does not travel with a link, so others may get another score. `;
}

/** Copies a link to the game in view, after the lines of a result if there are any. */
export async function share(...result: string[]): Promise<void> {
  const game = currentGame();
  const text = [...result, linkTo(game)].join("\n");
  const what = result.length > 0 ? "result" : "link";
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => false,
    );
  if (currentGame().id !== game.id) return;
  tellShared(
    warningFor(game, what) + (isCopied ? `The ${what} is copied:` : `Copy this ${what}:`),
    text,
  );
}
