import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { build } from "../playwright.config.js";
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

  // The list is stored a moment after it is first used.
  const keptLists = () =>
    new Promise((done) => {
      const opening = indexedDB.open("cubes");
      opening.onsuccess = () => {
        const counting = opening.result.transaction("files").objectStore("files").count();
        counting.onsuccess = () => done(counting.result);
      };
    });
  await expect.poll(() => page.evaluate(keptLists)).toBe(1);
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

test("the page takes a new version when asked, and works with its server gone", async ({
  browser,
}) => {
  const types: Record<string, string> = { ".js": "text/javascript", ".css": "text/css" };
  let edition = "first";
  const server = http.createServer(({ url = "" }, response) => {
    const name = url.replace("/games/", "") || "index.html";
    fs.readFile(path.join(build, "site", name), (error, bytes) => {
      if (error) return response.writeHead(404).end();
      response.setHeader("content-type", types[path.extname(name)] ?? "text/html");
      if (name.endsWith(".gz")) response.setHeader("content-type", "application/gzip");
      if (name === "index.html")
        return response.end(String(bytes).replace("<title>", `$&${edition} `));
      if (name !== "service-worker.js") return response.end(bytes);
      response.end(String(bytes).replace(/version:"/, `$&${edition}`));
    });
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`;
  const page = await browser.newPage({ serviceWorkers: "allow" });
  try {
    await page.goto(`${address}#solve=quiz&list=common&v=1`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    edition = "second";
    await page.reload();
    await expect(page).toHaveTitle(/^first/);
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page).toHaveTitle(/^second/);
    await expect(page.locator("#letters")).toHaveValue("iquz");
  } finally {
    server.close().closeAllConnections();
  }
  await page.goto(`${address}index.html#solve=aaffhhiikqwyyz&v=1`);
  await expect(page.locator("#best-score")).toHaveText("110");
  await expect(page.locator("#solve-comparison")).toBeVisible();
  await page.close();
});
