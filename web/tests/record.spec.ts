import fs from "node:fs";
import path from "node:path";
import { root } from "../playwright.config.js";
import { expect, native, test } from "./support.js";

const results = (name: string) =>
  fs.readFileSync(path.resolve(root, process.env.RESULTS ?? "results", name), "utf8");

test("the record shows the build's results, each one tap from Play", async ({ user }) => {
  await user.open();
  const expectBest = async (score: string) => {
    await user.press("Finish");
    await expect(user.the("result").locator(".bar.best b")).toHaveText(score.replace("-", "−"));
    await expect(user.the("origin")).toContainText("record");
  };
  const cards = user.the("results").locator("article");
  const maxima = ["best.json", "best-common.json", "best-international.json"];
  for (const [i, file] of maxima.entries()) {
    const best = JSON.parse(results(file)) as { score: number; grids: { grid: string }[] };
    await user.press("Record");
    await expect(cards.nth(i).locator("strong")).toHaveText(String(best.score));
    await expect(cards.nth(i).locator(".grid")).toHaveAttribute(
      "data-grid",
      best.grids[0]?.grid ?? "",
    );
    await expect(cards.nth(i).locator(".faces li")).toHaveText(
      Array<RegExp>(14).fill(/^\w \w{5}$/),
    );
    await user.tap(cards.nth(i).getByRole("button", { name: "Play" }));
    await expectBest(String(best.score));
  }
  for (const [i, file] of ["best-rolls.tsv", "worst-rolls.tsv"].entries()) {
    const [roll = "", score = ""] = results(file).split("\t");
    await user.press("Record");
    await user.tap(
      cards
        .nth(maxima.length + i)
        .getByRole("button")
        .first(),
    );
    expect(await user.roll()).toBe(roll.toUpperCase());
    await expectBest(score);
  }
});

test("the record says how many rolls tie, and lists them all", async ({ user }) => {
  const scores = results("best-rolls.tsv")
    .split("\n")
    .map((line) => line.split("\t")[1]);
  const ties = scores.filter((score) => score === scores[0]);
  await user.open();
  await user.press("Record");
  const best = user.the("results").locator("article", { hasText: "The best rolls" });
  await expect(best).toContainText(`${ties.length} rolls tie at ${scores[0]}.`);
  await expect(best.locator("li", { hasText: scores[0] })).toHaveCount(ties.length);
  await expect(user.the("record")).toContainText("each list has its own record");
});

test("the report has contents and the player's theme, and leads back", async ({ user, page }) => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await user.open();
  await user.press("Record");
  for (const [theme, device] of [
    ["dark", "light"],
    ["light", "dark"],
    ["auto", "dark"],
  ] as const) {
    await page.emulateMedia({ colorScheme: device });
    await user.press("Settings");
    await user.the("theme").selectOption(theme);
    await user.press("Done");
    const games = await paper();
    await user.tap(page.getByRole("link", { name: "Read the report" }));
    await expect(page).toHaveTitle(/the highest score/);
    expect(await paper()).toBe(games);
    await page.getByRole("link", { name: "The worst roll" }).click();
    await expect(page.getByRole("heading", { name: "The worst roll" })).toBeInViewport();
    await page.getByRole("link", { name: "Back to the game" }).click();
    await expect(user.the("record")).toBeVisible();
  }
});

test("the day's throw is the same for all, and its result gives nothing away", async ({
  user,
  page,
}) => {
  const day = Date.UTC(2030, 0, 31, 23);
  const seed = String(Math.floor(day / 86_400_000));
  const roll = native("cubes-rolls", ["--throw", "1", "--seed", seed]).trim().toUpperCase();
  const zone = await page.context().newCDPSession(page);
  await zone.send("Emulation.setTimezoneOverride", { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(day);
  await user.open();
  await user.choose((field) => field("Game").selectOption("qless"));
  await user.press("Play");
  await user.press("Today’s throw");
  expect(await user.roll()).toBe(roll);
  await user.press("Hint");
  await user.press("Hint");
  const word =
    /Try (\w+)/.exec(await user.the("hints").locator("li").nth(1).innerText())?.[1] ?? "";
  await user.type(4, 1, word);

  await user.press("New throw");
  await expect(user.dice()).toHaveCount(12);
  await user.press("Today’s throw");
  await expect(user.words("words")).toHaveText([word]);
  await user.press("Finish");
  const [title, squares, figures, link = ""] = (await user.shared("Share my result")).split("\n");
  expect(title).toBe("Crossword Cubes, 31 January 2030");
  expect(squares).toMatch(/^[🟩⬜]{10}$/u);
  expect(figures).toMatch(/^\d+% of the best, 2 hints$/);
  expect(new URL(link).hash).toBe("#daily=2030-01-31&v=1");

  await page.clock.setFixedTime(day + 3_600_000);
  await user.press("Today’s throw");
  expect(await user.roll()).not.toBe(roll);
  await user.open(new URL(link).hash.slice(1));
  expect(await user.roll()).toBe(roll);
});
