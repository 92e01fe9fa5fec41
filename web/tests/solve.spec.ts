import { expect, native, nativeScore, test } from "./support.js";

const bestRoll = "aaffhhiikqwyyz";

test("200 throws have the native solver's scores and grids", async ({ user }) => {
  const throws = native("cubes-rolls", ["--throw", "200", "--seed", "1"]);
  const options = ["--rolls", "-", "--family-safe", "--familiar"];
  const rows = native("cubes-solve", options, throws).trim().split("\n");
  expect(rows).toHaveLength(200);
  await user.open();
  // Typed from within the page, since 200 rounds from outside would take most of the time.
  const answers = await user.page.evaluate(
    async (rolls) => {
      const input = document.getElementById("letters") as HTMLInputElement;
      const found: string[][] = [];
      for (const roll of rolls) {
        input.value = roll;
        input.dispatchEvent(new Event("input"));
        while (document.querySelector("#solve[aria-busy=true]")) {
          await new Promise((done) => setTimeout(done));
        }
        const score = document.getElementById("best-score")?.textContent ?? "";
        const grid = document.querySelector<HTMLElement>("#table .grid")?.dataset.grid ?? "-";
        found.push([roll, score.replace("−", "-"), grid]);
      }
      return found;
    },
    rows.map((row) => row.split("\t")[0] ?? ""),
  );
  expect(answers.map((fields) => fields.join("\t"))).toEqual(rows);
});

test("a roll is typed or thrown, and solved", async ({ user, page }) => {
  await user.open();
  await user.the("letters").fill("Q, I, v, v");
  await expect(user.the("best-score")).toHaveText("3");
  await expect(user.the("best-caption")).toContainText("the large list");
  await expect(user.the("best-words").locator("li")).toHaveText([/QIrare11/, "2 unused−8"]);
  await expect(page.getByRole("img", { name: "Unused: v v" })).toBeVisible();

  await user.the("letters").fill("vv");
  await expect(user.the("answer")).toContainText("−8 These dice spell no word");
  await user.the("letters").fill("ab3");
  await expect(user.the("letters-problem")).toContainText(/is not a letter.*\? for a blank/);
  await expect(user.the("answer")).toBeHidden();
  await user.the("letters").fill("abé");
  await expect(user.the("letters-problem")).toHaveText(/é.* is not one of A to Z\.$/);
  await user.the("letters").fill("ＱＩ\u200b");
  await expect(user.the("best-score")).toHaveText("11");

  await user.press("Throw");
  const roll = await user.the("letters").inputValue();
  expect(native("cubes-rolls", ["--roll", roll])).toContain("rank");
  await expect(user.the("best-score")).toHaveText(nativeScore(roll, "--family-safe"));
});

test("a tap selects the roll, and a count shows a slip @both", async ({ user, page }) => {
  await user.open();
  await expect(user.the("letters-count")).toHaveText("14 of 14 dice");
  await user.tap(user.the("letters"));
  await page.keyboard.type(bestRoll.slice(1));
  await expect(user.the("letters")).toHaveValue(bestRoll.slice(1));
  await expect(user.the("letters-count")).toHaveText("13 of 14 dice");
  await page.keyboard.type("q");
  await expect(user.the("letters-count")).toContainText("no throw shows these");
});

test("captions name all that shaped a score", async ({ user }) => {
  const captions = {
    "min-word=10": "These dice spell no word of 10 letters or more, with the large list.",
    "struck=qi,za&no-repeats=true": "with the large list, no word twice, QI and ZA struck.",
    "min-word=10&use-all=true": "No grid uses all these dice, with the large list, words of 10",
    "require=cat": "No grid holds CAT, with the large list.",
  };
  for (const [rules, caption] of Object.entries(captions)) {
    await user.open(`solve=abcghiilqrsuuz&${rules}&v=1`);
    await expect(user.the("best-caption")).toContainText(caption);
  }
});

test("typed words are required, allowed and struck", async ({ user }) => {
  const roll = "abcghiilqrsuuz";
  const expectScore = (...options: string[]) =>
    expect(user.the("best-score")).toHaveText(nativeScore(roll, "--lexicon", "common", ...options));
  await user.open(`solve=${roll}&list=common&v=1`);
  await user.addWords("Require", "Zibq");
  await expect(user.the("word-problem")).toHaveText(/not in the word list; allow it first/);
  await user.addWords("Allow", "Zibq");
  await expectScore("--allow", "zibq");
  await user.addWords("Require", "chairs");
  await expectScore("--allow", "zibq", "--require", "chairs");
  await expect(user.words("best-words").filter({ hasText: /^CHAIRS$/ })).toHaveCount(1);
  await user.choose((field) => field("Shortest word").selectOption("7"));
  await expect(user.the("letters-problem")).toContainText("is too short");
  await user.press("Undo");
  await user.addWords("Strike", "chairs zibq");
  await expectScore("--ban", "chairs");
  await user.addWords("Strike", "r2d2");
  await expect(user.the("word-problem")).toContainText("r2d2");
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
  await user.choose((field) => field("Game").selectOption("qless"));
  await expect(user.the("letters")).toHaveValue(/^[a-z]{12}$/);
  await user.the("letters").fill("blacksmitten");
  await user.settled();
  await expect(user.the("best-score")).toHaveText("Solved");
  await expect(page.locator("#table .die")).toHaveText(Array<RegExp>(12).fill(/^[A-Z]$/));
  await user.solve("dogq");
  await expect(user.the("best-caption")).toContainText("leaves 1 tile over. No grid leaves fewer.");
  // As in the programs, a shortest word that is chosen overrides the game's own.
  await user.solve("qi");
  await expect(user.the("best-score")).toHaveText("No solution");
  await user.choose((field) => field("Shortest word").selectOption("2"));
  await expect(user.the("best-score")).toHaveText("Solved");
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

test("a roll is compared with other throws of the sampled game only", async ({ user, page }) => {
  const comparison = user.the("solve-comparison");
  const sample = (await (await page.request.get("sample.json")).json()) as { mean: number };
  await user.open(`solve=${bestRoll}`);
  await expect(comparison).toContainText("beats over 99.9% of sampled throws");
  await expect(comparison).toContainText(`average ${sample.mean.toFixed(1)}`);

  await user.open(`solve=${bestRoll}&family-safe=true`);
  await expect(comparison).toContainText("solved without the family-safe rule");

  const others = ["list=common", "game=crossword-cubes-blanks", "min-word=3", "use-all=true"];
  for (const other of [...others, "no-repeats=true", "struck=cat", "require=qi"]) {
    await user.open(`solve=${bestRoll}&${other}`);
    await expect(comparison, other).toBeHidden();
  }
  for (const roll of [bestRoll.slice(1), "qqaaeeiioottnn"]) {
    await user.open(`solve=${roll}`);
    await expect(comparison, roll).toBeHidden();
  }

  const histogram = [100, 110, 111].map((score, i) => ({ score, throws: [1, 2, 5][i] }));
  const json = { ...sample, throws: 8, histogram };
  await page.route("**/sample.json", (route) => route.fulfill({ json }));
  await user.open(`solve=${bestRoll}`);
  await user.reload();
  await expect(comparison).toContainText("beats about 13% of sampled throws");
});
