import { centreOf, expect, test } from "./support.js";

const roll = "play=fhiiqs&v=1";

test("dice are laid by tap, and scored as they go @both", async ({ user }) => {
  await user.open(roll);
  await expect(user.the("score")).toHaveText("−21");
  await user.tap(user.inTray("Q"));
  await user.tap(user.square(4, 4));
  await expect(user.the("score-caption")).toHaveText("Your score, with the large list");
  await expect(user.the("laid")).toBeHidden();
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
  await expect(user.square(6, 6)).toHaveAccessibleName("I, worth 1, not joined to the rest");
  await expect(user.the("board").locator(".stray")).toHaveCount(1);
  await user.tap(user.square(6, 6));
  await user.tap(user.the("tray"));
  await expect(user.square(6, 6)).toHaveAccessibleName("empty");
});

test("dice are dragged on, swapped and dragged off @both", async ({ user }) => {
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
  await keys(...Array<string>(7).fill("Tab"));
  await keys("q", "i", "z");
  await expect(user.the("score-caption")).toHaveText("There is no Z in the tray.");
  await keys("ArrowLeft", "Space", "i", "f", "h", "Backspace", "s");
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

test("the board stays still at its edge until more room is asked for @phone", async ({ user }) => {
  await user.open(roll);
  const place = await centreOf(user.square(0, 0));
  await user.tap(user.inTray("I"));
  await user.tap(user.square(0, 0));
  await user.drag(user.inTray("F"), user.square(0, 1));
  await expect(user.square(0, 0)).toHaveAccessibleName("I, worth 1");
  expect(await centreOf(user.square(0, 0))).toEqual(place);
  await user.press("More room");
  await expect(user.square(3, 3)).toHaveAccessibleName("I, worth 1");
  await expect(user.button("More room")).toBeHidden();
});

test("the cursor goes on past the board's edge", async ({ user, page }) => {
  await user.open(roll);
  await user.type(0, 0, "i");
  for (const key of ["ArrowLeft", "ArrowLeft", "q"]) await page.keyboard.press(key);
  await expect(user.words("words")).toHaveText(["QI"]);
});

test("Q-Less counts dice, and a roll without a solution says so", async ({ user }) => {
  await user.open("play=bfghlmnnoovz&game=qless");
  await user.hint();
  await expect(user.the("hints")).toContainText("No grid uses all these dice");
  await user.type(4, 2, "f");
  await expect(user.the("score")).toHaveText("1 of 12");
  await expect(user.the("score-caption")).toHaveText("Dice placed, with the large list");
});

test("a blank takes a letter, and can take another @both", async ({ user }) => {
  await user.open("play=q*");
  await user.drag(user.inTray("Q"), user.square(4, 4));
  await user.drag(user.inTray("blank"), user.square(4, 5));
  await user.press("Z");
  await expect(user.the("faults")).toContainText("QZ is not in");
  await user.tap(user.square(4, 5));
  await user.tap(user.square(4, 5));
  await user.press("I");
  await expect(user.square(4, 5)).toHaveAccessibleName("blank as I");
  await expect(user.the("score")).toHaveText("10");
});

test("the end shows the optimum", async ({ user }) => {
  await user.open("play=hiiq&grid=HI");
  await user.press("Finish");
  await expect(user.the("result").locator(".bar")).toHaveText(["You−6", "Best27"]);
  await expect(user.the("result")).toContainText("33 points short");
  await expect(user.the("result").locator("h3:text('The best grid') + * .die")).toHaveCount(4);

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

test("a result is shared in whole per cents, and the day says when it changes", async ({
  user,
  page,
}) => {
  const zone = await page.context().newCDPSession(page);
  await zone.send("Emulation.setTimezoneOverride", { timezoneId: "Pacific/Auckland" });
  await page.clock.setFixedTime(Date.UTC(2030, 0, 31, 12));
  await user.open("daily=2030-01-31&v=1");
  await expect(user.the("origin")).toContainText("The next comes at 13:00.");
  // The dice are AAAFHJLNSTUVYZ. The first two words cross for 50, and the other two for 29.
  await user.choose(() => user.loadList("ours.txt", "zfhvyj\njaaalnstu\nzfhyja\nalnst\n"));
  await user.type(2, 0, "zfhyja");
  for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
  await page.keyboard.type("alnst");
  await user.press("Finish");
  await expect(user.the("result").locator(".bar")).toHaveText(["You29", "Best50"]);
  expect(await user.shared("Share my result")).toContain("58% of the best");
});

test("typing goes to the board after any throw", async ({ user, page }) => {
  await user.open("play=iq&grid=QI&v=1");
  await user.press("Finish");
  for (const name of ["Throw again", "New throw", "Today’s throw"]) {
    await user.press(name);
    await page.keyboard.type((await user.roll()).charAt(0));
    await expect(user.laid(), name).toHaveCount(1);
  }
});

test("holding an arrow leaves the dice in view, and as large as they were", async ({
  user,
  page,
}) => {
  await user.open(roll);
  await user.type(4, 4, "qi");
  const size = () => user.square(0, 0).evaluate((square) => square.clientWidth);
  const before = await size();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft"]) {
    for (let i = 0; i < 35; ++i) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await size()).toBe(before);
    await expect(user.laid()).toHaveText(["Q", "I"]);
  }
});

test("a key lays one die, also when the board grows for it", async ({ user }) => {
  await user.open("play=aabbccddeeffgghhiijj&v=1");
  await user.type(3, 0, "abcdefghij");
  await expect(user.laid()).toHaveText(Array.from("ABCDEFGHIJ"));
});
