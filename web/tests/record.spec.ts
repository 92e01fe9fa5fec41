import fs from "node:fs";
import path from "node:path";
import { root } from "../playwright.config.js";
import { expect, test } from "./support.js";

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

test("the record's game says that it was changed, and one press restores it", async ({ user }) => {
  const openIt = async () => {
    await user.press("Record");
    await user.tap(
      user
        .the("results")
        .getByRole("button", { name: /^Solve / })
        .first(),
    );
    await user.settled();
  };
  await user.open();
  await openIt();
  const record = await user.the("best-score").innerText();
  await user.choose((field) => field("Word list").selectOption("common"));
  await user.press("Back to my game");
  await openIt();
  await expect(user.the("best-score")).not.toHaveText(record);
  await expect(user.the("origin")).toContainText("You have changed the record’s roll");
  await user.press("Restore the original");
  await expect(user.the("best-score")).toHaveText(record);
  await expect(user.the("origin")).toContainText("with the record’s rules");
});

test("the report's way back stays in view @phone", async ({ page }) => {
  await page.goto("report.html");
  await page.getByRole("heading").last().scrollIntoViewIfNeeded();
  await expect(page.getByRole("link", { name: "Back to the game" })).toBeInViewport();
});
