// Games on this device: the CPU, undo, hints and saving.

import { expect, test } from "../support/fixtures.js";
import {
  OPENING,
  board,
  button,
  expectPosition,
  playOn,
  position,
  ready,
  sow,
  status,
} from "../support/play.js";

test("undo returns to my last decision, and a hint names the best pit", async ({ page }) => {
  await ready(page, "/play/cpu?level=1800");
  await sow(page, "S1");
  await expect(status(page)).toContainText("Your turn");
  await button(page, "Undo").click();
  await expectPosition(page, OPENING);

  await ready(page, "/play/cpu?position=0,0,2,0,0,5:13/0,0,5,2,3,1:5/S");
  await button(page, "Hint").click();
  await expect(page.locator("[data-mark=hint]")).toHaveAttribute("data-pit", "S3");
});

test("the CPU opens when I am North, at any level from Details", async ({ page }) => {
  await page.goto("/play");
  const form = page.getByRole("form", { name: "The CPU" });
  await form.getByText("Details").click();
  await form.getByRole("radio", { name: "North" }).check();
  await form.getByRole("radio", { name: "500", exact: true }).check();
  await button(page, "Play the CPU").click();
  await expect(page.locator(".player.South")).toContainText("level 500");
  await expect(page.locator("[data-legal]").first()).toHaveAttribute("data-pit", /N/);
});

test("a new game drops the CPU's search and answers at once", async ({ page }) => {
  const started = page.waitForEvent("worker");
  await ready(page, "/play/cpu?level=2400&seeds=6&capture=off");
  const worker = await started;
  await button(page, "Hint").click();
  await expect(page.locator("[data-mark=hint]")).toBeVisible();

  const dropped = worker.waitForEvent("close");
  // Pressed the moment that the question is sent, so the search is certain to be under way.
  await button(page, "New game").evaluate((newGame) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      Worker.prototype.postMessage = post;
      post.call(this, message);
      queueMicrotask(() => newGame.click());
    };
  });
  await sow(page, "S2");
  await expectPosition(page, "6,6,6,6,6,6:0/6,6,6,6,6,6:0/S");
  await dropped;
  await playOn([page], { limit: 3 });
});

test("every game is saved, resumes, and never overwrites another", async ({ page, context }) => {
  await ready(page, "/play/local");
  await sow(page, "S1");
  const [first, played] = [page.url(), await position(page)];
  await button(page, "New game").click();
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();

  await page.goto("/play");
  await expect(page.locator(".shelf a")).toHaveText([/North’s turn.*1 move/, /South resigned/]);
  await page.locator(".shelf a").first().click();
  await expect(page).toHaveURL(first);
  await expectPosition(page, played);

  const twin = await context.newPage();
  await ready(twin, first);
  await sow(twin, "N1");
  await expectPosition(page, await position(twin));
});

test("a game saved by the first release opens whole", async ({ page }) => {
  const saved = "seeds=3&capture=off&moves=S4-S1-N2&level=400&side=S&speed=slow&played=1798900000";
  await page.addInitScript((game) => localStorage.setItem("kalah.game.0123456789abcdef", game), saved);
  await ready(page, "/play/cpu?game=0123456789abcdef");
  await expectPosition(page, "0,4,4,1,4,4:1/3,0,4,4,4,3:0/S");
  await expect(page.locator(".player.North")).toContainText("level 400");
});

test("the young player's game is small, slow and gentle", async ({ visitor }) => {
  const page = await visitor({ reducedMotion: "no-preference" });
  await page.goto("/play");
  await page.getByRole("link", { name: "Young player" }).click();
  await expect(board(page)).toHaveClass(/slow/);
  await expectPosition(page, "3,3,3,3,3,3:0/3,3,3,3,3,3:0/S");
  await expect(page.locator(".player.North")).toContainText("level 400");
});

const brokenStorage = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  full: () => (Storage.prototype.setItem = () => JSON.parse("quota")),
};
for (const [fault, cause] of Object.entries(brokenStorage)) {
  test(`with storage ${fault}, play goes on and says that it is not saved`, async ({ page }) => {
    await page.addInitScript(cause);
    await ready(page, "/play/local");
    await sow(page, "S1");
    await expect(status(page)).toContainText("not being saved");
    await page.reload();
    await expectPosition(page, "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N");
  });
}

test("if the CPU cannot be fetched, the page says so and keeps trying", async ({ visitor, complaints }) => {
  complaints.allow(/net::ERR_FAILED/, /Service Worker registration blocked/);
  const page = await visitor({ serviceWorkers: "block" });
  await page.route("**/worker*", (route) => route.abort());
  await ready(page, "/play/cpu?side=N");
  await expect(status(page)).toContainText("has not downloaded yet");
  await page.unrouteAll();
  await playOn([page], { limit: 1 });
});

test("a bad address names its fault and starts nothing", async ({ page }) => {
  for (const [query, words] of [
    ["level=1250", "level"],
    ["seeds=9", "seeds"],
    ["position=99,4,4,4,4,4:0/4,4,4,4,4,4:0/S", "72 seeds at most"],
    ["moves=S3+S3", "move 2"],
    ["game=unknown", "another browser"],
  ]) {
    await page.goto(`/play/cpu?${query}`);
    await expect(status(page)).toContainText(words);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
