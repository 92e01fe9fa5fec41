// Giving a link out, and taking one in.
import { openGame } from "../state/actions.js";
import { linkTo, readLink, type Link } from "../state/link.js";
import { modeOf } from "../state/state.js";
import { currentGame, state } from "../state/store.js";
import { tell, tellShared } from "./notice.js";
import { forPlayers, listName } from "./wording.js";

/** Copies a link to the game in view, after the lines of a result if there are any. */
export async function share(...result: string[]): Promise<void> {
  const text = [...result, linkTo(modeOf(state), currentGame())].join("\n");
  const what = result.length > 0 ? "result" : "link";
  const before = state;
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => false,
    );
  if (state === before)
    tellShared(isCopied ? `The ${what} is copied:` : `Copy this ${what}:`, text);
}

function remarksOn({ game, mayBeCut, lacksList }: Link): string[] {
  return [
    mayBeCut && "This link may be cut short, so its rules and score may differ from the sender’s.",
    lacksList &&
      `This link was made with its sender’s own word list. Here it is scored with ${listName(game.rules)}.`,
  ].filter((remark) => remark !== false);
}

/** Opens the address's link, if it has one. A bad link changes nothing. */
export function followLink(): void {
  const text = location.hash.slice(1);
  if (!text) return;
  // From here on the saved state is the truth, so that a reload does not go back to the link.
  history.replaceState(null, "", location.pathname + location.search);
  let link: Link;
  try {
    link = readLink(text, state.settings);
  } catch (error) {
    const cut = /(^|&)v=./.test(text) ? "" : " It may be cut short.";
    const why = forPlayers(error);
    tell(`That link could not be opened: ${why}.${cut} Your game is as you left it.`);
    return;
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  openGame(link.mode, link.game);
  const remarks = remarksOn(link);
  if (remarks.length > 0) tell(remarks.join(" "));
}
