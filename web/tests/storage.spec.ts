import { expect, test, type User } from "./support.js";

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
  await user.press("Back to the shared game");
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["S", "I", "F"]);
  await user.press("Your games");
  await expect(user.the("games")).toContainText("1 hint");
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
  await expect(frozen.the("clock")).toBeHidden();
  await frozen.button("Play").press("Enter");
  await user.reload();
  for (const [name, tab] of Object.entries({ user, idle, frozen, next: await user.newTab() })) {
    await expect(tab.words("words"), name).toHaveText(["FISH"]);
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

/** Changes each of the page's records in localStorage, and gives their new texts. */
async function spoil({ page }: User, from: string, to: string): Promise<string[]> {
  await page.goto("SCOWL-NOTICE.txt");
  return page.evaluate(
    ({ from, to }) =>
      Object.entries<string>(localStorage).flatMap(([key, text]) => {
        localStorage.setItem(key, text.replace(from, to));
        return text.includes(from) ? text.replace(from, to) : [];
      }),
    { from, to },
  );
}

const storedTexts = ({ page }: User) => page.evaluate(() => Object.values<string>(localStorage));

async function playWithOwnWords(user: User): Promise<void> {
  await user.play("acts");
  await user.choose(() => user.loadList("ours.txt", "cat\ncats\n"));
  await user.addWords("Strike", "qi");
  await user.type(4, 2, "cat");
}

test("one bad step costs nothing else, and its record is set aside", async ({ user }) => {
  await playWithOwnWords(user);
  const spoilt = await spoil(user, '[[1,0,-2,"c"]]', '[[1,0,-2,"c"],null]');
  expect(spoilt).toHaveLength(1);
  await user.open();
  await expect(user.the("trouble")).toContainText("damaged");
  await expect(user.words("words")).toHaveText(["CAT"]);
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["C", "A"]);
  await user.press("New throw");
  await expect(user.words("struck")).toHaveText(["QI"]);
  await expect(user.the("rules-summary")).toContainText("ours.txt");
  expect(await storedTexts(user)).toEqual(expect.arrayContaining(spoilt));
});

test("what a newer page stored is never overwritten", async ({ user }) => {
  await playWithOwnWords(user);
  const newer = await spoil(user, '"format":3', '"format":4');
  await user.open();
  await expect(user.the("trouble")).toContainText("A newer version");
  await user.type(4, 5, "s");
  await user.addWords("Strike", "za");
  await expect(user.words("words")).toHaveText(["CATS"]);
  expect((await storedTexts(user)).sort()).toEqual(newer.sort());
});

test("records that are cut short, or name an unknown game, are survived", async ({ user }) => {
  await user.play("acts");
  for (const [from, to] of [
    ["crossword-cubes", "chess"],
    ["}", ""],
  ] as const) {
    await spoil(user, from, to);
    const next = await user.newTab();
    await expect(next.the("trouble")).toContainText("damaged");
    await next.press("Solve");
    await expect(next.the("answer")).toBeVisible();
  }
});

test("two copies of the site on one origin keep apart", async ({ user, page, context }) => {
  await context.route("**/copy/**", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace("/copy/", "/") });
    await route.fulfill({ response });
  });
  await user.play("acts");
  await user.addWords("Strike", "qi");
  await user.type(4, 2, "cat");
  await page.goto("copy/");
  await expect(user.the("letters")).toHaveValue(/^[a-z]{14}$/);
  await user.addWords("Strike", "za");
  await expect(user.words("struck")).toHaveText(["ZA"]);
  await user.open();
  await expect(user.words("words")).toHaveText(["CAT"]);
  await user.press("New throw");
  await expect(user.words("struck")).toHaveText(["QI"]);
});

test("the browser is asked to keep the storage once there is work in it", async ({
  user,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.title = "asked")));
  });
  await user.open("play=act&v=1");
  await expect(page).toHaveTitle("Crossword Cubes");
  await user.press("Finish");
  await expect(page).toHaveTitle("asked");
});

test("where room is short, older games give up their steps to undo", async ({ user, page }) => {
  await user.open("play=characterization&list=common&v=1");
  await page.keyboard.type("characterization");
  await user.open("play=act&list=common&v=1");
  await page.evaluate(() => {
    for (let size = 2 ** 23, n = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${n++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.keyboard.type("cat");
  await expect(user.the("trouble")).toBeHidden();
  const next = await user.newTab();
  await expect(next.words("words")).toHaveText(["CAT"]);
  await next.resume(/16 of 16 laid/);
  await expect(next.button("Undo")).toBeDisabled();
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
    await expect(user.the("trouble")).toContainText("will not be kept");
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
