import { expect, native, nativeScore, test } from "./support.js";

const bestRoll = "aaffhhiikqwyyz";

test("200 throws score as in the native solver, with grids that it accepts", async ({ user }) => {
  const throws = native("cubes-rolls", ["--throw", "200", "--seed", "1"]);
  const rows = native("cubes-solve", ["--rolls", "-"], throws).trim().split("\n");
  expect(rows).toHaveLength(200);
  await user.open();
  let ours = "";
  for (const [roll = "", score = ""] of rows.map((row) => row.split("\t"))) {
    await user.the("letters").fill(roll);
    await user.settled();
    await expect(user.the("best-score"), roll).toHaveText(score.replace("-", "−"));
    const grid = await user.page.locator("#table .grid").getAttribute("data-grid");
    ours += `${roll}\t${score}\t${String(grid)}\n`;
  }
  native("cubes-check", ["-"], ours);
});

test("a roll is typed or thrown, and solved", async ({ user, page }) => {
  await user.open();
  await user.the("letters").fill("Q, I, v, v");
  await expect(user.the("best-score")).toHaveText("3");
  await expect(user.the("best-caption")).toContainText("the large list");
  await expect(user.the("best-words").locator("li")).toHaveText([/QI11/, "2 unused−8"]);
  await expect(page.getByRole("img", { name: "Unused: v v" })).toBeVisible();

  await user.the("letters").fill("vv");
  await expect(user.the("answer")).toContainText("−8 These dice spell no word");
  await user.the("letters").fill("ab3");
  await expect(user.the("letters-problem")).toContainText("is not a letter");
  await expect(user.the("answer")).toBeHidden();
  await user.the("letters").fill("abé");
  await expect(user.the("letters-problem")).toHaveText(/é.*not in the alphabet.*another letter\.$/);
  await user.the("letters").fill("ＱＩ\u200b");
  await expect(user.the("best-score")).toHaveText("11");

  await user.press("Throw");
  const roll = await user.the("letters").inputValue();
  expect(native("cubes-rolls", ["--roll", roll])).toContain("rank");
  await expect(user.the("best-score")).toHaveText(nativeScore(roll));
});

test("the game, the list and the rules are chosen", async ({ user }) => {
  const options: string[] = [];
  let score = "110";
  const expectOther = async (...more: string[]) => {
    options.push(...more);
    expect(nativeScore(bestRoll, ...options)).not.toBe(score);
    score = nativeScore(bestRoll, ...options);
    await expect(user.the("best-score")).toHaveText(score);
  };
  await user.open(`solve=${bestRoll}`);
  await expect(user.the("best-score")).toHaveText(score);
  await user.choose((field) => field("No word twice").check());
  await expectOther("--no-repeats");
  await user.choose((field) => field("Shortest word").selectOption("3"));
  await expectOther("--min-word", "3");
  await user.choose((field) => field("Word list").selectOption("common"));
  await expectOther("--lexicon", "common");
  await user.choose((field) => field("Every die must be placed").check());
  await expect(user.the("best-score")).toHaveText("No solution");
});

test("blanks and Q-Less", async ({ user, page }) => {
  await user.open("solve=q?&game=crossword-cubes-blanks");
  await expect(user.words("best-words")).toHaveText(["Qi"]);
  await expect(user.the("best-score")).toHaveText("10");
  await user.press("Throw");
  await user.choose(() => user.the("game").selectOption("qless"));
  await expect(user.the("letters")).toHaveValue(/^[a-z]{12}$/);
  await user.the("letters").fill("blacksmitten");
  await user.settled();
  await expect(user.the("best-score")).toHaveText("Solved");
  await expect(page.locator("#table .die")).toHaveText(Array<RegExp>(12).fill(/^[A-Z]$/));
});

test("a struck word is left out until it is allowed again", async ({ user }) => {
  await user.open(`solve=${bestRoll}`);
  await user.tap(user.button("Strike QI").first());
  await expect(user.the("best-score")).toHaveText(nativeScore(bestRoll, "--ban", "qi"));
  await expect(user.button("Strike QI")).toHaveCount(0);
  await user.reload();
  await user.press("Allow QI again");
  await expect(user.the("best-score")).toHaveText("110");
});

test("the user's own list is read, kept, and shown as text", async ({ user, page }) => {
  const name = "<img src=x>.txt";
  await user.open("solve=zzzv");
  await user.press("Settings");
  await user.loadList("empty.txt", Buffer.from(""));
  await expect(user.the("file-notes")).toContainText("empty.txt: the word list is empty");
  await expect(user.the("list")).toHaveValue("large");

  const words = "\ufeffzzzv\r\ncat\r\ndog\r\ncafe\u0301\r\n<b>x</b>\r\n";
  await user.loadList(name, Buffer.from(words, "utf16le"));
  await expect(user.the("file-notes")).toContainText(/<b>x<\/b>.*café/);
  await expect(page.locator("img[src=x], #file-notes b")).toHaveCount(0);
  await user.press("Done");
  await expect(user.the("best-score")).toHaveText("34");
  await user.reload();
  await expect(user.words("best-words")).toHaveText(["ZZZV"]);
  await expect(user.the("rules-summary")).toHaveText(`3 words in ${name}`);
});

test("a roll is compared with other throws of the sampled game only", async ({ user, page }) => {
  const luck = user.the("solve-luck");
  const sample = (await (await page.request.get("sample.json")).json()) as { mean: number };
  await user.open(`solve=${bestRoll}`);
  await expect(luck).toContainText("beats over 99.9% of throws");
  await expect(luck).toContainText(`average ${sample.mean.toFixed(1)}`);

  const others = ["list=common", "game=crossword-cubes-blanks", "min-word=3", "use-all=true"];
  for (const other of [...others, "no-repeats=true", "struck=cat"]) {
    await user.open(`solve=${bestRoll}&${other}`);
    await expect(luck, other).toBeHidden();
  }
  for (const roll of [bestRoll.slice(1), "qqaaeeiioottnn"]) {
    await user.open(`solve=${roll}`);
    await expect(luck, roll).toBeHidden();
  }

  const histogram = [100, 110, 111].map((score, i) => ({ score, throws: [1, 2, 5][i] }));
  const json = { ...sample, throws: 8, histogram };
  await page.route("**/sample.json", (route) => route.fulfill({ json }));
  await user.open(`solve=${bestRoll}`);
  await user.reload();
  await expect(luck).toContainText("beats about 13% of throws");
});
