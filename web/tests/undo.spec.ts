import { expect, test } from "./support.js";

test("Undo brings back a whole game after a link, or other dice", async ({ user, page }) => {
  await page.clock.setFixedTime(Date.UTC(2030, 0));
  await user.play("aaffhhiikqwyyz");
  await user.the("timed").check();
  await page.clock.setFixedTime(Date.UTC(2030, 0) + 10_000);
  await user.type(4, 2, "qi");
  await user.press("Hint");
  const expectMyGame = async () => {
    await expect(user.the("game-name")).toHaveText("Crossword Cubes");
    await expect(user.dice()).toHaveCount(14);
    await expect(user.words("words")).toHaveText(["QI"]);
    await expect(user.the("clock")).toHaveText("2:50");
    await expect(user.the("hints")).toContainText("The best score is 110");
  };
  for (const mode of ["play", "solve"]) {
    await user.open(`${mode}=bfghlmnnoovz&game=qless&v=1`);
    await expect(user.the("game-name")).toHaveText("Q-Less");
    await user.press("Undo");
    await expectMyGame();
  }
  await user.choose((field) => field("Game").selectOption("qless"));
  await expect(user.dice()).toHaveCount(12);
  await expect(user.the("hints")).toBeHidden();
  await user.press("Undo");
  await expectMyGame();
  await user.press("New throw");
  await expect(user.dice()).toHaveCount(14);
});

test("Redo brings back a throw that Undo went past, even after a move", async ({ user, page }) => {
  await user.open("play=fhiiqs&grid=IF&list=common&v=1");
  await user.press("New throw");
  const thrown = await user.roll();
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["I", "F"]);
  await user.press("Redo");
  expect(await user.roll()).toBe(thrown);
  await user.press("Undo");
  await user.type(0, 0, "s");
  await user.reload();
  await page.keyboard.press("Control+y");
  expect(await user.roll()).toBe(thrown);
});

test("the focus survives Undo, and Ctrl+Z works with Caps Lock", async ({ user, page }) => {
  await user.open("play=characterization&list=common&v=1");
  await user.press("New throw");
  await user.inTray("\\w+").focus();
  await page.keyboard.press("Control+z");
  await expect(user.the("board").locator(":focus")).toHaveCount(1);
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

test("a long game from a link does not push out my own", async ({ user, page }) => {
  await user.play("fhiiqs");
  await user.type(4, 4, "qi");
  await user.open("play=at&v=1");
  await user.tap(user.square(2, 2));
  for (let moves = 0; moves < 110; moves += 2) {
    await page.keyboard.press("a");
    await page.keyboard.press("Backspace");
  }
  await user.press("Back to my game");
  await expect(user.words("words")).toHaveText(["QI"]);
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
  await user.stallWorkers('data.roll === "hiq"');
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
