import { expect, test } from "./support.js";

test("a reload loses nothing", async ({ user }) => {
  await user.open("play=fhiiqs&grid=IF&list=common&no-repeats=true&v=1");
  await user.type(0, 0, "s");
  await user.press("Hint");
  await expect(user.the("hints")).toBeVisible();
  const seen = () => user.page.getByRole("main").ariaSnapshot();
  const before = await seen();
  await user.reload();
  await expect.poll(seen).toBe(before);

  await user.press("Clear");
  await user.press("New throw");
  await user.reload();
  await user.press("Undo");
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["S", "I", "F"]);
  await expect(user.the("hints")).toBeVisible();
});

test("an idle or reloaded tab never overwrites newer work", async ({ user, context }) => {
  await context.clock.setFixedTime(Date.UTC(2030, 0));
  await user.play("fhiiqs");
  await user.choose(() => user.loadList("first.txt", "if\nqi\n"));
  await user.the("timed").check();
  const idle = await user.newTab();
  // This one hears nothing from other tabs, like one that the browser has frozen.
  await context.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  const frozen = await user.newTab();

  await user.the("timed").uncheck();
  await user.type(4, 4, "fish");
  await user.addWords("Strike", "qi");
  await user.choose(() => user.loadList("second.txt", "fish\nhi\nis\n"));
  await context.clock.setFixedTime(Date.UTC(2030, 1));
  await expect(idle.the("rules-summary")).toContainText("3 words in second.txt");
  await idle.reload();
  await frozen.press("Play");
  await user.reload();
  for (const tab of [user, idle, frozen, await user.newTab()]) {
    await expect(tab.words("words")).toHaveText(["FISH"]);
    await expect(tab.words("struck")).toHaveText(["QI"]);
    await expect(tab.the("rules-summary")).toContainText("3 words in second.txt");
    await expect(tab.the("score-caption")).toHaveText("Your score, with second.txt");
  }
});

test("my game and a friend's are played in two tabs, and both are kept", async ({ user }) => {
  await user.play("fhiiqs");
  const friends = await user.newTab("play=acts&v=1");
  await friends.type(4, 2, "cat");
  await user.type(4, 2, "qi");
  await friends.page.keyboard.type("s");
  await expect(friends.words("words")).toHaveText(["CATS"]);
  await user.reload();
  await expect(user.words("words")).toHaveText(["QI"]);
  const next = await user.newTab();
  await expect(next.words("words")).toHaveText(["CATS"]);
  await next.press("Back to my game");
  await expect(next.words("words")).toHaveText(["QI"]);
});

test("what the first release stored opens whole", async ({ user, page }) => {
  const die = (face: string, column?: number, letter = face) => ({
    face,
    letter,
    cell: column === undefined ? null : { row: 24, column },
  });
  const round = { corner: { row: 20, column: -3 }, deadline: null, hints: 0, finished: false };
  const dice = [die("*", 1, "o"), die("v"), die("z", 0), die("z", 2)];
  const stored = {
    format: 1,
    mode: "play",
    theme: "dark",
    rules: {
      game: "crossword-cubes",
      minWord: 3,
      useAll: false,
      noRepeats: true,
      struck: "cat,qi",
    },
    list: "own",
    ownList: "ours.txt",
    letters: "zzzv",
    thrown: false,
    timed: true,
    round: { ...round, dice, deadline: Date.UTC(2030, 0) + 65_000, hints: 1 },
    earlier: [
      { ...round, dice: [die("a", 0), die("t", 1)] },
      { ...round, dice: [...dice.slice(0, 3), die("z")] },
    ],
  };
  await page.clock.setFixedTime(Date.UTC(2030, 0));
  await page.goto("SCOWL-NOTICE.txt");
  await page.evaluate(async (text) => {
    localStorage.setItem("cubes", text);
    const opening = indexedDB.open("cubes", 1);
    opening.onupgradeneeded = () => {
      const bytes = new TextEncoder().encode("zzzv\nzoz\ncat\n").buffer;
      opening.result.createObjectStore("files").put({ name: "ours.txt", bytes }, "words");
    };
    await new Promise((done) => (opening.onsuccess = done));
  }, JSON.stringify(stored));

  await user.open();
  await expect(user.square(4, 4)).toHaveAccessibleName("blank as O");
  await expect(user.words("words")).toHaveText(["ZoZ"]);
  await expect(user.the("clock")).toHaveText("1:05");
  await expect(user.the("hints")).toContainText("The best score is 24");
  await expect(user.words("struck")).toHaveText(["CAT", "QI"]);
  const rules = "3 words in ours.txt · words of 3 letters or more · no word twice";
  await expect(user.the("rules-summary")).toHaveText(rules);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await user.press("Undo");
  await expect(user.the("clock")).toHaveText("1:05");
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["A", "T"]);
  await user.press("Solve");
  await user.reload();
  await expect(user.the("best-score")).toHaveText("34");
});

test("damaged storage is survived", async ({ user, page }) => {
  await user.open("solve=at&list=common&v=1");
  await page.goto("SCOWL-NOTICE.txt");
  await page.evaluate(() => {
    const kept = localStorage.getItem("cubes") ?? "";
    sessionStorage.setItem("cubes", kept.slice(0, -9));
    localStorage.setItem("cubes", kept.replaceAll("crossword-cubes", "chess"));
  });
  await user.open();
  await expect(user.the("letters")).toHaveValue(/^[a-z]{14}$/);
  await expect(user.the("answer")).toBeVisible();
});

const refusals = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      Object.defineProperty(window, name, { get });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota is exceeded", "QuotaExceededError");
    };
  },
};
for (const [how, refuse] of Object.entries(refusals)) {
  test(`with the storage ${how}, the page works and says what it cannot keep`, async ({ user }) => {
    await user.page.addInitScript(refuse);
    await user.open("play=zzzv&list=common&v=1");
    await expect(user.the("unsaved")).toContainText("will not be kept");
    await user.choose(async () => {
      await user.loadList("ours.txt", "zzzv\ncat\n");
      await expect(user.the("file-notes")).toContainText("will not keep it");
    });
    await user.type(4, 2, "zzzv");
    await expect(user.the("score")).toHaveText("34");
    await user.press("Undo");
    await expect(user.laid()).toHaveCount(3);
  });
}
