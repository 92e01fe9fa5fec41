import { expect, test } from "./support.js";

test("a whole game comes back after other dice", async ({ user, page }) => {
  await page.clock.setFixedTime(Date.UTC(2030, 0));
  await user.play("aaffhhiikqwyyz");
  await user.the("timed").check();
  await page.clock.setFixedTime(Date.UTC(2030, 0) + 10_000);
  await user.hint();
  await user.type(4, 2, "qi");
  await user.choose((field) => field("Game").selectOption("qless"));
  await expect(user.dice()).toHaveCount(12);
  await expect(user.the("hints")).toBeHidden();
  await user.press("Back to the last game");
  await expect(user.the("game-name")).toHaveText("Crossword Cubes");
  await expect(user.words("words")).toHaveText(["QI"]);
  await expect(user.the("clock")).toHaveText("2:50");
  await expect(user.the("hints")).toContainText("The best score is 110");
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["Q"]);
  await expect(user.the("clock")).toHaveText("2:50");
});

test("the focus survives Undo, and Ctrl+Z works with Caps Lock", async ({ user, page }) => {
  await user.open("play=characterization&list=common&v=1");
  await page.keyboard.type("characterization");
  await page.keyboard.press("Control+Z");
  await expect(user.laid()).toHaveCount(15);
  await expect(user.the("board").locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Control+Shift+Z");
  await expect(user.laid()).toHaveCount(16);
  await user.press("Undo");
  await user.press("Redo");
  await expect(user.button("Redo")).toBeFocused();
});

test("a game that is begun keeps its rules, and undoing a strike lifts it", async ({ user }) => {
  await user.play("hiq");
  await user.type(4, 4, "qi");
  await user.press("Solve");
  await user.tap(user.button("Strike QI"));
  await user.press("Play");
  await expect(user.the("score")).toHaveText("7");
  await expect(user.the("other-rules")).toBeVisible();
  await user.press("Solve");
  await user.press("Undo");
  await user.press("Throw");
  await expect(user.the("struck-row")).toBeHidden();
});

test("a double tap on Finish, or on a word's ×, is one action @both", async ({ user }) => {
  await user.open("solve=aaffhhiikqwyyz&v=1");
  await user.doubleTap(user.the("best-words").getByRole("button").first(), async () => {
    await expect(user.words("struck")).toHaveCount(1);
    await user.settled();
  });
  await expect(user.words("struck")).toHaveCount(1);

  await user.open("play=aaffhhiikqwyyz&grid=QI&v=1");
  await user.doubleTap(user.button("Finish"), () => expect(user.the("result")).toBeVisible());
  await expect(user.the("result")).toContainText("short of the best");
  await expect(user.the("struck-row")).toBeHidden();
  await expect(user.laid()).toHaveText(["Q", "I"]);
});

test("a search that never ends leaves the page alive, and is cancelled once", async ({
  user,
  page,
}) => {
  await user.stallWorkers('data.question?.roll === "hiq"');
  await user.open("play=hiq&v=1");
  await user.press("Hint");
  await expect(user.the("progress")).toContainText("Searching");
  await user.type(2, 2, "qi");
  await expect(user.the("score")).toHaveText("7");
  await user.doubleTap(user.button("Cancel"), async () => {
    // Wherever the second tap lands in the bar, it is on the new button.
    const cover = "position: fixed; inset: auto 0 0; height: 200px";
    await user.button("Try again").evaluate((button, style) => {
      button.style.cssText = `${style}; width: 100%`;
    }, cover);
  });
  await expect(user.the("progress")).toContainText("cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await user.the("retry").evaluate((button) => (button.style.cssText = ""));
  await user.press("Try again");
  await expect(user.button("Cancel")).toBeVisible();

  await user.press("Solve");
  await user.the("letters").fill("hiq");
  await expect(user.button("Cancel")).toBeVisible();
  await user.the("letters").fill("qi");
  await expect(user.the("best-score")).toHaveText("11");
});
