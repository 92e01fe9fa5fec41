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

interface Point {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Point> {
  const box = await target.boundingBox();
  if (!box) throw new Error("it is not on the page");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A little over the time in which the page takes two taps on one spot for a double tap. */
const lookingTime = 550;

export class User {
  private lastTap = { x: 0, y: 0, time: 0 };

  constructor(
    readonly page: Page,
    private readonly touch: boolean,
  ) {}

  the = (id: string) => this.page.locator(`#${id}`);
  button = (name: string) => this.page.getByRole("button", { name, exact: true });
  press = (name: string) => this.tap(this.button(name));
  square = (row: number, column: number) =>
    this.page.getByRole("row").nth(row).getByRole("gridcell").nth(column);
  inTray = (name: string) =>
    this.the("tray")
      .getByRole("button", { name: new RegExp(`^${name}\\b`), disabled: false })
      .first();
  words = (id: string) => this.the(id).locator(".word b, .word s");
  laid = () => this.the("board").locator(".die b");
  dice = () => this.the("tray").getByRole("button");
  roll = async () => (await this.the("tray").locator("b").allTextContents()).join("");
  settled = () => expect(this.page.locator(".mode:visible")).toHaveAttribute("aria-busy", "false");

  /** Looks before tapping the same spot again, as a person does. */
  async tap(target: Locator) {
    await target.scrollIntoViewIfNeeded();
    const [spot, last] = [await centreOf(target), this.lastTap];
    if (Math.hypot(spot.x - last.x, spot.y - last.y) < 40) {
      await this.page.waitForTimeout(Math.max(0, last.time + lookingTime - Date.now()));
    }
    await (this.touch ? target.tap() : target.click());
    this.lastTap = { ...spot, time: Date.now() };
  }

  /** The taps are stamped 200 ms apart, however long the page takes `between` them. */
  async doubleTap(target: Locator, between: () => Promise<unknown>) {
    await target.scrollIntoViewIfNeeded();
    await this.page.waitForTimeout(lookingTime);
    const [spot, start] = [await centreOf(target), Date.now() / 1000];
    const input = await this.page.context().newCDPSession(this.page);
    const tap = async (timestamp: number) => {
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        const event = { ...spot, type, timestamp, button: "left", clickCount: 1 } as const;
        await input.send("Input.dispatchMouseEvent", event);
      }
    };
    await tap(start);
    await between();
    await tap(start + 0.2);
    this.lastTap = { ...spot, time: Date.now() };
  }

  async open(link = "") {
    await this.page.goto(`./#${link}`);
    await this.page.waitForURL((url) => url.hash === "");
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  async newTab(link = ""): Promise<User> {
    const user = new User(await this.page.context().newPage(), this.touch);
    await user.open(link);
    return user;
  }

  async solve(roll: string) {
    await this.the("letters").fill(roll);
    await this.settled();
  }

  /** Begins a game of the player's own. */
  async play(roll: string) {
    await this.open();
    await this.solve(roll);
    await this.press("Play this roll");
  }

  async type(row: number, column: number, letters: string) {
    await this.tap(this.square(row, column));
    await this.page.keyboard.type(letters);
  }

  /** Takes a hint, and waits for it. */
  async hint() {
    const before = await this.the("hints").textContent();
    await this.press("Hint");
    await expect(this.the("hints")).toBeVisible();
    await expect(this.the("hints")).not.toHaveText(before ?? "");
  }

  /** Goes on with a game from the list. */
  async resume(name: RegExp) {
    await this.press("Your games");
    await this.tap(this.the("games").getByRole("button", { name }));
    await this.settled();
  }

  /** Does something in the settings. */
  async choose(act: (field: (label: string) => Locator) => Promise<unknown>) {
    await this.press("Settings");
    await act((label) => this.the("settings").getByLabel(label, { exact: label === "Game" }));
    await this.press("Done");
    await this.settled();
  }

  async addWords(kind: "Strike" | "Allow" | "Require", words: string) {
    await this.the("word").fill(words);
    await this.press(kind);
    await this.settled();
  }

  /** In the settings. */
  offerList = (name: string, content: string | Buffer) =>
    this.the("file").setInputFiles({ name, buffer: Buffer.from(content), mimeType: "text/plain" });

  async loadList(name: string, content: string | Buffer) {
    await this.offerList(name, content);
    await this.press("Use this list");
    await expect(this.the("file-notes")).toContainText(`${name} is in use`);
  }

  async shared(button = "Share"): Promise<string> {
    await this.press(button);
    await expect(this.the("notice")).toContainText("copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** What follows the `#` in the link that Share gives. */
  link = async () => new URL(await this.shared()).hash.slice(1);

  /** Has a worker hang on each job for which the JavaScript `condition` on `data` holds. */
  async stallWorkers(condition: string) {
    const stall = `addEventListener("message", ({ data }) => { while (${condition}); });`;
    await this.page.context().route("**/worker.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: stall + (await response.text()) });
    });
  }

  /** With a finger on a phone, else with the mouse. */
  async drag(from: Locator, to: Locator) {
    const [start, end] = [await centreOf(from), await centreOf(to)];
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
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().includes(String(baseURL))) faults.push(request.url());
    });
    await use(new User(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
