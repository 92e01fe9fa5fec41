// The browser's address and history: a link opens its game, and Back and Forward go through the
// games and views that this tab has shown.
import { forPlayers } from "../engine/messages.js";
import { openGame, showGame, showView } from "../state/actions.js";
import { readLink } from "../state/link-reader.js";
import { currentGame, state } from "../state/store.js";
import { briefJson, readGame } from "../storage/format-3.js";
import { tell } from "../view/notice.js";

/** What an entry of the history holds. The record's has no game. */
interface Entry {
  place: string;
  game?: object;
}

const entryOf = (stored: unknown) => (stored as Entry | null) ?? undefined;
/** While the browser leads, the entry is brought in line with the page, and none is added. */
let isFollowing = true;

/** Gives each game or view that comes into sight an entry. */
export function showAddress(): void {
  const game = state.view === "record" ? undefined : currentGame();
  const place = game?.id ?? "record";
  if (location.hash || entryOf(history.state)?.place === place) return;
  const entry: Entry = { place, game: game && briefJson(game) };
  try {
    history[isFollowing ? "replaceState" : "pushState"](entry, "");
  } catch {
    // Safari allows only so many entries a minute.
  }
}

/** A bad link changes nothing. */
function openLink(text: string): void {
  // From here on the saved state is the truth, so that a reload does not go back to the link.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const game = readLink(text, state.settings);
    closeDialogs();
    openGame(game);
  } catch (error) {
    const cut = /(^|&)v=./.test(text) ? "" : " It may be cut short.";
    tell(`That link could not be opened: ${forPlayers(error)}.${cut} Your game is as you left it.`);
  }
}

function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

function openEntry({ game }: Entry): void {
  closeDialogs();
  if (game) showGame(readGame(game, () => undefined));
  else showView("record");
}

function follow(entry?: Entry): void {
  isFollowing = true;
  if (location.hash) openLink(location.hash.slice(1));
  else if (entry) openEntry(entry);
  showAddress();
  isFollowing = false;
}

/** Opens the address's link, if it has one, and follows the browser from then on. */
export function followAddress(): void {
  follow();
  // A new link in the address comes this way too.
  addEventListener("popstate", (event) => follow(entryOf(event.state)));
}
