import { test as base, expect, type Page } from "@playwright/test";
import { Host } from "./host.js";
import { User } from "./support.js";

const test = base.extend<{ host: Host; origin: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = new Host();
    await use(host);
    host.stop();
  },
  origin: async ({ host }, use) => use(await host.start()),
});
test.use({ serviceWorkers: "allow" });

const quiz = "#solve=quiz&list=common&v=1";

async function visit(page: Page, folder: string): Promise<void> {
  await page.goto(folder + quiz);
  await page.waitForFunction(
    (script) => navigator.serviceWorker.controller?.scriptURL === script,
    `${folder}service-worker.js`,
  );
}

async function takeUpdate(page: Page, edition: string): Promise<void> {
  await page.reload();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page).toHaveTitle(new RegExp(`^${edition}`));
}

const keptReport = (page: Page) =>
  page.evaluate(async () => (await fetch("report.html").catch(() => undefined))?.text());

test("the page takes a new version when asked, and works with its server gone", async ({
  page,
  host,
  origin,
}) => {
  await visit(page, `${origin}/games/`);
  host.editions["/games/"] = "second";
  await page.reload();
  await expect(page).toHaveTitle(/^first/);
  await takeUpdate(page, "second");
  await expect(page.locator("#letters")).toHaveValue("iquz");
  host.stop();
  await page.goto(`${origin}/games/index.html#solve=aaffhhiikqwyyz&v=1`);
  await expect(page.locator("#best-score")).toHaveText("110");
  await expect(page.locator("#solve-comparison")).toBeVisible();
});

test("a file that failed is kept at a later visit, and outlasts an update that lacks it", async ({
  page,
  host,
  origin,
}) => {
  host.failures = { "report.html": "error" };
  await visit(page, `${origin}/`);
  const expectKept = async (edition: string) => {
    host.failures = {};
    await page.reload();
    const isKept = () => page.evaluate(async () => !!(await caches.match("report.html")));
    await expect.poll(isKept).toBe(true);
    host.failures = { "report.html": "error" };
    expect(await keptReport(page)).toContain(`<title>${edition}`);
  };
  await expectKept("first");

  host.editions["/"] = "second";
  host.failures = { "report.html": "sign-in" };
  await takeUpdate(page, "second");
  expect(await keptReport(page)).toContain("<title>first");
  await expectKept("second");
});

test("an update that lacks a needed file leaves the kept version", async ({
  page,
  host,
  origin,
}) => {
  await visit(page, `${origin}/`);
  host.editions["/"] = "second";
  host.failures = { "large.txt.gz": "sign-in" };
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
    return worker?.state;
  });
  expect(outcome).toBe("redundant");
  host.stop();
  await page.goto(`${origin}/index.html#solve=aaffhhiikqwyyz&v=1`);
  await expect(page).toHaveTitle(/^first/);
  await expect(page.locator("#best-score")).toHaveText("110");
});

test("two copies of the site keep their own files and lists", async ({ page, host, origin }) => {
  host.editions["/beta/"] = "other";
  await visit(page, `${origin}/`);
  await visit(page, `${origin}/beta/`);
  await expect(page.locator("#update")).toBeHidden();
  host.editions["/"] = "second";
  await visit(page, `${origin}/`);
  await takeUpdate(page, "second");
  await new User(page, false).settled();
  host.stop();

  // Each is of another build, yet neither has to compile a list again.
  const lists: string[] = [];
  page.on("request", (request) => request.url().endsWith(".gz") && lists.push(request.url()));
  for (const [folder, edition] of Object.entries(host.editions)) {
    await page.goto("about:blank");
    await page.goto(origin + folder + quiz);
    await expect(page).toHaveTitle(new RegExp(`^${edition}`));
    await expect(page.locator("#best-score")).toHaveText("22");
  }
  expect(lists).toEqual([]);
});
