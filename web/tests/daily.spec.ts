import fs from "node:fs";
import path from "node:path";
import { root } from "../playwright.config.js";
import { expect, native, test } from "./support.js";

const retries = JSON.parse(
  fs.readFileSync(path.join(root, "web/src/state/daily-retries.json"), "utf8"),
) as Record<string, string>;

function dailyRoll(game: string, day: number): string {
  const digits = retries[game] ?? "";
  const place = day % digits.length;
  const seed = String(place + digits.length * Number(digits[place]));
  return native("cubes-rolls", ["--game", game, "--throw", "1", "--seed", seed]);
}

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
  await user.open("play=act&v=1");
  await user.press("Today’s throw");
  expect(await user.roll()).toBe(roll);
  await user.hint();
  await user.hint();
  const word =
    /Try (\w+)/.exec(await user.the("hints").locator("li").nth(1).innerText())?.[1] ?? "";
  await user.type(4, 1, word);

  await user.open("play=act&v=1");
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

for (const [game, button] of [
  ["qless", "Today’s throw"],
  ["bananagrams", "Today’s hand"],
] as const) {
  test(`every day of ${game} can be solved in common, family-safe words`, () => {
    const rolls = Array.from(retries[game] ?? "", (_, day) => dailyRoll(game, day));
    const rules = ["--game", game, "--lexicon", "common", "--family-safe"];
    const rows = native("cubes-solve", [...rules, "--rolls", "-"], rolls.join(""));
    expect(rolls.length).toBeGreaterThan(3650);
    expect(rows.match(/\t0\t/g)).toHaveLength(rolls.length);
  });

  test(`the day's throw follows ${game}, and so does its link`, async ({ user, page }) => {
    // A day whose first seed is passed over.
    const day = 6 * 3653 + (retries[game] ?? "").indexOf("1");
    const roll = dailyRoll(game, day).trim().toUpperCase();
    await page.clock.setFixedTime(day * 86_400_000);
    await user.open();
    await user.choose((field) => field("Game").selectOption(game));
    await user.press("Play");
    await user.press(button);
    expect(await user.roll()).toBe(roll);
    await user.press("Finish");
    const [, , outcome, link = ""] = (await user.shared("Share my result")).split("\n");
    expect(outcome).toBe("not solved, no hints");
    expect(link).toMatch(new RegExp(`#daily=[-\\d]+&game=${game}&v=1$`));
    await user.open("daily=2030-01-31&v=1");
    await expect(user.dice()).toHaveCount(14);
    await user.open(new URL(link).hash.slice(1));
    expect(await user.roll()).toBe(roll);
  });
}

test("sharing a half-laid daily throw says that the grid is left out", async ({ user }) => {
  await user.open("daily=2030-01-31&v=1");
  await user.type(4, 2, "a");
  expect(await user.link()).toBe("daily=2030-01-31&v=1");
  await expect(user.the("notice")).toContainText("without your grid");
});

test("a day's game that is removed and played again tells what was seen", async ({ user }) => {
  await user.open("daily=2030-01-31&v=1");
  const roll = await user.roll();
  await user.type(4, 2, "a");
  await user.hint();
  await user.press("Finish");
  await user.press("New throw");
  await user.press("Your games");
  await user.press(`Remove ${roll}`);
  await user.press("Close");
  await user.reload();
  await user.open("daily=2030-01-31&v=1");
  await expect(user.laid()).toHaveCount(0);
  await user.press("Finish");
  expect(await user.shared("Share my result")).toContain("1 hint, after seeing the answer");
});
