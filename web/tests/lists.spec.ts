import fs from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, native, nativeScore, test } from "./support.js";

test("a file is asked about before it is used, and lists are kept and removed", async ({
  user,
}) => {
  await user.open();
  await user.solve("zzzv");
  await user.choose(async () => {
    await user.loadList("ours.txt", "zzzv\ncat\ndog\n");
    await user.offerList("stock.csv", "item,count\nbolts,4\nnuts,17\n");
    await expect(user.the("offer")).toContainText("stock.csv holds 2 words, such as BOLTS, NUTS");
    await expect(user.the("best-score")).toHaveText("34");
    await user.press("Discard it");
    await expect(user.the("own-lists").locator("li")).toHaveCount(1);
    await user.loadList("theirs.txt", "zzz\nvv\n");
  });
  await expect(user.the("best-score")).toHaveText("26");
  await user.reload();
  await user.choose((field) => field("Word list").selectOption({ label: "ours.txt" }));
  await expect(user.the("best-score")).toHaveText("34");
  await user.open("solve=dog&list=own&v=1");
  await expect(user.the("caveats")).toContainText("Here it is scored with ours.txt");
  await user.press("Back to my game");

  await user.choose(() => user.press("Remove ours.txt"));
  await user.reload();
  await expect(user.the("best-caption")).toContainText("the large list");
  await expect(user.the("own-options").locator("option")).toHaveText(["theirs.txt"]);
  await user.choose(() => user.press("Put back ours.txt"));
  await expect(user.the("best-caption")).toContainText("the large list");
  await user.choose((field) => field("Word list").selectOption({ label: "ours.txt" }));
  await expect(user.the("best-score")).toHaveText("34");
  await user.choose(async () => {
    await user.press("Remove ours.txt");
    await user.press("Delete for good ours.txt");
  });
  await expect(user.the("own-lists").locator("li")).toHaveText([/theirs.txt/]);
});

test("a list that is chosen while a long file is read stays chosen", async ({ user, page }) => {
  await user.stallWorkers('data.name === "huge.txt"');
  await user.open("solve=qi&v=1");
  await user.choose(async (field) => {
    await user.offerList("huge.txt", "qi\n");
    await expect(user.the("file-notes")).toHaveText("Reading huge.txt…");
    await field("Word list").selectOption("common");
    await expect(user.the("file-notes")).toBeEmpty();
  });
  await expect(user.the("best-caption")).toContainText("the common list");
  // Only the solver's is left, so nothing can come of the file.
  await expect.poll(() => page.workers().length).toBe(1);
});

test("files are decoded, shown as text, and refused in a player's words", async ({
  user,
  page,
}, info) => {
  await user.open("solve=zzzv&list=common&v=1");
  await user.press("Settings");
  await user.offerList("empty.txt", "");
  await expect(user.the("offer-text")).toContainText("empty.txt: the word list is empty");
  await user.offerList("photo.jpg", Buffer.from("ffd8ffe000104a46494600010100004800", "hex"));
  await expect(user.the("offer-text")).toHaveText(/^photo.jpg.*: it is not a text file/);

  const words = "zzzv\r\ncat\r\ndog\r\n<b>x</b>\r\ncafe\u0301\r\n";
  const utf16 = Buffer.from(`\ufeff${words}`, "utf16le");
  const latin1 = Buffer.from(words.normalize(), "latin1");
  const forms = [`\ufeff${words}`, utf16, Buffer.from(utf16).swap16(), latin1];
  for (const [i, content] of forms.entries()) {
    await user.offerList(`<img src=x>${i}.txt`, content);
    await expect(user.the("offer")).toContainText(`<img src=x>${i}.txt holds 3 words`);
    await expect(user.the("file-notes")).toContainText("<b>x</b>");
    await expect(page.locator("img[src=x], #file-notes b")).toHaveCount(0);
  }

  const compiled = info.outputPath("words.bin");
  native("cubes-dict", ["--words", "-", "--out", compiled], "zzzv\ncat\n");
  await user.the("file").setInputFiles(compiled);
  await expect(user.the("offer")).toContainText("words.bin holds 2 words");
});

test("the words' column is picked from a preview of the file @both", async ({ user, page }) => {
  await user.open("solve=hund&list=common&v=1");
  await user.choose(async (field) => {
    await user.offerList("clues.csv", 'clue,answer\n"Small, furry pet",cat\nSharp tool,axe\n');
    await expect(user.the("offer")).toContainText("holds 2 words, such as AXE, CAT");
    await expect(field("answer")).toBeChecked();
    await expect(user.the("preview").locator("td").first()).toHaveText("Small, furry pet");
    await expect(user.the("encoding-choice")).toBeHidden();

    await user.offerList("both.json", '{"words": ["cat", "dog"], "banned": ["run"]}');
    await field("Only “").check();
    await expect(user.the("offer")).toContainText("holds 2 words");
    await expect(field("Only “words”")).toBeChecked();

    await user.offerList("pairs.csv", "english,german\ndog,hund\ncat,katze\n");
    await expect(user.the("offer-text")).toHaveText(/not clear which[^-]*$/);
    await expect(user.button("Use this list")).toBeDisabled();
    await field("All of them").check();
    await expect(user.the("offer")).toContainText("holds 6 words");
    await field("Column 2").check();
    await expect(user.the("offer")).toContainText("holds 3 words");
    await field("The first row is a heading").check();
    await expect(user.the("offer")).toContainText("holds 2 words, such as HUND, KATZE");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await user.press("Use this list");
    await expect(user.the("file-notes")).toContainText("in use");
  });
  await expect(user.words("best-words")).toHaveText(["HUND"]);
});

/** Runs JavaScript on `files`, the page's store in IndexedDB, for each `key` in it. */
const editStore = (page: Page, script: string) =>
  page.evaluate(`new Promise((done) => {
    indexedDB.open("cubes").onsuccess = ({ target }) => {
      const files = target.result.transaction("files", "readwrite").objectStore("files");
      files.getAllKeys().onsuccess = ({ target }) => { for (const key of target.result) { ${script} } };
      files.transaction.oncomplete = done;
    };
  })`);

const dropCompiled = 'if (key.startsWith("compiled")) files.delete(key);';

test("a first row that is said to be a heading is left out, whatever it holds", async ({
  user,
  page,
}) => {
  await user.open();
  await user.solve("name");
  await user.choose(async (field) => {
    await user.offerList("pairs.csv", "Vocabulary\nname,name\ndog,hund\ncat,katze\n");
    await field("Column 2").check();
    await field("The first row is a heading").check();
    await expect(user.the("offer")).toContainText("holds 2 words, such as HUND, KATZE");
    await expect(user.the("preview").locator("th")).toHaveText(["name", "name"]);
    await field("All of them").check();
    await expect(user.the("offer")).toContainText("holds 4 words, such as CAT, DOG, HUND, KATZE");
    await user.press("Use this list");
    await expect(user.the("file-notes")).toContainText("in use");
  });
  await editStore(page, dropCompiled);
  await user.reload();
  await expect(user.the("best-score")).toHaveText(/^[-−]6$/);
});

test("the encoding is chosen where a file needs it, and is kept with it", async ({
  user,
  page,
}) => {
  await user.open("solve=zzzv&list=common&v=1");
  await user.choose(async () => {
    await user.offerList("western.txt", Buffer.from("café\ncat\ndog\n", "latin1"));
    await user.the("encoding").selectOption("windows-1252");
    await expect(user.the("preview")).toContainText("café");

    await user.offerList("unmarked.txt", Buffer.from("zzzv\ncat\n", "utf16le"));
    await expect(user.the("offer-text")).toContainText("not a text file");
    await user.the("encoding").selectOption("utf-16le");
    await expect(user.the("offer")).toContainText("holds 2 words");
    await user.press("Use this list");
    await expect(user.the("file-notes")).toContainText("in use");
  });
  await editStore(page, dropCompiled);
  await user.reload();
  await expect(user.the("best-score")).toHaveText("34");
});

test("a list in format 1 opens, even from a file that is now refused", async ({
  user,
  page,
}, info) => {
  const compiled = info.outputPath("words.bin");
  native("cubes-dict", ["--words", "-", "--out", compiled], "vz\ncat\n");
  const format1 = (text: string) => `${dropCompiled}
    if (!key.startsWith("own/")) continue;
    const bytes = new TextEncoder().encode(${JSON.stringify(text)}).buffer;
    const compiled = new Blob([new Uint8Array([${fs.readFileSync(compiled).join()}])]);
    files.put({ name: "ours.txt", column: "", bytes }, key);
    files.put({ recipe: "0123456789abcdef", list: { words: 2, compiled } }, "compiled/" + key);`;
  await user.open("solve=zzzv&list=common&v=1");
  await user.choose(() => user.loadList("ours.txt", "cat\n"));
  for (const [text, word] of [
    ["zzzv\n", "ZZZV"],
    ["vz,zv\ncat,dog\n", "VZ"],
  ] as const) {
    await editStore(page, format1(text));
    await user.reload();
    await expect(user.words("best-words").first()).toHaveText(word);
  }
});

test("the international list is offered, and a new visitor is family-safe", async ({ user }) => {
  await user.open();
  await user.solve("shit");
  await expect(user.the("best-caption")).toContainText("family-safe");
  await user.addWords("Require", "shit");
  await expect(user.the("word-problem")).toHaveText("SHIT is not in this game’s list.");
  await user.addWords("Allow", "shit");
  await expect(user.the("word-problem")).toContainText("cannot be added to this game’s list");
  await user.choose(async (field) => {
    await field("Family-safe").uncheck();
    await field("Word list").selectOption("international");
  });
  await user.solve("aacchkw");
  const score = nativeScore("aacchkw", "--lexicon", "international");
  expect(score).not.toBe(nativeScore("aacchkw"));
  await expect(user.the("best-score")).toHaveText(score);
  await expect(user.the("best-caption")).toContainText("with the international list.");
});

test("a word that family-safe leaves out is not called offensive", async ({ user }) => {
  await user.open("play=ejsw&grid=JEWS&family-safe=true&v=1");
  await expect(user.the("score-caption")).toHaveText("JEWS is not in this game’s list.");
  await expect(user.the("faults")).toHaveText("JEWS is not in this game’s list.");
});
