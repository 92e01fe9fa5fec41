// Wooden dice, and a finished grid of them.
import type { Facts, Verdict } from "../engine/engine.js";
import { make, styled } from "./dom.js";

export interface Face {
  /** `?` for a blank that stands for no letter yet. */
  letter: string;
  blank: boolean;
}

export function nameOf({ letter, blank }: Face, facts: Facts): string {
  if (blank) return letter === "?" ? "blank" : `blank as ${letter.toUpperCase()}`;
  return letter.toUpperCase() + (facts.scored ? `, worth ${facts.values[letter] ?? 0}` : "");
}

/** `index` varies the grain, and staggers the throw. */
export function drawDie({ letter, blank }: Face, facts: Facts, index: number): HTMLElement {
  const die = make("span", { className: blank ? "die blank" : "die", ariaHidden: "true" });
  die.append(make("b", {}, letter.toUpperCase()));
  if (facts.scored && !blank) die.append(make("small", {}, String(facts.values[letter])));
  return styled(die, { index, tilt: ((index * 7) % 5) - 2 });
}

export function drawLoose(letters: string, facts: Facts): HTMLElement[] {
  return Array.from(letters, (letter, i) => drawDie({ letter, blank: letter === "?" }, facts, i));
}

export function drawGrid(
  { tiles, grid }: Pick<Verdict, "tiles" | "grid">,
  facts: Facts,
): HTMLElement {
  const rows = grid.split("/");
  const dice = tiles.map((tile, i) =>
    styled(drawDie(tile, facts, i), { row: tile.row + 1, column: tile.column + 1 }),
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

/** A grid on a table of its own, for a card. */
export function drawSmallTable(laid: Pick<Verdict, "tiles" | "grid">, facts: Facts): HTMLElement {
  const stage = make("div", { className: "stage" }, drawGrid(laid, facts));
  return make("div", { className: "felt small" }, stage);
}
