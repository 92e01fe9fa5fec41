// The page as a user meets it. Every test also fails on an error, or a request to another site.
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { build } from "../playwright.config.js";

export { expect };

/** Runs a native program. */
export function native(program: string, args: string[], input = ""): string {
  return execFileSync(path.join(build, "bin", program), ["--quiet", ...args], { input }).toString();
}

export function nativeScore(roll: string, ...options: string[]): string {
  const score = native("cubes-solve", ["--rolls", "-", ...options], roll).split("\t")[1];
  return String(score).replace("-", "−");
}

class User {
  constructor(
    readonly page: Page,
    private readonly touch: boolean,
  ) {}

  the = (id: string) => this.page.locator(`#${id}`);
  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  press = (name: string) => this.tap(this.button(name));
  tap = (target: Locator) => (this.touch ? target.tap() : target.click());
  square = (row: number, column: number) =>
    this.page.getByRole("row").nth(row).getByRole("gridcell").nth(column);
  inTray = (name: string) =>
    this.the("tray")
      .getByRole("button", { name: new RegExp(`^${name}\\b`), disabled: false })
      .first();
  words = (id: string) => this.the(id).locator(".word b");
  settled = () => expect(this.page.locator(".mode:visible")).toHaveAttribute("aria-busy", "false");

  async open(link = "") {
    await this.page.goto(`./#${link}`);
    await this.page.waitForURL((url) => url.hash === "");
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** Does something in the settings. */
  async choose(act: (field: (label: string) => Locator) => Promise<unknown>) {
    await this.press("Settings");
    await act((label) => this.page.getByLabel(label));
    await this.press("Done");
  }

  async loadList(name: string, buffer: Buffer) {
    await this.the("file").setInputFiles({ name, buffer, mimeType: "text/plain" });
    await expect(this.the("file")).toHaveValue("");
  }

  async shared(): Promise<string> {
    await this.press("Share");
    await expect(this.the("notice")).toContainText("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** With a finger on a phone, else with the mouse. */
  async drag(from: Locator, to: Locator) {
    const centre = async (target: Locator) => {
      const box = await target.boundingBox();
      if (!box) throw new Error("it is not on the page");
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const [start, end] = [await centre(from), await centre(to)];
    if (!this.touch) {
      await this.page.mouse.move(start.x, start.y);
      await this.page.mouse.down();
      await this.page.mouse.move(end.x, end.y, { steps: 3 });
      return this.page.mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

export const test = base.extend<{ user: User }>({
  user: async ({ page, context, hasTouch, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(String(baseURL))) faults.push(request.url());
    });
    await use(new User(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
