import { centreOf, expect, test } from "./support.js";

const start = Date.UTC(2030, 0);

test("the timer runs over a reload, and ends the round", async ({ user, page }) => {
  await page.clock.setFixedTime(start);
  await user.open("play=fhiiqs*&grid=QI&v=1");
  await expect(user.the("clock")).toBeHidden();
  await user.the("timed").check();
  await expect(user.the("clock")).toHaveText("3:00");
  await page.clock.setFixedTime(start + 115_000);
  await user.reload();
  await expect(user.the("clock")).toHaveText("1:05");
  await user.drag(user.inTray("blank"), user.square(0, 0));
  await expect(user.the("blank")).toBeVisible();
  await page.clock.setFixedTime(start + 180_000);
  await expect(user.the("blank")).toBeHidden();
  await expect(user.the("result")).toContainText("short of the best");
  await user.the("board").locator("[tabindex='0']").press("f");
  await expect(user.the("board").locator(".die")).toHaveCount(2);
  await user.button("Throw again").press("Enter");
  await expect(user.the("clock")).toHaveText("3:00");
  await expect(user.the("tray").getByRole("button")).toHaveCount(14);
});

test("the timer's box and its seconds match the clock", async ({ user, page }) => {
  await page.clock.install({ time: Date.UTC(2030, 0) });
  await user.open("play=fhiiqs&v=1");
  await page.clock.pauseAt(Date.UTC(2030, 1) + 370);
  await user.the("timed").check();
  await page.clock.runFor(999);
  await expect(user.the("clock")).toHaveText("3:00");
  await page.clock.runFor(1);
  await expect(user.the("clock")).toHaveText("2:59");
  await user.press("Finish");
  await user.button("Keep trying").press("Enter");
  await expect(user.the("clock")).toBeHidden();
  await expect(user.the("timed")).not.toBeChecked();
  await user.button("New throw").press("Enter");
  await expect(user.the("clock")).toHaveText("3:00");
  await expect(user.the("timed")).toBeChecked();
});

test("time that is spent stays spent, and none passes out of view", async ({ user, page }) => {
  const wait = async (seconds: number) =>
    page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 1000 * seconds);
  await page.clock.setFixedTime(start);
  await user.open("daily=2030-01-01&v=1");
  await user.the("timed").check();
  await wait(60);
  await user.the("timed").uncheck();
  await wait(600);
  await user.the("timed").check();
  await expect(user.the("clock")).toHaveText("2:00");
  const absences = [
    () => user.press("Solve"),
    () => user.press("New throw"),
    () => page.goto("SCOWL-NOTICE.txt"),
  ];
  for (const [i, leave] of absences.entries()) {
    await wait(10);
    await leave();
    await wait(600);
    await user.open("daily=2030-01-01&v=1");
    await expect(user.the("clock")).toHaveText(`1:${5 - i}0`);
  }
});

test("the clock goes on in one tab when another leaves its game", async ({ user, context }) => {
  await context.clock.setFixedTime(start);
  await user.play("fhiiqs");
  await user.the("timed").check();
  const other = await user.newTab();
  await other.press("Record");
  await user.type(4, 4, "q");
  await context.clock.setFixedTime(start + 30_000);
  await expect(user.the("clock")).toHaveText("2:30");
});

test("when time ends, the result comes into view and a late tap is dropped @phone", async ({
  user,
  page,
}) => {
  await page.clock.install({ time: start });
  await user.open("play=aaffhhiikqwyyz&grid=QI&v=1");
  await user.the("timed").check();
  await page.locator("footer").scrollIntoViewIfNeeded();
  await page.clock.pauseAt(start + 3_600_000);
  await expect(user.the("result").locator("h2").first()).toBeInViewport();
  const { x, y } = await centreOf(user.button("Throw again"));
  await page.touchscreen.tap(x, y);
  await expect(user.laid()).toHaveText(["Q", "I"]);
  await page.clock.runFor(1100);
  await page.touchscreen.tap(x, y);
  await expect(user.laid()).toHaveCount(0);
});

test("Q-Less's count, its message and the clock lie apart @phone", async ({ user }) => {
  await user.open("play=bfghlmnnoovz&game=qless&grid=BFGHLM/NNOOV.&v=1");
  await user.the("timed").check();
  await expect(user.the("score")).toHaveText("11 of 12");
  const edges = (id: string) =>
    user.the(id).evaluate((element) => {
      const text = new Range();
      text.selectNodeContents(element);
      return [text.getBoundingClientRect().left, text.getBoundingClientRect().right];
    });
  const all = (await Promise.all(["score", "score-caption", "clock"].map(edges))).flat();
  expect(all).toEqual([...all].sort((a, b) => a - b));
});

test("the time after the browser has died does not count", async ({ user, page, context }) => {
  await page.clock.setFixedTime(start);
  await user.open("play=fhiiqs&grid=QI&v=1");
  await user.the("timed").check();
  await page.clock.setFixedTime(start + 60_000);
  await expect(user.the("clock")).toHaveText("2:00");
  // What is stored now is all that a crash leaves.
  const storageState = await context.storageState();
  const restarted = await context.browser()?.newContext({ storageState });
  if (!restarted) throw new Error("there is no browser");
  await restarted.clock.setFixedTime(start + 3_600_000);
  const later = await restarted.newPage();
  await later.goto(page.url());
  await expect(later.locator("#clock")).toHaveText("2:00");
  await expect(later.locator("#result")).toBeHidden();
  await restarted.close();
});

test("nor does it count where another tab outlives the one that died", async ({
  user,
  context,
}) => {
  await context.clock.setFixedTime(start);
  await user.open();
  const doomed = await user.newTab("play=fhiiqs&grid=QI&v=1");
  await doomed.the("timed").check();
  await context.clock.setFixedTime(start + 60_000);
  await expect(doomed.the("clock")).toHaveText("2:00");
  await doomed.page.evaluate(() => (Storage.prototype.setItem = () => undefined));
  await doomed.page.close();
  await context.clock.setFixedTime(start + 3_600_000);
  await user.open("play=fhiiqs&grid=QI&v=1");
  await expect(user.the("clock")).toHaveText("2:00");
});
