import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test, type User } from "./support.js";

/** Goes through each view, with something in every part of it. */
async function tour(user: User, check: () => Promise<void>): Promise<void> {
  await user.open("solve=aaffhhiikqwyyz&struck=cat&require=qi");
  await check();
  await user.open("play=aaffhhiikqwyy*&grid=..QI/WHIz&struck=cat&v=1");
  await user.the("timed").check();
  await user.hint();
  await user.hint();
  await user.shared();
  await check();
  await user.press("Finish");
  await expect(user.the("result")).toBeVisible();
  await check();
  await user.press("Print");
  await check();
  await user.press("Cancel");
  await user.press("Your games");
  await check();
  await user.press("Close");
  await user.press("Record");
  await check();
  await user.press("Settings");
  await user.offerList("a-list-with-a-very-long-name-indeed.txt", "cat\ndog\n");
  await expect(user.the("offer")).toBeVisible();
  await check();
}

/** The controls that are too small for a finger, and all that sticks out of the screen. */
const misfits = (page: Page) =>
  page.evaluate(() =>
    Array.from(document.body.querySelectorAll<HTMLElement>("*")).flatMap((element) => {
      const { width, height, left, right } = element.getBoundingClientRect();
      if (width <= 1) return [];
      const isTarget = element.matches(
        "button, a, select, input:not([type]), label:has(input), [role=gridcell]",
      );
      const isSmall = isTarget && Math.min(width, height) < 43.9;
      const isOut = left < 0 || right > document.documentElement.clientWidth;
      const isClipped = element.matches("button") && element.scrollWidth > width + 1;
      return isSmall || isOut || isClipped
        ? [`${element.tagName} ${element.id} ${element.className}`]
        : [];
    }),
  );

test("each view is accessible, in light and in dark @both", async ({ user, page, isMobile }) => {
  const isDark = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128);
  await page.emulateMedia({ colorScheme: isMobile ? "dark" : "light" });
  await tour(user, async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found).toEqual([]);
    expect(await misfits(page)).toEqual([]);
  });
  expect(await isDark()).toBe(isMobile);
  await page.getByLabel("Colours").selectOption(isMobile ? "light" : "dark");
  expect(await isDark()).toBe(!isMobile);
});

test("the colours need no light-dark(), which Safari has only from 17.5", async ({ request }) => {
  const styles = await (await request.get("style.css")).text();
  expect(styles).toContain("var(--dark");
  expect(styles).not.toContain("light-dark(");
});

test("nothing leaves the screen with text at twice its size @phone", async ({ user, page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await tour(user, async () => {
    await expect(page.locator("body")).toHaveCSS("font-size", "32px");
    expect(await misfits(page)).toEqual([]);
  });
});

test("the first screen says what the page does, and the help covers Solve @phone", async ({
  user,
}) => {
  await user.open();
  await expect(user.the("intro")).toContainText("highest-scoring crossword");
  for (const id of ["intro", "table", "best-score"]) {
    await expect(user.the(id)).toBeInViewport({ ratio: 1 });
  }
  await user.press("Help");
  await expect(user.the("help").getByRole("heading", { name: "Solve" })).toBeVisible();
});

test("hints and the reason for an illegal grid are in view with the board @phone", async ({
  user,
}) => {
  await user.open("play=aaffhhiikqwyyz&grid=QF&v=1");
  await user.press("Hint");
  await expect(user.the("hints")).toBeVisible();
  await user.press("Hint");
  await expect(user.the("score-caption")).toHaveText("QF is not in the word list.");
  for (const id of ["score-caption", "board", "tray", "hints"]) {
    await expect(user.the(id)).toBeInViewport({ ratio: 0.99 });
  }
});

test("the words stay where they are while the grids are counted @phone", async ({ user, page }) => {
  await page.setViewportSize({ width: 340, height: 720 });
  const top = () => user.the("best-words").evaluate((list: HTMLElement) => list.offsetTop);
  await user.stallWorkers("data.question?.count");
  await user.open("solve=aeeiilnorrsstt&v=1");
  await expect(user.button("Stop counting")).toBeVisible();
  const before = await top();
  await user.press("Stop counting");
  await expect(user.button("Count all")).toBeVisible();
  expect(await top()).toBe(before);
  await user.button("Count all").evaluate((button: HTMLElement) => (button.hidden = true));
  expect(await top()).toBe(before);
});

const overflow = (element: Element) => element.scrollWidth - element.clientWidth;

test("a negative score, and a hand of 21, have room @phone", async ({ user, page }) => {
  await page.setViewportSize({ width: 340, height: 720 });
  await user.open("play=aaffhhiikqwyyz&v=1");
  await expect(user.the("score")).toHaveText(/^−\d\d$/);
  expect(await user.the("score").evaluate(overflow)).toBe(0);
  await user.open("solve=aaabdegmmnoooqrstuwwy&game=bananagrams&v=1");
  await user.the("letters").focus();
  expect(await user.the("letters").evaluate(overflow)).toBe(0);
});

test("a game that begins or goes on shows its score and clock @phone", async ({ user, page }) => {
  await page.setViewportSize({ width: 390, height: 560 });
  await user.open("play=aaffhhiikqwyyz&grid=QI&v=1");
  await user.the("timed").check();
  await user.press("Finish");
  await expect(user.the("result")).toBeVisible();
  await user.press("Keep trying");
  await expect(user.the("score")).toBeInViewport({ ratio: 0.9 });
  await user.press("Today’s throw");
  for (const id of ["score", "clock"]) await expect(user.the(id)).toBeInViewport({ ratio: 0.9 });
});
