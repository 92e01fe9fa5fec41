import { execFileSync } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

export const build = path.resolve(
  fileURLToPath(import.meta.url),
  "..",
  "..",
  process.env.BUILD ?? "build",
);
const chromium =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();

export default defineConfig({
  testDir: "tests",
  outputDir: path.join(build, "web-tests"),
  reporter: "list",
  forbidOnly: true,
  // Generous, since they only turn a hang into a failure.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  webServer: {
    command: 'python3 -u -m http.server 0 --bind 127.0.0.1 --directory "$SITE"',
    env: { SITE: path.join(build, "site") },
    wait: { stdout: /port (?<cubes_port>\d+)/ },
    stderr: "ignore",
  },
  use: {
    baseURL: `http://127.0.0.1:${process.env.CUBES_PORT ?? ""}/`,
    actionTimeout: 30_000,
    launchOptions: { executablePath: chromium },
    contextOptions: { reducedMotion: "reduce" },
    permissions: ["clipboard-read", "clipboard-write"],
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } } },
    {
      name: "phone",
      use: { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true },
    },
  ],
});
