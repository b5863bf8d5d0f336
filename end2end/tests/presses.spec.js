// Whatever appears, moves or takes the focus under a press does not act on the next one.
import { expect, test } from "../support/fixtures.js";
import {
  OPENING,
  PHONE,
  button,
  expectPosition,
  pit,
  position,
  ready,
  resign,
  seatBoth,
  sow,
  status,
} from "../support/play.js";

const MOVING = { reducedMotion: "no-preference" };
const LAST_MOVE = "/play/local?speed=slow&position=1,0,0,0,0,3:18/0,0,0,0,5,0:21/S";

/** Waits until a control takes a press, and gives its middle. */
async function aim(control) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap comes once `between` has seen the page change under the first. */
async function tapTwice(page, control, between) {
  const point = await aim(control);
  await page.touchscreen.tap(...point);
  await page.waitForFunction(between);
  await page.touchscreen.tap(...point);
  await rested(page);
}

const rested = (page) => expect(page.locator("[data-resting]")).toHaveCount(0);
const focus = (page) =>
  page.evaluate(() => document.activeElement.dataset.pit ?? document.activeElement.tagName);

test("a double tap on Fast-forward leaves the result up", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, ...MOVING });
  await ready(page, LAST_MOVE);
  const game = page.url();
  await pit(page, "S1").tap();
  await tapTwice(page, button(page, "Fast-forward"), () => document.querySelector(".over"));
  await expect(status(page)).toContainText("South wins, 27 to 21");
  expect(page.url()).toBe(game);
});

test("a double tap on More leaves it open, and one on New game sows nothing", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await ready(page, "/play/local?moves=S1");
  await tapTwice(page, button(page, "More"), () => document.querySelector(":popover-open"));
  await tapTwice(page, button(page, "New game"), () => !document.querySelector(":popover-open"));
  await expect(page.locator("[data-legal]")).toHaveCount(6);
  await expectPosition(page, OPENING);
});

test("a double tap on Try again or Another try does not go on to the next button", async ({ visitor }) => {
  const page = await visitor(PHONE);
  const gone = () => document.querySelector(".tools > .again").hidden;
  await ready(page, "/puzzles?grade=hard&seed=1");
  await button(page, "Show answer").click();
  const answer = (await page.locator(".notice").textContent()).match(/The answer is (..)/)[1];
  await page.reload();
  await page.locator(`[data-legal]:not([data-pit=${answer}])`).first().tap();
  await tapTwice(page, button(page, "Try again"), gone);
  await expect(status(page)).toContainText("Only one move does it");

  const start = "6,1,0,0,3,0:8/0,0,0,0,1,4:13/S";
  await ready(page, `/analysis?position=${start}&moves=S2`);
  await button(page, "Try that move again").click();
  await sow(page, "S5");
  await tapTwice(page, button(page, "Another try"), gone);
  await expectPosition(page, start);
});

test("Enter twice on Decline or Last turn sows nothing, and the focus is never lost", async ({
  page: ann,
  visitor,
}) => {
  const bo = await visitor();
  await seatBoth(ann, bo);
  await sow(ann, "S1");
  await button(ann, "Offer draw").click();
  const before = await position(ann);
  for (const name of ["Decline", "Last turn"]) {
    await aim(button(bo, name));
    await button(bo, name).press("Enter");
    await bo.waitForFunction(() => document.activeElement.dataset.pit);
    await bo.keyboard.press("Enter");
    await expect(bo.locator("[data-legal]")).toHaveCount(6);
    await expectPosition(bo, before);
  }
  await button(ann, "Offer draw").click();
  await button(bo, "Accept").click();
  await expect.poll(() => focus(bo)).toMatch(/^[SN]\d$/);

  const phone = await visitor(PHONE);
  await ready(phone, "/play/cpu");
  await button(phone, "More").click();
  await resign(phone);
  await expect.poll(() => focus(phone)).toMatch(/^(S\d|BUTTON)$/);
});

test("a tap just after the seeds stop, and a swipe within a pit, sow nothing", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, ...MOVING });
  await ready(page, "/play/local");
  const [x, y] = await aim(pit(page, "N2"));
  await pit(page, "S1").tap();
  await page.waitForFunction(() => document.querySelector(".headline").textContent === "North’s turn");
  await page.touchscreen.tap(x, y);
  await expect(page.locator("[data-legal]")).toHaveCount(6);

  const screen = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ["touchStart", [{ x: x - 22, y }]],
    ["touchMove", [{ x: x + 23, y }]],
    ["touchEnd", []],
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await sow(page, "N6");
  await expectPosition(page, "1,6,6,5,5,4:0/4,4,4,4,4,0:1/S");
});

test("a sheet holds the focus and the keys, and gives them back", async ({ page }) => {
  await ready(page, "/play/local");
  await button(page, "Resign").press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-legal]")).toHaveCount(0);
  for (const key of ["Tab", "Shift+Tab"]) {
    for (let press = 0; press < 8; press++) {
      await page.keyboard.press(key);
      await page.keyboard.press("1");
      await expect(page.locator(":focus:not(#resign, #resign *)")).toHaveCount(0);
    }
  }
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-legal]")).toHaveCount(6);
  await expectPosition(page, OPENING);
});
