// What earlier versions stored. The files in stored/ were taken from their pages, after real play.
import fs from "node:fs";
import { expect, test, type User } from "./support.js";

interface Captured {
  time: number;
  localStorage: object;
  /** The sessionStorage of a second tab. */
  otherTab: object;
  files: Record<string, { bytes: string }>;
}

const captured = (format: number) =>
  JSON.parse(
    fs.readFileSync(new URL(`stored/format-${format}.json`, import.meta.url), "utf8"),
  ) as Captured;

/** Puts the state into the browser, with `text` in place of what localStorage held. */
async function restore({ page }: User, state: Captured, text = JSON.stringify(state.localStorage)) {
  await page.context().clock.setFixedTime(state.time);
  await page.goto("SCOWL-NOTICE.txt");
  await page.evaluate(
    async ({ text, files }) => {
      localStorage.setItem("cubes", text);
      const opening = indexedDB.open("cubes", 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files");
        for (const [id, file] of Object.entries(files)) {
          store.put({ ...file, bytes: new TextEncoder().encode(file.bytes).buffer }, id);
        }
      };
      await new Promise((done) => (opening.onsuccess = done));
    },
    { text, files: state.files },
  );
}

async function openOtherTab(user: User, { otherTab }: Captured): Promise<void> {
  await user.page.goto("SCOWL-NOTICE.txt");
  await user.page.evaluate((text) => {
    sessionStorage.clear();
    sessionStorage.setItem("cubes", text);
  }, JSON.stringify(otherTab));
  await user.open();
}

const oldText = ({ page }: User) => page.evaluate(() => localStorage.getItem("cubes"));

test("format 1 opens whole, with each tab's game", async ({ user, page }) => {
  await restore(user, captured(1));
  await user.open();
  await expect(user.square(4, 2)).toHaveAccessibleName(/^blank as O/);
  await expect(user.laid()).toHaveText(["Z", "Z", "O"]);
  await expect(user.the("score")).toHaveText("6");
  await expect(user.the("clock")).toHaveText("1:05");
  await expect(user.the("hints")).toContainText("The best score is 24, with 1 word.");
  await expect(user.words("struck")).toHaveText(["QI"]);
  const rules = "4 words in ours.txt · words of 3 letters or more · no word twice";
  await expect(user.the("rules-summary")).toHaveText(rules);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(user.the("trouble")).toBeHidden();
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["Z", "O"]);
  await user.resume(/ACST .*finished · 4 of 4/);
  await expect(user.words("words")).toHaveText(["CATS"]);
  await user.press("Solve");
  await expect(user.the("letters")).toHaveValue("zz?v");

  await openOtherTab(user, captured(1));
  await expect(user.laid()).toHaveText(["Z", "O", "V"]);
  await user.resume(/\?VZZ .*2 of 4 laid · 1 hint/);
  await user.press("Redo");
  await expect(user.laid()).toHaveText(["Z", "Z", "O"]);
});

test("format 2 opens whole, and its links, record and day find their games", async ({ user }) => {
  const state = captured(2);
  await restore(user, state);
  await user.open();
  await expect(user.square(3, 3)).toHaveAccessibleName("blank as O");
  await expect(user.words("words")).toHaveText(["ZoZ"]);
  await expect(user.the("clock")).toHaveText("1:05");
  await expect(user.the("hints")).toContainText("The best score is 24, with 1 word.");
  await expect(user.the("rules-summary")).toContainText("in ours.txt · family-safe");
  await expect(user.words("struck")).toHaveText(["ZA"]);
  await expect(user.words("allowed")).toHaveText(["ZIBQ"]);
  await expect(user.the("trouble")).toBeHidden();
  await user.press("Undo");
  await expect(user.laid()).toHaveText(["Z", "O"]);

  await user.resume(/FHIIQS .*finished/);
  await expect(user.words("words")).toHaveText(["FISH"]);
  await user.open("play=acts&grid=AT&list=common&v=1");
  await expect(user.words("words")).toHaveText(["CAT"]);
  await expect(user.the("hints")).toBeVisible();
  await user.press("Today’s throw");
  expect(await user.shared("Share my result")).toContain("2 hints");
  // Its record's roll is no longer the record, but the game is still there.
  await user.resume(/^AFFHHIIIKQWYYZ/);
  await expect(user.words("words")).toHaveText(["QI"]);
  await user.press("Solve");
  await expect(user.the("letters")).toHaveValue("zz?v");

  // The other tab's older state shows its own game, and takes back nothing that was done since.
  await openOtherTab(user, state);
  await expect(user.words("words")).toHaveText(["DOG"]);
  await user.resume(/\?VZZ .*2 of 4 laid · 1 hint/);
  expect(await oldText(user)).toBe(JSON.stringify(state.localStorage));
});

test("moves that an open tab of the older page made after the migration are kept", async ({
  user,
}) => {
  const state = captured(2);
  await restore(user, state);
  await user.open();
  const later = JSON.stringify({ ...state.localStorage, changed: state.time + 1000 });
  const otherTab = JSON.parse(later.replaceAll('"letter":"o"', '"letter":"u"')) as object;
  await openOtherTab(user, { ...state, otherTab });
  await user.press("Your games");
  await expect(user.the("games-play").getByText("?VZZ")).toHaveCount(2);
  await expect(user.the("games-play").getByText("FHIIQS")).toHaveCount(1);
});

for (const format of [1, 2]) {
  test(`one bad step in format ${format} costs nothing else`, async ({ user }) => {
    const state = captured(format);
    const text = JSON.stringify(state.localStorage).replace('"finished":true', '"finished":[]');
    await restore(user, state, text);
    await user.open();
    await expect(user.the("trouble")).toContainText("damaged");
    await expect(user.laid()).toHaveCount(3);
    await expect(user.words("struck")).toHaveCount(1);
    await expect(user.the("rules-summary")).toContainText("words in ours.txt");
    await user.press("Clear");
    expect(await oldText(user)).toBe(text);
  });
}

test("an old key that cannot be read is left as it is", async ({ user }) => {
  for (const [text, message] of [
    ['{"format":9,"games":[]}', "A newer version"],
    ['{"format":2,"changed":1', "damaged"],
  ] as const) {
    await restore(user, captured(2), text);
    await user.open();
    await expect(user.the("trouble")).toContainText(message);
    await user.press("Throw");
    expect(await oldText(user)).toBe(text);
  }
});
