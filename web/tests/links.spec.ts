import fs from "node:fs";
import path from "node:path";
import { root } from "../playwright.config.js";
import { expect, nativeScore, test } from "./support.js";

const roll = "abcghiilqrsuuz";

test("a friend's link is marked as theirs, and leaves my settings alone", async ({ user }) => {
  const mine = /common list · family-safe words only · no word twice/;
  await user.open();
  await user.solve("quizzes");
  await user.addWords("Strike", "qi, za");
  await user.choose(async (field) => {
    await field("Word list").selectOption("common");
    await field("No word twice").check();
  });
  const other = await user.newTab(`solve=${roll}&v=1`);
  await expect(user.the("letters")).toHaveValue("quizzes");
  await user.open(`solve=${roll}&v=1`);
  for (const tab of [user, other]) {
    await expect(tab.the("best-score")).toHaveText(nativeScore(roll));
    await expect(tab.the("origin")).toContainText("shared link");
    await expect(tab.the("caveats")).toBeHidden();
  }
  await other.addWords("Strike", "quiz");
  await expect(other.words("struck")).toHaveText(["QUIZ"]);

  await expect(user.words("struck")).toHaveText(["QUIZ"]);

  await user.press("Back to my game");
  const nextVisit = await user.newTab();
  for (const tab of [nextVisit, user]) {
    await expect(tab.the("origin")).toBeHidden();
    await expect(tab.the("letters")).toHaveValue("quizzes");
    await expect(tab.the("rules-summary")).toHaveText(mine);
    await expect(tab.words("struck")).toHaveText(["QI", "ZA"]);
  }
  await other.press("Make these mine");
  await other.press("Throw");
  await expect(other.words("struck")).toHaveText(["QI", "QUIZ", "ZA"]);
});

test("a link carries a roll or a grid, with all its rules", async ({ user }) => {
  const rules = "list=common&min-word=3&no-repeats=true&family-safe=true&struck=act&allow=tca";
  await user.open(`solve=cat*s&${rules}&require=cats&v=1`);
  expect(await user.link()).toBe(`solve=%3Facst&${rules}&require=cats&v=1`);
  await expect(user.the("letters")).toHaveValue("?acst");
  await user.press("Play this roll");
  await user.type(2, 2, "cart");
  const friend = await user.newTab(await user.link());
  await expect(friend.words("words")).toHaveText(["CArT"]);
  await expect(friend.the("score")).toHaveText("4");
  await expect(friend.words("struck")).toHaveText(["ACT"]);
  await expect(friend.words("required")).toHaveText(["CATS"]);
});

test("a blank is shared as a blank, even when it lies alone", async ({ user }) => {
  await user.open("play=a*&list=common&v=1");
  await user.tap(user.inTray("blank"));
  await user.tap(user.square(4, 4));
  await user.press("A");
  await user.open(await user.link());
  await expect(user.square(4, 4)).toHaveAccessibleName("blank as A");
});

test("the first release's links mean what they meant", async ({ user }) => {
  const meanings: [string, string, string[]][] = [
    [roll, "", []],
    ["tihs", "&min-word=4&struck=hits%2Cthis", ["--min-word", "4", "--ban", "hits,this"]],
    ["*fiqz", "&game=crossword-cubes-blanks&no-repeats=true", ["--no-repeats"]],
    [roll, "&list=common", ["--lexicon", "common"]],
    ["hiqv", "&use-all=false", []],
  ];
  for (const [letters, fields, options] of meanings) {
    await user.open(`solve=${letters}${fields}&v=1`);
    await expect(user.the("best-score"), fields).toHaveText(nativeScore(letters, ...options));
    await expect(user.the("rules-summary")).not.toContainText("family-safe");
  }
  await user.open("play=fhiiqs&grid=QI.%2FIF.&list=common&v=1");
  await expect(user.laid()).toHaveText(["Q", "I", "I", "F"]);
  await user.open("play=*iq&grid=qi&v=1");
  await expect(user.words("words")).toHaveText(["QI"]);
  await user.open("solve=qi&list=own&v=1");
  await expect(user.the("caveats")).toContainText("own word list");
  await expect(user.the("best-caption")).toContainText("the large list");
});

test("a link that is cut short anywhere after its roll opens, with a notice", async ({ user }) => {
  const link = "solve=cats&list=common&use-all=true&struck=act%2Ccast&v=1";
  for (const end of ["cats", "&li", "list=", "list=com", "all=t", "act%2", "cast&", "&v", "&v="]) {
    await user.open(link.slice(0, link.indexOf(end) + end.length));
    await expect(user.the("caveats"), end).toContainText("This link may be cut short");
    await expect(user.the("best-score")).toHaveText(/\d/);
  }
  await user.reload();
  await expect(user.the("caveats")).toContainText("This link may be cut short");
  await user.open(link);
  await expect(user.the("caveats")).toBeHidden();
});

test("punctuation after a link does no harm", async ({ user }) => {
  for (const end of [".", ")", ").", "]", ">", ",", "!", "?", '"', "”", "…"]) {
    await user.open(`solve=cats&list=common&v=1${end}`);
    await expect(user.the("letters"), end).toHaveValue("acst");
    for (const id of ["notice", "caveats"]) await expect(user.the(id), end).toBeHidden();
    await user.the("solve-throw").dispatchEvent("click");
  }
  await user.open("solve=cat?).");
  await expect(user.the("letters")).toHaveValue("?act");
});

test("the manual's example is a legal grid", async ({ user }) => {
  const manual = fs.readFileSync(path.join(root, "docs", "web.md"), "utf8");
  await user.open(/`#(play=[^`]+)`/.exec(manual)?.[1]);
  await expect(user.the("score-caption")).toContainText("Your score");
  await expect(user.words("words")).not.toHaveCount(0);
});

test("the sender is told that an own list does not travel", async ({ user }) => {
  await user.open("solve=cat&v=1");
  await user.choose(() => user.loadList("ours.txt", "cat\n"));
  expect(await user.link()).toContain("list=own");
  await expect(user.the("notice")).toContainText("ours.txt, does not travel with a link");
});

test("a bad link gets a message, and changes nothing", async ({ user, page }) => {
  const links = {
    hello: "no roll",
    "solve=": "the roll is empty",
    "solve=%E0%A4": "is not a letter",
    [`play=${"a".repeat(22)}`]: "at most",
    "solve=a&min-wrd=4&v=1": "unknown field “min-wrd”",
    "solve=a&v=1&lst=common": "unknown field “lst”",
    "solve=a&list=large&list=common&v=1": "“list” twice",
    "solve=a&play=a&v=1": "several rolls",
    "daily=2026-02-31&v=1": "daily",
    "solve=a&v=2": "another version",
    "solve=a&list=../x": "list",
    "solve=a&min-word=1": "min-word",
    "solve=a&use-all=maybe": "use-all",
    "solve=a&game=<img src=x>&v=1": "<img src=x>",
    "solve=a&struck=<i>&v=1": "<i>",
    "daily=2030-13-01": "daily",
    "play=at&grid=CAT": "its roll lacks",
    [`play=at&grid=A${".".repeat(99)}T`]: "larger than the board",
    [`solve=${" ".repeat(60_000)}a`]: "too long",
  };
  await user.open("play=it&grid=IT&list=common&v=1");
  for (const [link, message] of Object.entries(links)) {
    await user.open(link);
    await expect(user.the("notice")).toContainText("could not be opened");
    await expect(user.the("notice")).toContainText(message);
    await expect(page.locator("#notice-text *")).toHaveCount(0);
    await expect(user.the("score")).toHaveText("2");
  }
});

test("Share needs no list, and its notice covers nothing and goes @phone", async ({
  user,
  page,
}) => {
  await page.route("**/large.txt.gz", () => undefined);
  await page.goto("./#play=fhiiqs&grid=QI&v=1");
  await expect(user.the("progress")).toContainText("Loading the large list");
  expect(await user.link()).toBe("play=fhiiqs&grid=QI&v=1");
  await expect(user.the("notice")).toBeInViewport();
  for (const name of ["Clear", "Finish", "Share"]) await user.button(name).tap({ trial: true });
  await user.press("New throw");
  await expect(user.the("notice")).toBeHidden();
});

test("a link's game that was changed says so, and one press restores it", async ({ user }) => {
  const link = "solve=fhiiqs&v=1";
  await user.open(link);
  const score = await user.the("best-score").innerText();
  await expect(user.the("restore")).toBeHidden();
  await user.addWords("Strike", "qi");
  await user.press("Throw");
  await user.open(link);
  await expect(user.the("best-score")).not.toHaveText(score);
  await expect(user.the("origin")).toContainText("You have changed the shared game");
  await user.press("Play this roll");
  await expect(user.the("origin")).not.toContainText("sender");
  await user.press("Solve");
  await user.press("Restore the original");
  await expect(user.the("best-score")).toHaveText(score);
  await expect(user.the("origin")).toContainText("with its sender’s rules");
});

test("a grid of a Solve link that cannot be shown is told of", async ({ user }) => {
  // It is illegal, has other tiles, and is not the best.
  for (const grid of ["FSIH", "CAT", "FISH"]) {
    await user.open(`solve=fhiiqs&grid=${grid}&v=1`);
    await expect(user.the("not-shown")).toBeVisible();
    await user.open("solve=act&grid=CAT&v=1");
    await expect(user.the("table").locator(".grid")).toHaveAttribute("data-grid", "CAT");
    await expect(user.the("not-shown")).toBeHidden();
  }
});
