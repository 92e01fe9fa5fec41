import { expect, native, test, type User } from "./support.js";

const keptScore = (roll: string, grid: string) =>
  (
    JSON.parse(native("cubes-solve", ["--roll", roll, "--keep", grid, "--json"])) as {
      score: number;
    }
  ).score;

/** Takes hints until there are none, and lays each die where it is outlined. */
async function followHints(user: User): Promise<void> {
  const outlined = user.the("board").getByRole("gridcell", { name: /^empty, hint/ });
  while (await user.button("Hint").isEnabled()) {
    await user.hint();
    while ((await outlined.count()) > 0) {
      const letter = await outlined.first().innerText();
      await outlined.first().dispatchEvent("click");
      await user.page.keyboard.type(letter);
    }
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
  await expect(user.the("hints")).toContainText(`Take back Q: then ${reach} is within reach.`);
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
