// Copying a board, and its best turn.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { PHONE, button, expectPosition, pit, position, ready, sow, status } from "../support/play.js";
import { BINARY, ROOT } from "../support/site.js";

const answer = (page) => page.locator("[data-turn]");
const expectProven = (page, value) =>
  expect(answer(page)).toHaveAttribute("data-proven", value, { timeout: 90_000 });
const rows = (file) =>
  readFileSync(`${ROOT}/engine/tests/data/${file}.tsv`, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));

test("a random board is copied in fourteen taps, solved, and carried on", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "Solve a board" }).first().click();
  await page.getByLabel("Rules").selectOption("Avalanche");
  for (const count of "744133563345") await button(page, count).tap();
  await expectAccessible(page);
  await button(page, "Solve").tap();
  const start = "7,4,4,1,3,3:0/5,6,3,3,4,5:0/S";
  await expectPosition(page, start);
  await expectProven(page, "42");
  await expectAccessible(page);

  const turn = (await answer(page).getAttribute("data-turn")).split(" ");
  await expect(pit(page, turn[0]).locator(".worth")).toHaveAttribute("data-text", /^1\b/);
  await sow(page, turn[0]);
  await expect(answer(page)).toHaveAttribute("data-turn", turn.slice(1).join(" "));
  await button(page, "Play the turn").tap();
  const replay = ["replay", "--sowing=avalanche", `--position=${start}`, ...turn];
  await expectPosition(page, execFileSync(BINARY, replay, { encoding: "utf8" }).trim());
  await button(page, "Undo").tap();
  await expect(answer(page)).toHaveAttribute("data-turn", turn.slice(1).join(" "));
  await button(page, "Undo").tap();
  await expectPosition(page, start);
});

test("the opponent's reply is tapped in, and a reload keeps the place", async ({ page }) => {
  await ready(page, "/solve?seeds=4");
  await expectProven(page, "8");
  await expect(answer(page)).toHaveAttribute("data-turn", "S3 S6");
  await button(page, "Play the turn").dblclick();
  await expect(page).toHaveURL(/moves=S3-S6$/);
  await expect(status(page)).toContainText("Tap North’s reply");
  await sow(page, "N6");
  const there = await position(page);
  await page.reload();
  await expectPosition(page, there);
  await expect(status(page)).toContainText(/Play S\d.*South wins by \d+ with best play/);
});

test("a mistyped total is questioned, and an impossible board refused", async ({ page }) => {
  await ready(page, "/solve");
  await button(page, "Solve").click();
  await expect(page.locator(".prompt")).toContainText("South’s row is empty");
  await page.keyboard.type("+21111144444");
  await page.keyboard.type("3");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("9");
  await page.keyboard.press("Enter");
  await expect(page.locator(".prompt")).toContainText("That makes 46 seeds, not 48");
  await button(page, "It is right").click();
  await expectPosition(page, "12,1,1,1,1,1:0/4,4,4,4,4,9:0/S");
});

test("the workers get a sample of the dealt boards and avalanches right", async ({ page }) => {
  test.slow();
  const deep = rows("avalanche-deep").map((row) => ["avalanche", ...row]);
  for (const [sowing, start, value] of [...rows("dealt"), ...deep].filter((_, index) => index % 4 === 0)) {
    await page.goto(`/solve?sowing=${sowing}&position=${start}`);
    await expectProven(page, value);
  }
  for (const [start, values] of rows("avalanche-solved").filter((_, index) => index % 6 === 0)) {
    await ready(page, `/analysis?sowing=avalanche&position=${start}`);
    const shown = () =>
      page
        .locator(`[data-pit^=${start.at(-1)}]`)
        .evaluateAll((pits) => pits.map((p) => p.dataset.value ?? "-").join());
    await expect.poll(shown, { timeout: 60_000 }).toBe(values);
  }
});

test("a proof shows its progress, and stops while the tab is hidden", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.open_ = 0;
    Worker.prototype.postMessage = function (message) {
      if (`${message}`.includes("prove")) {
        window.open_++;
        this.addEventListener("message", () => window.open_--, { once: true });
      }
      post.call(this, message);
    };
  });
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return window.open_;
    }, value);
  await ready(page, "/solve?seeds=5");
  await expect(status(page)).toContainText(/estimate.*Proving: \d+ million positions/, { timeout: 30_000 });
  await expect(answer(page)).not.toHaveAttribute("data-proven");
  await setHidden(true);
  await expect.poll(() => page.evaluate(() => window.open_), { timeout: 30_000 }).toBe(0);
  expect(await setHidden(false)).toBeGreaterThan(0);
});
