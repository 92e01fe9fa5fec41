// Giving a link out.
import { linkTo } from "../state/link.js";
import { builtInLists } from "../state/rules.js";
import { currentGame } from "../state/store.js";
import { tellShared } from "./notice.js";
import { listName } from "./wording.js";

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
  const warning =
    builtInLists.includes(game.rules.list) || game.origin === "daily"
      ? ""
      : `Your list, ${listName(game.rules)}, does not travel with a link, so others may get another score. `;
  tellShared(warning + (isCopied ? `The ${what} is copied:` : `Copy this ${what}:`), text);
}
