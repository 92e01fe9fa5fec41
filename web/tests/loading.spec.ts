import { expect, test } from "./support.js";

test("the first load is under 3 MB, and a return compiles nothing", async ({ user, page }) => {
  const files = new Set<string>();
  page.context().on("request", (request) => files.add(request.url()));
  await user.open();
  let bytes = 0;
  for (const file of files) bytes += (await (await page.request.get(file)).body()).length;
  console.log(`The first load is ${bytes} bytes, from a server that compresses nothing.`);
  expect([...files].join()).toMatch(/cubes\.wasm.*large\.txt\.gz/);
  expect(bytes).toBeLessThan(3_000_000);

  // The large and the common list are stored a moment after they are first used.
  const keptLists = () =>
    new Promise((done) => {
      const opening = indexedDB.open("cubes");
      opening.onsuccess = () => {
        const counting = opening.result.transaction("files").objectStore("files").count();
        counting.onsuccess = () => done(counting.result);
      };
    });
  await expect.poll(() => page.evaluate(keptLists)).toBe(2);
  await user.stallWorkers("data.file");
  await user.reload();
  await expect(user.the("answer")).toBeVisible();
  await page.getByRole("link", { name: "SCOWL" }).click();
  await expect(page.locator("body")).toContainText("Kevin Atkinson");
});

test("the page works without the chart if the sample hangs, or is HTML", async ({ user, page }) => {
  await page.route("**/sample.json", () => undefined);
  await user.open("solve=aaffhhiikqwyyz&v=1");
  await expect(user.the("best-score")).toHaveText("110");
  for (const body of ["<!doctype html><title>Sign in</title>", '{"error": true}']) {
    await page.route("**/sample.json", (route) => route.fulfill({ body }));
    await user.reload();
    await expect(user.the("best-score")).toHaveText("110");
    await expect(user.the("solve-comparison")).toBeHidden();
  }
});

test("a download that fails is not blamed on the browser", async ({ user, page }) => {
  const failures = [
    ["cubes.wasm", undefined],
    ["cubes.wasm", "<!doctype html>"],
    ["page.js", undefined],
  ];
  for (const [file = "", body] of failures) {
    await page.route(`**/${file}`, (route) => (body ? route.fulfill({ body }) : route.abort()));
    await page.goto("./");
    await expect(user.the("notice")).toContainText("could not be downloaded");
    await page.unrouteAll();
  }
  await page.route("**/large.txt.gz", (route) => route.fulfill({ status: 404 }));
  await user.press("Reload");
  await expect(user.the("progress")).toContainText("The large list could not be loaded");
  await expect(user.the("answer")).toBeHidden();
  await page.unrouteAll();
  await user.press("Try again");
  await expect(user.the("answer")).toBeVisible();

  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.reload();
  await expect(user.the("notice")).toContainText("needs WebAssembly with SIMD");
});
