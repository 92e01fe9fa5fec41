// Each game is a document: nothing that happens in one game, or in another tab, harms another.
import { expect, test } from "./support.js";

test("a game that is finished and left in another tab does not replace mine", async ({ user }) => {
  await user.play("aeirstn");
  await user.type(4, 2, "stain");
  const other = await user.newTab("play=act&grid=CAT&v=1");
  await other.press("Finish");
  await other.press("Throw again");
  await other.press("Finish");
  await expect(other.the("result")).toBeVisible();
  await expect(user.words("words")).toHaveText(["STAIN"]);
  await user.reload();
  await expect(user.words("words")).toHaveText(["STAIN"]);

  await other.press("Back to the shared game");
  await expect(other.the("result")).toContainText("Perfect");
  await other.resume(/AEINRST Your roll · 5 of 7 laid/);
  await other.type(5, 2, "e");
  await expect(user.laid()).toHaveCount(6);
});

test("Undo never leaves its game", async ({ user, page }) => {
  await user.play("fhiiqs");
  await user.type(4, 2, "qi");
  const other = await user.newTab("play=acts&v=1");
  await other.type(4, 2, "cat");
  await user.press("New throw");
  const thrown = await user.roll();
  await expect(user.button("Undo")).toBeDisabled();
  for (let i = 0; i < 5; ++i) await page.keyboard.press("Control+z");
  expect(await user.roll()).toBe(thrown);
  await expect(other.words("words")).toHaveText(["CAT"]);

  await user.press("Back to the last game");
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["Q"]);
  await user.press("Back to the last game");
  expect(await user.roll()).toBe(thrown);
});

test("the same link, or the record's roll, opens the same game again", async ({ user }) => {
  await user.open("play=acts&list=common&v=1");
  await user.type(4, 2, "cat");
  await user.press("New throw");
  await user.open("list=common&play=CATS&v=1");
  await expect(user.words("words")).toHaveText(["CAT"]);
  await user.open("play=acts&v=1");
  await expect(user.laid()).toHaveCount(0);

  const playRecord = async () => {
    await user.press("Record");
    await user.tap(user.the("results").getByRole("button", { name: "Play" }).first());
  };
  await playRecord();
  await user.type(4, 2, "qi");
  await user.press("New throw");
  await playRecord();
  await expect(user.words("words")).toHaveText(["QI"]);
});

test("today's throw remembers its hints and its finish", async ({ user, page }) => {
  await page.clock.setFixedTime(Date.UTC(2030, 0, 31, 12));
  await user.open();
  await user.press("Play");
  await user.press("Today’s throw");
  await user.type(4, 2, "a");
  await user.press("Undo");
  await user.hint();
  await user.hint();
  await user.press("Finish");
  for (let i = 0; i < 3; ++i) await page.keyboard.press("Control+z");
  await user.press("New throw");
  await user.press("Today’s throw");
  expect(await user.shared("Share my result")).toContain("of the best, 2 hints\n");
  await user.press("Keep trying");
  await user.press("Finish");
  expect(await user.shared("Share my result")).toContain("2 hints, after seeing the answer");
});

test("another roll keeps a strike, and drops a required word", async ({ user, page }) => {
  await user.open();
  await user.solve("hiqats");
  await user.addWords("Strike", "qi");
  await user.addWords("Require", "hats");
  await user.tap(user.the("letters"));
  await page.keyboard.type("quizx");
  await page.keyboard.press("Backspace");
  await expect(user.button("Undo")).toBeDisabled();
  await user.button("Undo").dispatchEvent("click");
  await expect(user.the("letters")).toHaveValue("quiz");
  await expect(user.words("struck")).toHaveText(["QI"]);
  await expect(user.the("required-row")).toBeHidden();
  await user.press("Back to the last roll");
  await expect(user.the("letters")).toHaveValue("hiqats");
  await expect(user.words("required")).toHaveText(["HATS"]);
});

test("Make these mine says what it did, and is undone", async ({ user }) => {
  await user.open();
  await user.addWords("Strike", "qi");
  await user.open("solve=quiz&list=common&v=1");
  await user.press("Make these mine");
  await expect(user.the("other-rules")).toContainText(
    "Your settings are now: Crossword Cubes, with the common list, QI struck. Family-safe is off.",
  );
  await expect(user.button("Make these mine")).toBeHidden();
  await user.reload();
  await user.press("Undo that");
  await expect(user.the("letters")).toHaveValue("iquz");
  await user.press("Throw");
  await expect(user.the("rules-summary")).toContainText("the large list · family-safe");
  await expect(user.words("struck")).toHaveText(["QI"]);
});

test("other dice within a link's game leave the settings alone", async ({ user }) => {
  await user.open("play=acts&grid=CAT&v=1");
  await user.choose(async (field) => {
    await field("Game").selectOption("qless");
    await expect(user.the("settings-scope")).toContainText("leave your settings as they are");
  });
  await expect(user.dice()).toHaveCount(12);
  await user.press("Back to the shared game");
  await expect(user.words("words")).toHaveText(["CAT"]);
  await user.press("New throw");
  await expect(user.dice()).toHaveCount(14);
});

test("on the record, the dialog changes the settings and no hidden game", async ({ user }) => {
  await user.open("solve=quiz&list=international&v=1");
  await user.press("Record");
  await user.press("Settings");
  await expect(user.the("list")).toHaveValue("large");
  await user.the("list").selectOption("common");
  await user.press("Done");
  await user.press("Solve");
  await expect(user.the("rules-summary")).toContainText("the international list");
  await user.press("Play");
  await expect(user.the("rules-summary")).toContainText("the common list");
});

test("the browser's Back and Forward go through views and games", async ({ user, page }) => {
  await user.play("fhiiqs");
  await user.type(4, 2, "qi");
  await user.press("New throw");
  const thrown = await user.roll();
  await user.open("play=act&v=1");
  await user.press("Record");
  await user.press("Settings");
  await page.goBack();
  await expect.poll(user.roll).toBe("ACT");
  await expect(user.the("settings")).toBeHidden();
  await user.reload();
  await page.goBack();
  await expect.poll(user.roll).toBe(thrown);
  await page.goBack();
  await expect(user.words("words")).toHaveText(["QI"]);
  await page.goBack();
  await expect(user.the("letters")).toBeVisible();
  for (let i = 0; i < 4; ++i) await page.goForward();
  await expect(user.the("record")).toBeVisible();
});

test("a link to Solve leads back to the game that it interrupted", async ({ user }) => {
  await user.play("fhiiqs");
  await user.type(4, 2, "qi");
  await user.open("solve=cat&v=1");
  await user.press("Back to my game");
  await expect(user.words("words")).toHaveText(["QI"]);
  await user.press("Solve");
  await expect(user.the("letters")).toHaveValue("fhiiqs");
});

test("a game is removed from the list, and put back @both", async ({ user }) => {
  await user.open("play=act&grid=CAT&v=1");
  await user.open("play=dgo&grid=DOG&v=1");
  await user.press("New throw");
  await user.press("Your games");
  for (const name of ["Remove ACT", "Remove DGO", "Put back ACT"]) await user.press(name);
  await user.reload();
  await user.press("Your games");
  await expect(user.the("games").locator("b")).toHaveText(["ACT"]);
});

test("many typed rolls push out each other, and no game that was played", async ({ user }) => {
  await user.open("play=act&grid=CAT&list=common&v=1");
  await user.press("Solve");
  await user.the("letters").evaluate((input: HTMLInputElement) => {
    for (let i = 0; i < 60; ++i) {
      input.value = `x${String.fromCharCode(97 + (i % 20), 97 + Math.floor(i / 20))}`;
      input.dispatchEvent(new Event("input"));
    }
  });
  await user.press("Your games");
  await expect(user.the("games-solve").locator("li")).toHaveCount(50);
  await expect(user.the("games-play").locator("b")).toHaveText(["ACT"]);
});
