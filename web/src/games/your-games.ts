// The list that leads back to any game that was begun.
import { showGame } from "../state/actions.js";
import { isTimeUp } from "../state/clock.js";
import { isOver, modes, type Game } from "../state/game.js";
import { gameNames, plainRules } from "../state/rules.js";
import { currentGame, redraw, state } from "../state/store.js";
import { isShelved, keptUnplayed, shelvedGames, unshelve, writeGame } from "../storage/shelf.js";
import { byId, fill, make, setText } from "../view/dom.js";
import { counted } from "../view/wording.js";
import { titleOf } from "./names.js";

const dialog = byId("games", HTMLDialogElement);
/** Those that were removed since the list was opened, and can still be put back. */
let removed: Game[] = [];

function progressOf(game: Game): string[] {
  if (game.mode === "solve") return [counted(game.roll.replace(/[\s,]/g, "").length, "letter")];
  const end = isTimeUp(game.clock) ? "time ran out" : "finished";
  return [
    ...(isOver(game) ? [end] : []),
    `${game.laid.length} of ${game.roll.length} laid`,
    ...(game.hints > 0 ? [counted(game.hints, "hint")] : []),
  ];
}

function detailsOf(game: Game): string[] {
  const dice = game.rules.game === plainRules.game ? [] : [gameNames[game.rules.game] ?? ""];
  const when = new Date(game.changed).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  return [titleOf(game), ...dice, ...progressOf(game), when];
}

/** A line breaks only between details. */
const drawDetails = (game: Game) =>
  detailsOf(game).flatMap((detail, i) => [i > 0 ? " · " : "", make("span", {}, detail)]);

function drawRemoval(game: Game): HTMLElement {
  const isRemoved = removed.includes(game);
  const onclick = () => {
    removed = isRemoved ? removed.filter((other) => other !== game) : [...removed, game];
    if (!isRemoved) unshelve(game);
    else if (!isShelved(game)) writeGame(game);
    redraw();
    const rows = Array.from(dialog.querySelectorAll("li"));
    rows
      .find((row) => row.dataset.game === game.id)
      ?.querySelector<HTMLElement>(".removal")
      ?.focus();
  };
  const label = `${isRemoved ? "Put back" : "Remove"} ${game.roll.toUpperCase()}`;
  const properties = { className: "removal", ariaLabel: label, title: label, onclick };
  return make("button", properties, isRemoved ? "Put back" : "×");
}

function drawGame(game: Game): HTMLElement {
  const onclick = () => {
    dialog.close();
    showGame(game);
    byId(`mode-${game.mode}`).focus();
  };
  const isInView = state.view !== "record" && game.id === currentGame().id;
  const opener = make(
    "button",
    { className: "opener", disabled: removed.includes(game), onclick },
    make("b", {}, game.roll.toUpperCase()),
    make("small", {}, ...drawDetails(game)),
  );
  opener.ariaCurrent = String(isInView);
  const row = make("li", {}, opener);
  row.dataset.game = game.id;
  // A game that this tab shows would be stored again with its next move.
  if (game.id !== state[game.mode].id) row.append(drawRemoval(game));
  return row;
}

export function showYourGames(): void {
  if (!dialog.open) return;
  removed = removed.filter((game) => !isShelved(game));
  const games = [...shelvedGames(), ...removed].sort((a, b) => b.changed - a.changed);
  for (const mode of modes) {
    const listed = games.filter((game) => game.mode === mode && game.roll.trim() !== "");
    const rows = listed.map((game) => [game.id, detailsOf(game), removed.includes(game)]);
    byId(`games-${mode}-part`).hidden = listed.length === 0;
    fill(byId(`games-${mode}`), [rows, state.view, state[mode].id], () => listed.map(drawGame));
  }
  byId("no-games").hidden = games.length > 0;
}

setText("kept-unplayed", String(keptUnplayed));
byId("your-games").onclick = () => {
  removed = [];
  dialog.showModal();
  showYourGames();
};
