import { expect, test } from "./support.js";

test("a roll is solved, played, kept and scored with an own list @firefox", async ({ user }) => {
  await user.open("solve=aaffhhiikqwyyz&v=1");
  await expect(user.the("best-score")).toHaveText("110");
  await user.solve("hiiq");
  await user.press("Play this roll");
  await user.drag(user.inTray("Q"), user.square(4, 4));
  await user.type(4, 5, "i");
  await user.reload();
  await expect(user.words("words")).toHaveText(["QI"]);
  await user.press("Finish");
  await expect(user.the("result").locator(".bar")).toHaveText(["You6", "Best27"]);
  await user.choose(() => user.loadList("ours.txt", Buffer.from("\ufeffqi\nhiiq\n", "utf16le")));
  await expect(user.the("result").locator(".bar")).toHaveText(["You6", "Best18"]);
});
