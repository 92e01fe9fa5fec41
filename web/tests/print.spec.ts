import type { Locator } from "@playwright/test";
import { expect, native, test, type User } from "./support.js";

/** Makes a sheet, and shows the page as it is printed. */
async function makeSheet(user: User, count: number, level: string): Promise<void> {
  await user.page.evaluate(() => (window.print = () => void (document.title = "printed")));
  await user.press("Print");
  await user.page.getByLabel("Number of puzzles").selectOption(String(count));
  await user.page.getByLabel("Level").selectOption(level);
  await user.press("Make the sheet");
  await expect(user.page).toHaveTitle("printed");
  await expect(user.the("sheet")).toBeHidden();
  await user.page.emulateMedia({ media: "print" });
  await expect(user.page.getByRole("main")).toBeHidden();
}

const lettersIn = async (part: Locator) => (await part.locator("b").allInnerTexts()).join("");
const sorted = (letters: string) => Array.from(letters).sort().join("");

for (const [game, level] of [
  ["crossword-cubes", "word"],
  ["qless", "outline"],
  ["bananagrams", "tiles"],
] as const) {
  test(`a sheet of ${game} at the level ${level} has true answers`, async ({ user }) => {
    await user.open(`play=act&game=${game}&v=1`);
    await makeSheet(user, 3, level);
    const puzzles = user.the("sheet-puzzles").locator("figure");
    await expect(puzzles).toHaveCount(3);
    for (const [i, puzzle] of (await puzzles.all()).entries()) {
      const answer = user.the("sheet-answers").locator(".grid").nth(i);
      const grid = (await answer.getAttribute("data-grid")) ?? "";
      const roll = await lettersIn(puzzle);
      expect(sorted(roll)).toBe(sorted(await lettersIn(answer)));
      // The checker fails on an illegal grid.
      const rules = ["--game", game, "--lexicon", "common", "--family-safe", "--use-all"];
      const verdict = native("cubes-check", [...rules, "--roll", roll, "--grid", grid, "--json"]);
      const { words } = JSON.parse(verdict) as { words: { word: string }[] };
      const outline = puzzle.locator(".grid");
      await expect(outline.locator(".die")).toHaveCount(level === "tiles" ? 0 : roll.length);
      const given = level === "word" ? words.map(({ word }) => word) : [""];
      expect(given).toContain(await lettersIn(outline));
    }
  });
}

test("twelve puzzles take three pages, and their answers one, on A4 and Letter", async ({
  user,
  page,
}) => {
  await user.open("play=act&game=bananagrams&v=1");
  await makeSheet(user, 12, "word");
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(4);
  }
});

test("rules under which nothing can be solved give a reason, and no sheet", async ({ user }) => {
  await user.open("play=act&min-word=16&v=1");
  await user.press("Print");
  await user.press("Make the sheet");
  await expect(user.the("print-progress")).toContainText("too few can be solved");
});
