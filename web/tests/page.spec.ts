import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support.js";

test("a link carries a roll or a grid, with its rules", async ({ user, page }) => {
  const forget = async () => {
    await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
    await page.goto("about:blank");
  };
  await user.open("solve=cat*s&list=common&min-word=3&struck=act");
  const [answer, roll] = [await user.the("solve").innerText(), await user.shared()];
  await forget();
  await user.open(new URL(roll).hash.slice(1));
  expect(await user.the("solve").innerText()).toBe(answer);

  await user.press("Play this roll");
  await user.tap(user.square(2, 2));
  await page.keyboard.type("cart");
  const grid = await user.shared();
  await forget();
  await user.open(new URL(grid).hash.slice(1));
  await expect(user.words("words")).toHaveText(["CArT"]);
  await expect(user.the("score")).toHaveText("4");
  await expect(user.the("struck")).toContainText("ACT");

  await user.open("solve=qi&list=own");
  await expect(user.the("notice")).toContainText("own word list");
  await expect(user.the("best-caption")).toContainText("the large list");
});

test("a bad link gets a message, and changes nothing", async ({ user, page }) => {
  const links = {
    hello: "no roll",
    "solve=": "the roll is empty",
    "solve=%E0%A4%A": "is not a letter",
    "solve=abcdefghijklmnopq": "limit of 16",
    "solve=a&v=2": "another version",
    "solve=a&list=../x": "list",
    "solve=a&min-word=1": "min-word",
    "solve=a&use-all=maybe": "use-all",
    "solve=a&game=<img src=x>": "<img src=x>",
    "solve=a&struck=<i>": "<i>",
    "play=at&grid=CAT": "its roll lacks",
    [`play=at&grid=A${".".repeat(99)}T`]: "larger than the board",
    [`solve=${" ".repeat(60_000)}a`]: "too long",
  };
  await user.open("play=iq&grid=QI");
  for (const [link, message] of Object.entries(links)) {
    await user.open(link);
    await expect(user.the("notice")).toContainText("could not be opened");
    await expect(user.the("notice")).toContainText(message);
    await expect(page.locator("#notice-text *")).toHaveCount(0);
    await expect(user.the("score")).toHaveText("11");
  }
});

test("a search that never ends leaves the page alive, and is cancelled", async ({
  user,
  page,
  context,
}) => {
  // Blocks the worker as a long search does, however fast the solver is.
  const stall = 'addEventListener("message", ({ data }) => { while (data.roll === "hiq"); });';
  await context.route("**/worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: stall + (await response.text()) });
  });
  await user.open("play=hiq");
  await user.press("Hint");
  await expect(user.the("progress")).toContainText("Searching");
  await user.tap(user.square(2, 2));
  await page.keyboard.type("qi");
  await expect(user.the("score")).toHaveText("7");
  await user.press("Cancel");
  await expect(user.the("progress")).toContainText("cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await user.press("Try again");
  await expect(user.button("Cancel")).toBeVisible();

  await user.press("Solve");
  await user.the("letters").fill("hiq");
  await expect(user.button("Cancel")).toBeVisible();
  await user.the("letters").fill("qi");
  await expect(user.the("best-score")).toHaveText("11");
});

test("damaged storage and a missing list are survived", async ({ user, page }) => {
  await user.open();
  await page.evaluate(() => {
    sessionStorage.setItem("cubes", "{");
    localStorage.setItem("cubes", '{"format":1,"rules":{"game":"chess"}}');
  });
  await user.reload();
  await expect(user.the("answer")).toBeVisible();
  await page.route("**/common.txt.gz", (route) => route.fulfill({ status: 404 }));
  await user.choose((field) => field("Word list").selectOption("common"));
  await expect(user.the("notice")).toContainText("could not be loaded");
  await expect(user.the("answer")).toBeHidden();
  await expect(user.the("progress")).toBeHidden();
});

test("the first load is under 3 MB, and has SCOWL's notice at hand", async ({
  user,
  page,
  context,
}) => {
  const files = new Set<string>();
  context.on("request", (request) => files.add(request.url()));
  await user.open();
  let bytes = 0;
  for (const file of files) bytes += (await (await page.request.get(file)).body()).length;
  console.log(`The first load is ${bytes} bytes, from a server that compresses nothing.`);
  expect([...files].join()).toMatch(/cubes\.wasm.*large\.txt\.gz/);
  expect(bytes).toBeLessThan(3_000_000);
  await page.getByRole("link", { name: "SCOWL" }).click();
  await expect(page.locator("body")).toContainText("Kevin Atkinson");
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`each view is accessible and fits, in ${colorScheme}`, async ({ user, page }) => {
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ).toEqual([]);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width).toBe(page.viewportSize()?.width);
    };
    const isDark = () =>
      page.evaluate(
        () => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128,
      );
    await page.emulateMedia({ colorScheme });
    await user.open("solve=aaffhhiikqwyyz");
    expect(await isDark()).toBe(colorScheme === "dark");
    await check();
    await user.open("play=aaffhhiikqwyy*&grid=..QI/WHIz&struck=cat");
    await expect(user.the("board")).toBeInViewport({ ratio: 1 });
    await expect(user.the("tray")).toBeInViewport({ ratio: 1 });
    await check();
    await user.press("Finish");
    await expect(user.the("result")).toBeVisible();
    await check();
    await user.choose(async (field) => {
      await check();
      await field("Colours").selectOption(colorScheme === "dark" ? "light" : "dark");
    });
    expect(await isDark()).toBe(colorScheme !== "dark");
  });
}
