import { expect, native, nativeScore, test, type User } from "./support.js";

const keptScore = (roll: string, grid: string) =>
  (
    JSON.parse(native("cubes-solve", ["--roll", roll, "--keep", grid, "--json"])) as {
      score: number;
    }
  ).score;

/** Takes hints until there are none, and does as each says. The grid is legal after each word. */
async function followHints(user: User): Promise<void> {
  const marked = (name: RegExp) => user.the("board").getByRole("gridcell", { name });
  const [outlined, unwanted] = [marked(/^empty, hint/), marked(/take it back/)];
  while (await user.button("Hint").isEnabled()) {
    await user.hint();
    while ((await unwanted.count()) > 0) {
      await unwanted.first().dispatchEvent("click");
      await unwanted.first().press("Delete");
    }
    while ((await outlined.count()) > 0) {
      const letter = await outlined.first().innerText();
      await outlined.first().dispatchEvent("click");
      await user.page.keyboard.type(letter);
    }
    const hint = await user.the("hints").locator("li").last().innerText();
    if (hint.startsWith("Try")) await expect(user.the("faults")).toBeEmpty();
  }
}

test("hints lead from my grid to the best within its reach @both", async ({ user }) => {
  const [roll, grid] = ["aefhiiqstz", "FISH"];
  const reach = keptScore(roll, grid);
  await user.open(`play=${roll}&grid=${grid}&v=1`);
  await user.press("Can this be finished?");
  await expect(user.the("hints")).toContainText(`within reach of this grid is ${reach}`);
  await expect(user.the("hints")).toContainText("The roll’s best is");
  await expect(user.button("Can this be finished?")).toBeDisabled();
  await expect(user.the("board").locator(".wanted")).toHaveCount(0);
  await followHints(user);
  await expect(user.the("score")).toHaveText(String(reach));
  await expect(user.the("faults")).toBeHidden();
  const hints = await user.the("hints").locator("li").count();
  await user.press("Your games");
  await expect(user.the("games")).toContainText(`${hints} hints`);
});

test("from an empty board, hints lead to the optimum", async ({ user }) => {
  await user.open("play=hiiq&v=1");
  await expect(user.button("Can this be finished?")).toBeDisabled();
  await user.hint();
  await expect(user.the("hints")).toHaveText("The best score is 27, with 3 words.");
  await followHints(user);
  await user.press("Finish");
  await expect(user.the("result")).toContainText("Perfect");
});

test("a dead end is named, and then the die to take back", async ({ user }) => {
  await user.open("play=acfqst&v=1");
  await user.type(4, 2, "qcat");
  await user.press("Can this be finished?");
  await expect(user.the("hints")).toHaveText(/^No: this grid cannot be finished/);
  await user.hint();
  const reach = keptScore("acfqst", "CAT");
  await expect(user.the("hints")).toContainText(
    `Take back Q from QCAT: then ${reach} is within reach.`,
  );
  await expect(user.square(4, 2)).toHaveAccessibleName(/take it back/);
  await user.drag(user.square(4, 2), user.the("tray"));
  await followHints(user);
  await expect(user.the("score")).toHaveText(String(reach));
});

test("after a move of my own, the next hint builds on it", async ({ user }) => {
  await user.open("play=aehiqst&v=1");
  await user.type(0, 0, "t");
  await user.hint();
  await user.page.keyboard.type("he");
  await expect(user.the("hints")).toContainText("Before your last moves");
  await user.hint();
  const reach = keptScore("aehiqst", "THE");
  await expect(user.the("hints")).toContainText(`within reach of this grid is ${reach}`);
  await user.reload();
  await expect(user.the("board").locator(".wanted").first()).toBeInViewport();
  await followHints(user);
  await expect(user.the("score")).toHaveText(String(reach));
});

test("in Q-Less, the answer is yes or no", async ({ user }) => {
  await user.open("play=acostw&grid=CAT&game=qless&v=1");
  await user.press("Can this be finished?");
  await expect(user.the("hints")).toHaveText("Yes, this grid can be finished.");
  await followHints(user);
  await expect(user.the("score-caption")).toContainText("Solved");
});

test("hints lead from a dead end to a clean, solved board", async ({ user }) => {
  await user.open("play=abccdfglortu&grid=.C.../DUG../.BOAR/..T..&game=qless&v=1");
  await followHints(user);
  await expect(user.the("hints")).toContainText("Take back A and R from BOAR");
  await expect(user.the("score-caption")).toContainText("Solved");
  await expect(user.the("board").locator(".wanted, .unwanted, .illegal")).toHaveCount(0);
});

test("words that need each other come in one hint", async ({ user }) => {
  const throws = native("cubes-rolls", ["--throw", "3", "--seed", "27"]).trim().split("\n");
  const hints = [];
  for (const roll of ["aaddeeijstuuvz", ...throws]) {
    await user.open(`play=${roll}&v=1`);
    await followHints(user);
    await expect(user.the("score")).toHaveText(nativeScore(roll));
    hints.push(await user.the("hints").innerText());
  }
  expect(hints.join()).toMatch(/Try .* and .* together/);
});

test("only the dice of the bad word are taken back, though they came first", async ({ user }) => {
  await user.open("play=aehqrstvz&v=1");
  await user.type(3, 2, "vzq");
  await user.type(5, 1, "earth");
  await user.hint();
  await user.hint();
  await expect(user.the("hints")).toContainText(/Take back [VZQ, and]+ from VZQ: then/);
});

const bigDeadEnd =
  "play=deeefghklnoooqrrrtuxy&game=bananagrams&grid=.GOLFER/T...U../HONOR../E...R../E...Y..&v=1";

test("a big hand's dead end takes one question of the engine", async ({ user, page }) => {
  await page.addInitScript(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (message: object) => void;
    Worker.prototype.postMessage = function (message: object) {
      if ("question" in message) console.log("asked");
      post.call(this, message);
    };
  });
  await user.open(bigDeadEnd);
  await followHints(user);
  await expect(user.the("hints")).toContainText("Take back U from FURRY, and E from THEE");
  await expect(user.the("score-caption")).toContainText("Solved");
  const asked = (await page.consoleMessages()).filter((message) => message.text() === "asked");
  expect(asked).toHaveLength(1);
});

test("after Cancel, a hint can be asked for again, and counts once", async ({ user, context }) => {
  await user.stallWorkers("data.tiles?.length > 0");
  await user.open(bigDeadEnd);
  await user.press("Hint");
  await user.press("Cancel");
  await expect(user.button("Can this be finished?")).toBeEnabled();
  await context.unroute("**/worker.js");
  await user.hint();
  await expect(user.the("hints")).toHaveText(/^No: this grid cannot be finished[^:]*$/);
  await user.press("Your games");
  await expect(user.the("games")).toContainText("1 hint");
});

test("outlines go when something else is laid, and on Clear", async ({ user }) => {
  const outlines = user.the("board").locator(".wanted");
  const layOne = async (letter?: string) => {
    const square = user
      .the("board")
      .getByRole("gridcell", { name: /^empty, hint/ })
      .first();
    const typed = letter ?? (await square.innerText());
    await square.dispatchEvent("click");
    await user.page.keyboard.type(typed);
  };
  await user.open("play=aeinrstvv&v=1");
  await user.hint();
  await user.hint();
  await layOne((await outlines.first().innerText()) === "V" ? "a" : "v");
  await expect(outlines).toHaveCount(0);
  await user.press("Undo");
  await layOne();
  await expect(outlines.first()).toBeVisible();
  await user.press("Clear");
  await expect(outlines).toHaveCount(0);
});
