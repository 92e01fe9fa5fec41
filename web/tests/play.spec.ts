import { expect, test } from "./support.js";

const roll = "play=fhiiqs";

test("dice are laid by tap, and scored as they go", async ({ user }) => {
  await user.open(roll);
  await expect(user.the("score")).toHaveText("−21");
  await user.tap(user.inTray("Q"));
  await user.tap(user.square(4, 4));
  await user.tap(user.inTray("F"));
  await user.tap(user.square(4, 5));
  await expect(user.the("faults")).toHaveText("QF is not in the word list.");
  await expect(user.square(4, 5)).toHaveAccessibleName("F, worth 4, in an illegal word");

  await user.tap(user.inTray("I"));
  await user.tap(user.square(4, 5));
  await expect(user.the("score")).toHaveText("1");
  await expect(user.the("board").locator(".illegal")).toHaveCount(0);
  await expect(user.inTray("F")).toBeVisible();

  await user.tap(user.square(4, 5));
  await user.tap(user.square(6, 6));
  await expect(user.the("faults")).toContainText("not all connected");
  await user.tap(user.square(6, 6));
  await user.tap(user.the("tray"));
  await expect(user.square(6, 6)).toHaveAccessibleName("empty");
});

test("dice are dragged on, swapped and dragged off", async ({ user }) => {
  await user.open(roll);
  await user.drag(user.inTray("I"), user.square(3, 3));
  await user.drag(user.inTray("Q"), user.square(4, 3));
  await expect(user.words("words")).toHaveText(["IQ"]);
  await user.drag(user.square(4, 3), user.square(3, 3));
  await expect(user.words("words")).toHaveText(["QI"]);
  await expect(user.the("board").locator("[aria-selected=true]")).toHaveCount(0);
  await user.drag(user.square(3, 3), user.the("tray"));
  await expect(user.inTray("Q")).toBeVisible();
});

test("a round is played by keyboard alone", async ({ user, page }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await user.open(roll);
  await keys(...Array<string>(5).fill("Tab"));
  await keys("q", "i", "z", "ArrowLeft", "Space", "i", "f", "h", "Backspace", "s");
  await expect(user.words("words")).toHaveText(["QI", "IFS"]);
  await keys("ArrowUp", "ArrowRight", "Tab", "Enter", "Enter");
  await expect(user.words("words")).toHaveText(["QI", "SH", "IFS"]);
  await keys("Enter", "ArrowUp", "Enter");
  await expect(user.words("words")).toHaveText(["QI", "FH", "IFS"]);
  await keys("Control+z", "ArrowLeft", "ArrowLeft", "i");
  await expect(user.words("words")).toHaveText(["QI", "IF", "SH", "QI", "IFS"]);
  await expect(user.the("score")).toHaveText("38");
});

test("the board grows with the longest word", async ({ user, page }) => {
  await user.open("play=characterization");
  await user.tap(user.square(0, 8));
  await page.keyboard.type("characterization");
  await expect(user.the("score")).toHaveText("32");
  await expect(user.the("board").locator(".die").last()).toBeInViewport({ ratio: 1 });
});

test("a blank takes a letter, and can take another", async ({ user }) => {
  await user.open("play=q*");
  await user.drag(user.inTray("Q"), user.square(4, 4));
  await user.drag(user.inTray("blank"), user.square(4, 5));
  await user.press("Z");
  await expect(user.the("faults")).toContainText("Qz is not in");
  await user.tap(user.square(4, 5));
  await user.tap(user.square(4, 5));
  await user.press("I");
  await expect(user.square(4, 5)).toHaveAccessibleName("blank as I");
  await expect(user.the("score")).toHaveText("10");
});

test("hints give away more and more, and the end shows the optimum", async ({ user }) => {
  await user.open("play=hiiq&grid=HI");
  await user.press("Hint");
  await expect(user.the("hints")).toHaveText("The best score is 27, with 3 words.");
  await user.press("Hint");
  await expect(user.the("hints")).toContainText("Try QI.");
  await user.press("Finish");
  await expect(user.the("result").locator(".bar")).toHaveText(["You−6", "Best27"]);
  await expect(user.the("result")).toContainText("33 points short");
  await expect(user.the("result").locator(".die")).toHaveCount(4);

  await user.open("play=iq&grid=QI");
  await user.press("Finish");
  await expect(user.the("result")).toContainText("Perfect");
  await user.open("play=iq&grid=IQ");
  await user.press("Finish");
  await expect(user.the("result").locator(".bar")).toHaveText(["You–", "Best11"]);
  await user.open("play=act&grid=CAT&game=qless");
  await expect(user.the("score")).toHaveText("3 of 3");
  await user.press("Finish");
  await expect(user.the("result")).toContainText("You solved it");
});

test("the timer runs over a reload, and ends the round", async ({ user, page }) => {
  const start = Date.UTC(2030, 0);
  await page.clock.setFixedTime(start);
  await user.open(`${roll}&grid=QI`);
  await expect(user.the("clock")).toBeHidden();
  await user.the("timed").check();
  await expect(user.the("clock")).toHaveText("3:00");
  await page.clock.setFixedTime(start + 115_000);
  await user.reload();
  await expect(user.the("clock")).toHaveText("1:05");
  await page.clock.setFixedTime(start + 180_000);
  await expect(user.the("result")).toContainText("short of the best");
  await user.the("board").locator("[tabindex='0']").press("f");
  await expect(user.the("board").locator(".die")).toHaveCount(2);
  await user.press("Throw again");
  await expect(user.the("clock")).toHaveText("3:00");
  await expect(user.the("tray").getByRole("button")).toHaveCount(14);
});

test("a reload loses nothing, and a throw or a clearing is undone", async ({ user, page }) => {
  await user.open(`${roll}&grid=QI&list=common&no-repeats=true`);
  await user.square(0, 0).click();
  await page.keyboard.type("s");
  await user.press("Hint");
  await expect(user.the("hints")).toBeVisible();
  const before = await user.the("play").ariaSnapshot();
  const seen = async () => (await user.the("play").innerText()).replace(/\s+/g, " ");
  const text = await seen();
  await user.reload();
  await expect.poll(seen).toBe(text);
  expect(await user.the("play").ariaSnapshot()).toBe(before);

  await user.press("Clear");
  await user.press("New throw");
  await user.reload();
  await user.press("Undo");
  await user.press("Undo");
  await expect.poll(seen).toBe(text);
});
