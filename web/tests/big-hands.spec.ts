import AxeBuilder from "@axe-core/playwright";
import { expect, native, test, type User } from "./support.js";

const bananagrams = ["--game", "bananagrams"];
const draw = (tiles: number) =>
  native("cubes-rolls", [
    ...bananagrams,
    "--throw",
    "1",
    "--seed",
    "1",
    "--tiles",
    `${tiles}`,
  ]).trim();

const gridIn = async (user: User) =>
  (await user.the("table").locator(".grid").getAttribute("data-grid")) ?? "";

interface Results {
  score: number | null;
  proved: boolean;
  upper_bound: number | null;
  grids: { grid: string }[];
}
const solved = (...options: string[]) =>
  JSON.parse(native("cubes-solve", ["--json", ...options])) as Results;

async function add(user: User, tiles: string): Promise<void> {
  await user.the("more-tiles").fill(tiles);
  await user.press("Add to this grid");
  await user.settled();
}

test("Bananagrams draws a hand, and lays one as the program does", async ({ user }) => {
  await user.open();
  await user.choose((field) => field("Game").selectOption("bananagrams"));
  await user.press("Draw");
  await expect(user.the("letters-count")).toHaveText("21 tiles");
  await user.solve(draw(21));
  await expect(user.the("best-score")).toHaveText("Solved");
  const { grids } = solved(...bananagrams, "--family-safe", "--roll", draw(21));
  expect(await gridIn(user)).toBe(grids[0]?.grid);
  await expect(user.the("best-grids")).toBeHidden();

  await user.solve("qqq");
  await expect(user.the("letters-count")).toContainText("not from one bag");
  await user.solve("a".repeat(301));
  await expect(user.the("letters-problem")).toContainText("300 tiles");
});

test("a big hand's answer says what is proved", async ({ user }) => {
  await user.open(`solve=${draw(144)}&v=1`);
  const whole = solved("--roll", draw(144));
  expect(whole.proved).toBe(true);
  await expect(user.the("best-score")).toHaveText(String(whole.score));
  await expect(user.the("best-caption")).toContainText("No grid beats it.");
  await expect(user.the("unproved")).toBeHidden();

  const awkward = "aeccjjkkvvvwwxxzzbbfg";
  const { score, proved, upper_bound, grids } = solved("--roll", awkward);
  expect(proved).toBe(false);
  await user.stallWorkers("data.question?.time_limit === 20");
  await user.open(`solve=${awkward}&v=1`);
  await user.reload();
  await expect(user.the("best-caption")).toContainText("is the best score found");
  await expect(user.the("best-caption")).toContainText(
    `not proved best, but no grid beats ${upper_bound}.`,
  );
  await user.press("Search for up to 20 seconds");
  await user.press("Searching… Stop");
  await expect(user.the("best-score")).toHaveText(String(score).replace("-", "−"));
  expect(await gridIn(user)).toBe(grids[0]?.grid);

  // No common word has a Q without a U.
  await user.open("solve=aaddeeegiilnnooqrrstt&game=bananagrams&list=common&v=1");
  await expect(user.the("best-score")).toHaveText("No solution");
  await expect(user.the("best-caption")).toContainText(
    "That is proved. This grid leaves 1 tile over.",
  );
  await expect(user.page.getByRole("img", { name: "Unused: q" })).toBeVisible();

  await user.open(`solve=${draw(21)}&require=at&v=1`);
  await expect(user.the("letters-problem")).toContainText("only with 16 tiles or fewer");
});

test("a required word is refused with a big hand, whose grid stays", async ({ user }) => {
  await user.open(`solve=${draw(21)}&game=bananagrams&v=1`);
  await add(user, "s");
  const before = await gridIn(user);
  await user.addWords("Require", "at");
  await expect(user.the("word-problem")).toContainText("only with 16 tiles or fewer");
  await expect(user.the("kept")).toContainText("your grid of 21 tiles");
  expect(await gridIn(user)).toBe(before);

  await user.open("solve=aaffhhiikqwyyz&require=qi&v=1");
  await add(user, "tea");
  await expect(user.the("more-problem")).toContainText("only with 16 tiles or fewer");
  await expect(user.the("answer")).toBeVisible();
});

test("what a longer search has found outlasts Stop, a reload and a link", async ({ user }) => {
  const hand = "aabbcdddeeeeeeefggghiiiiikkllllmnnnnoooooqqrrrrsssttuuuvwxxz";
  const first = solved("--roll", hand, "--lexicon", "common").score ?? 0;
  const score = async () => Number(await user.the("best-score").innerText());
  await user.open(`solve=${hand}&list=common&v=1`);
  await expect.poll(score).toBe(first);
  await user.press("Search for up to 20 seconds");
  await expect.poll(score).toBeGreaterThan(first);
  await user.press("Searching… Stop");
  await expect(user.button("Search for up to 20 seconds")).toBeVisible();
  const [better, grid] = [await score(), await gridIn(user)];
  expect(better).toBeGreaterThan(first);
  await user.reload();
  await expect.poll(score).toBe(better);
  const receiver = await user.newTab(await user.link());
  await expect.poll(() => gridIn(receiver)).toBe(grid);
  await expect(receiver.the("best-caption")).toContainText("not proved best");
});

test("Bananagrams is played with tiles and hands, and Help says what wins it", async ({ user }) => {
  const said = () => user.page.getByRole("main").innerText();
  const ofDice = /\b(dice|die|throws?|rolls?)\b/i;
  await user.open();
  await user.choose((field) => field("Game").selectOption("bananagrams"));
  await user.press("Draw");
  await user.settled();
  expect(await said()).not.toMatch(ofDice);
  await user.press("Play this hand");
  expect(await said()).not.toMatch(ofDice);
  await user.press("Today’s hand");
  await user.hint();
  expect(await said()).not.toMatch(ofDice);
  await user.press("Finish");
  await expect(user.button("Draw again")).toBeVisible();
  expect(await said()).not.toMatch(ofDice);
  await user.press("Help");
  await expect(user.the("help")).toContainText(/Bananagrams.*you win by/);
});

test("all 144 tiles can be read, and reached @phone", async ({ user, page }) => {
  await user.open(`solve=${draw(144)}&game=bananagrams&v=1`);
  const dice = user.the("table").locator(".die");
  await expect(dice).toHaveCount(144);
  const letterSize = await dice
    .first()
    .locator("b")
    .evaluate((b) => getComputedStyle(b).fontSize);
  expect(parseFloat(letterSize)).toBeGreaterThanOrEqual(16);
  for (const die of [dice.first(), dice.last()]) {
    await die.scrollIntoViewIfNeeded();
    await expect(die).toBeInViewport({ ratio: 0.9 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await user.press("Show it whole");
  const stage = user.the("table").locator(".stage");
  const hidden = (box: Element) =>
    box.scrollWidth - box.clientWidth + box.scrollHeight - box.clientHeight;
  expect(await stage.evaluate(hidden)).toBe(0);
  await expect(user.button("Play this hand")).toBeDisabled();
});

test("tiles are added to the grid in view, which a link and Undo keep @both", async ({ user }) => {
  await user.open(`solve=${draw(21)}&game=bananagrams&v=1`);
  const before = await gridIn(user);
  await add(user, "3");
  await expect(user.the("more-problem")).toContainText("is not a letter");
  await add(user, "s e");
  const { grids } = solved(...bananagrams, "--roll", `${draw(21)}se`, "--keep", before);
  expect(await gridIn(user)).toBe(grids[0]?.grid);
  expect((await user.the("table").locator(".new b").allTextContents()).sort()).toEqual(["E", "S"]);
  const link = await user.link();
  await user.press("Undo");
  await expect.poll(() => gridIn(user)).toBe(before);
  await user.open(link);
  await expect(user.the("kept")).toContainText("your grid of 21 tiles");
  expect(await gridIn(user)).toBe(grids[0]?.grid);
});

test("what a kept grid costs is said, and so is a tile that does not fit", async ({ user }) => {
  const [kept, free] = [["--keep", "QUIZ"], []].map(
    (keep) => solved("--roll", "quizah", ...keep).score,
  );
  expect(kept).toBeLessThan(free ?? 0);
  await user.open("solve=quizah&keep=QUIZ&v=1");
  await expect(user.the("best-score")).toHaveText(String(kept));
  await expect(user.the("best-caption")).toContainText(`Rearranging all gives ${free}.`);
  await user.press("Rearrange all");
  await expect(user.the("best-score")).toHaveText(String(free));

  await user.open("solve=internationalizedq&keep=INTERNATIONALIZED&game=bananagrams&struck=qi&v=1");
  await expect(user.the("best-score")).toHaveText("They do not fit");
  await expect(user.the("best-caption")).toContainText(
    /That is proved\. This grid moves \d+ of your 17/,
  );
  await expect(user.the("table").locator(".grid .die")).toHaveCount(18);

  await user.open("solve=cat&keep=DOG&v=1");
  await expect(user.the("progress")).toContainText("tiles that the roll lacks: D G O");
  await user.press("Rearrange all");
  await expect(user.the("answer")).toBeVisible();
});
