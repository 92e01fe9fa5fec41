// Wooden dice, and a finished grid of them.
import type { Game, Verdict } from "../engine/engine.js";
import { make, styled } from "./dom.js";

export interface Face {
  /** `*` for a blank that stands for no letter yet. */
  letter: string;
  blank: boolean;
}

export function nameOf({ letter, blank }: Face, game: Game): string {
  if (blank) return letter === "*" ? "blank" : `blank as ${letter.toUpperCase()}`;
  return letter.toUpperCase() + (game.scored ? `, worth ${game.values[letter] ?? 0}` : "");
}

/** `index` varies the grain, and staggers the throw. */
export function drawDie({ letter, blank }: Face, game: Game, index: number): HTMLElement {
  const die = make("span", { className: blank ? "die blank" : "die", ariaHidden: "true" });
  if (letter !== "*") die.append(make("b", {}, letter.toUpperCase()));
  if (game.scored && !blank) die.append(make("small", {}, String(game.values[letter])));
  return styled(die, { index, tilt: ((index * 7) % 5) - 2 });
}

export function drawLoose(letters: string, game: Game): HTMLElement[] {
  return Array.from(letters, (letter, i) => drawDie({ letter, blank: letter === "*" }, game, i));
}

export function drawGrid({ tiles, grid }: Verdict, game: Game): HTMLElement {
  const rows = grid.split("/");
  const dice = tiles.map((tile, i) =>
    styled(drawDie(tile, game, i), { row: tile.row + 1, column: tile.column + 1 }),
  );
  const spoken = rows.map((row) => Array.from(row.replaceAll(".", "_")).join(" ")).join("; ");
  const drawn = make(
    "div",
    { className: "grid", role: "img", ariaLabel: `Grid: ${spoken}` },
    ...dice,
  );
  drawn.dataset.grid = grid;
  return styled(drawn, { rows: rows.length, columns: rows[0]?.length ?? 1 });
}
