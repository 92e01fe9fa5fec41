import { execFileSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

export const root = path.resolve(fileURLToPath(import.meta.url), "..", "..");
export const build = path.resolve(root, process.env.BUILD ?? "build");

const onPath = (command: string) =>
  execFileSync("sh", ["-c", 'command -v "$0" || echo "$0"', command]).toString().trim();

const chromium = {
  launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell") },
  contextOptions: { reducedMotion: "reduce" as const },
  permissions: ["clipboard-read", "clipboard-write"],
  // It would answer the requests that tests delay or spoil. The tests of offline use allow it.
  serviceWorkers: "block" as const,
};

export default defineConfig({
  testDir: "tests",
  outputDir: path.join(build, "web-tests"),
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // Generous, since they only turn a hang into a failure.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  webServer: {
    command: 'python3 -u -m http.server 0 --bind 127.0.0.1 --directory "$SITE"',
    env: { SITE: path.join(build, "site") },
    wait: { stdout: /port (?<cubes_port>\d+)/ },
    stderr: "ignore",
  },
  use: { baseURL: `http://127.0.0.1:${process.env.CUBES_PORT ?? ""}/`, actionTimeout: 45_000 },
  // A test runs on the desktop, unless its title says @phone, or @both.
  projects: [
    {
      name: "desktop",
      grepInvert: /@phone|@firefox/,
      use: { ...chromium, viewport: { width: 1280, height: 800 } },
    },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { ...chromium, viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
    },
    {
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        // Drives an ordinary Firefox by WebDriver BiDi, in place of Playwright's patched one.
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr") },
      },
    },
    { name: "bench", testMatch: "*.bench.ts", use: chromium },
  ],
});
