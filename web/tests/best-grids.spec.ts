import { expect, native, test } from "./support.js";

test("the most familiar grid comes first, with its rare words marked and linked", async ({
  user,
}) => {
  interface Grid {
    grid: string;
    words: { word: string; rare: boolean }[];
  }
  const gridsOf = (...options: string[]) =>
    (JSON.parse(native("cubes-solve", ["--json", ...options])) as { grids: Grid[] }).grids;
  const rareIn = ({ words }: Grid) => words.filter(({ rare }) => rare).map(({ word }) => word);
  await user.open("solve=qi&v=1");
  const throws = native("cubes-rolls", ["--throw", "2", "--seed", "2"]).trim().split("\n");
  for (const roll of [...throws, "aeinorst"]) {
    const [shown] = gridsOf("--roll", roll, "--family-safe", "--max-grids", "1") as [Grid];
    await user.solve(roll);
    await expect(user.the("table").locator(".grid")).toHaveAttribute("data-grid", shown.grid);
    await expect(user.the("best-words").locator("li:has(em) b")).toHaveText(rareIn(shown));
  }
  const ties = gridsOf("--roll", "aeinorst", "--family-safe", "--max-grids", "10000");
  const fewest = Math.min(...ties.map((grid) => rareIn(grid).length));
  await expect(user.the("best-words").locator("em")).toHaveCount(fewest);

  await user.solve("q?");
  const link = user.the("best-words").getByRole("link");
  await expect(link).toHaveAttribute("href", "https://en.wiktionary.org/wiki/qi#English");
  await expect(link).toHaveAttribute("rel", "noreferrer");
  await expect(user.the("best-words")).toContainText("rare");
  await user.choose(() => user.loadList("ours.txt", "qi\n"));
  await expect(user.the("best-words")).toHaveText(/Qi10/);
});

test("a roll's best grids are counted, and stepped through to the last", async ({ user, page }) => {
  // This roll has more best grids than are listed at first.
  const roll = "aeinorst";
  const options = ["--roll", roll, "--max-grids", "10000", "--json"];
  const { grids } = JSON.parse(native("cubes-solve", options)) as { grids: { grid: string }[] };
  expect(grids.length).toBeGreaterThan(100);
  await user.open(`solve=${roll}&v=1`);
  await expect(user.the("grid-position")).toHaveText(`Best grid 1 of ${grids.length}`);
  const seen = await page.evaluate(async (count) => {
    const shown = () => document.querySelector<HTMLElement>("#table .grid")?.dataset.grid;
    const found = new Set([shown()]);
    while (found.size < count) {
      document.getElementById("next-grid")?.click();
      found.add(shown());
      await new Promise((done) => setTimeout(done));
    }
    return [...found];
  }, grids.length);
  expect(seen.sort()).toEqual(grids.map(({ grid }) => grid).sort());
  await expect(user.button("Next grid")).toBeDisabled();
  await user.press("Previous grid");
  await expect(user.the("grid-position")).toContainText(`Best grid ${grids.length - 1} of`);
});

test("a count that another view interrupts is taken up again", async ({ user, page }) => {
  await user.stallWorkers("data.question?.count");
  await user.open("solve=aeinorst&list=common&v=1");
  await expect(user.button("Stop counting")).toBeVisible();
  await page.context().unrouteAll();
  await user.press("Record");
  await user.tap(user.the("mode-solve"));
  await expect(user.the("grid-position")).toHaveText(/Best grid 1 of \d+$/);
});

test("the best grid in view is shared, and a lesser one in a link is not shown", async ({
  user,
}) => {
  const grid = user.the("table").locator(".grid");
  await user.open("solve=aeinorst&v=1");
  const first = (await grid.getAttribute("data-grid")) ?? "";
  await expect(user.button("Next grid")).toBeEnabled();
  await user.press("Next grid");
  const second = (await grid.getAttribute("data-grid")) ?? "";
  expect(second).not.toBe(first);
  const other = await user.newTab(await user.link());
  await expect(other.the("table").locator(".grid")).toHaveAttribute("data-grid", second);
  await expect(other.the("grid-position")).toContainText("Best grid 2 of");

  await user.open("solve=aeinorst&grid=SENORITA&v=1");
  await expect(user.the("grid-position")).toHaveText(/Best grid 1 of \d/);
  await expect(grid).toHaveAttribute("data-grid", first);
});
