// Times the page's answer for a roll. `make bench-web` runs this.
import { chromium, expect, test, type BrowserContext } from "@playwright/test";
import { native } from "./support.js";

test.describe.configure({ mode: "serial" });

const runs = 5;
const rolls = ["abcghiilqrsuuz", "aadeegilnorstw", "aefhiklmnoprtu", "acdeeijlmorsvy"];

async function timeToAnswer(context: BrowserContext, roll = ""): Promise<number> {
  const page = await context.newPage();
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.getElementById("best-score")?.textContent) return;
      performance.mark("answer");
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`./#solve=${roll}&family-safe=true&v=1`, { waitUntil: "commit" });
  await page.waitForTimeout(3000); // Asking the page sooner would slow it.
  await expect(page.locator("#best-score")).toHaveText(/\d/);
  const time = await page.evaluate(() => performance.getEntriesByName("answer")[0]?.startTime);
  await page.close();
  return time ?? NaN;
}

function report(what: string, times: number[]): void {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  console.log(`${what}: median ${String(median)} ms, slowest ${String(sorted.at(-1))} ms`);
}

test("the time to an answer", async ({ baseURL, launchOptions }, info) => {
  const times = { first: [] as number[], again: [] as number[] };
  for (let run = 0; run < runs; ++run) {
    // A profile on the disk, as a player has. Each visit is a new tab, and asks for another roll.
    const profile = info.outputPath(`profile-${run}`);
    const options = { ...launchOptions, baseURL, serviceWorkers: "allow" as const };
    const context = await chromium.launchPersistentContext(profile, options);
    await context.pages()[0]?.waitForTimeout(1000); // The browser is still starting.
    times.first.push(await timeToAnswer(context, rolls[run % rolls.length]));
    times.again.push(await timeToAnswer(context, rolls[(run + 1) % rolls.length]));
    await context.close();
  }
  report("First visit", times.first);
  report("Return visit", times.again);
});

test("the time to each further answer", async ({ page }) => {
  test.setTimeout(300_000);
  await page.goto(`./#solve=${rolls[0]}&v=1`);
  await expect(page.locator("#best-score")).toHaveText(/\d/);
  const times: number[] = [];
  for (const roll of native("cubes-rolls", ["--throw", "100", "--seed", "1"]).trim().split("\n")) {
    await page.locator("#letters").fill("");
    await expect(page.locator("#best-score")).toBeEmpty();
    const time = await page.evaluate(async (next) => {
      const start = performance.now();
      location.hash = `#solve=${next}&v=1`;
      await new Promise<void>((resolve) => {
        new MutationObserver((_, observer) => {
          if (!document.getElementById("best-score")?.textContent) return;
          observer.disconnect();
          resolve();
        }).observe(document, { childList: true, subtree: true });
      });
      return performance.now() - start;
    }, roll);
    times.push(time);
  }
  report("In an open tab", times);
});
