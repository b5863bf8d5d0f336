// The board: motion, pointers, keys and layout.

import { expect, test } from "../support/fixtures.js";
import {
  OPENING,
  PHONE,
  board,
  button,
  expectPosition,
  pit,
  position,
  ready,
  sow,
  status,
} from "../support/play.js";

const drawn = (page) => page.locator(".place .count").allTextContents();
const counts = (text) => text.match(/\d+/g);
const expectSettled = async (page) => {
  await expect(page.locator("[data-legal]").first()).toBeVisible();
  expect(await drawn(page)).toEqual(counts(await position(page)));
};

/** Records each different text that `read` finds on the page from now on. */
function record(page, read) {
  return page.evaluate((source) => {
    const seen = (window.seen = []);
    new MutationObserver(() => {
      const now = [...document.querySelectorAll(source)].map((e) => e.dataset.words ?? e.textContent).join();
      if (now && now !== seen.at(-1)) seen.push(now);
    }).observe(document.body, { subtree: true, attributes: true, characterData: true, childList: true });
  }, read);
}

test.describe("in motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("seeds land one by one, behind the true position", async ({ page }) => {
    await ready(page, "/play/local");
    await record(page, ":is(.p0, .p1, .p2, .p3, .p4).pit .count");
    await sow(page, "S1");
    await expectPosition(page, "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N");
    await expectSettled(page);
    const seen = await page.evaluate(() => window.seen.filter((row) => row.startsWith("0")));
    expect(seen).toEqual(["0,4,4,4,4", "0,5,4,4,4", "0,5,5,4,4", "0,5,5,5,4", "0,5,5,5,5"]);
    await expect(pit(page, "S5")).toHaveAttribute("data-mark", "landed");
  });

  test("a capture and the sweep are put into words before the result", async ({ page }) => {
    await ready(page, "/play/local?position=1,0,0,0,0,3:18/0,0,0,0,5,0:21/S");
    await record(page, ".bubble[data-words], .over .headline");
    await sow(page, "S1");
    await expect(status(page)).toContainText("South wins, 27 to 21");
    expect(await page.evaluate(() => window.seen)).toEqual([
      "captured 5 + 1",
      "final sweep: 3",
      "South wins, 27 to 21",
    ]);
    await expect(page.locator(".moves li")).toHaveText(["S1, captured 5 + 1"]);
  });

  const interruptions = {
    "a tap on the board": (page) => pit(page, "S1").click(),
    "fast-forward": (page) => button(page, "Fast-forward").click(),
    "a reload": (page) => page.reload(),
    "hiding the tab": (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    test(`${name} ends the motion on the true board, and moves nothing`, async ({ page }) => {
      await ready(page, "/play/local?speed=slow&position=1,1,1,1,1,14:0/1,1,1,1,1,1:0/S");
      await sow(page, "S6");
      const truth = await position(page);
      await expect(page.locator("[data-legal]")).toHaveCount(0);
      await interrupt(page);
      await expect(page.locator("[data-legal]").first()).toBeVisible({ timeout: 4000 });
      expect(await drawn(page)).toEqual(counts(truth));
      await expectPosition(page, truth);
    });
  }

  test("undo in mid-flight, and seeing the last turn again", async ({ page }) => {
    await ready(page, "/play/local");
    await sow(page, "S6");
    await button(page, "Undo").click();
    await expectPosition(page, OPENING);
    await expectSettled(page);
    await sow(page, "S1");
    await expectSettled(page);
    await record(page, ".status");
    await button(page, "Last turn").click();
    await expect.poll(() => page.evaluate(() => window.seen.join())).toContain("South sows 4 seeds");
    await expectSettled(page);
  });

  test("speed, flip and mute are remembered, and sound follows the seeds", async ({ page }) => {
    await page.addInitScript(() => {
      const start = OscillatorNode.prototype.start;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
    await ready(page, "/play/local");
    await sow(page, "S1");
    await expect.poll(() => page.evaluate(() => window.notes)).toBe(5);
    for (const name of ["Fast", "Flip", "Sound"]) await button(page, name).click();
    await page.reload();
    await sow(page, "N1");
    await expectSettled(page);
    await expect(board(page)).toHaveClass(/fast flipped/);
    expect(await page.evaluate(() => window.notes)).toBe(0);
    expect((await pit(page, "S1").boundingBox()).y).toBeLessThan((await pit(page, "N1").boundingBox()).y);
  });
});

test("hover and focus preview the landing place", async ({ page }) => {
  await ready(page, "/play/local");
  await pit(page, "S3").hover();
  await expect(page.locator("[data-mark=preview]")).toHaveAccessibleName("South’s store, 0 seeds");
  await page.mouse.move(0, 0);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("[data-mark=preview]")).toHaveAttribute("data-pit", "S5");
});

test("a held finger previews, sliding off cancels, and release plays", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await ready(page, "/play/local");
  const screen = await page.context().newCDPSession(page);
  const touch = async (type, name) => {
    const box = name && (await pit(page, name).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", "S1");
  await expect(pit(page, "S5")).toHaveAttribute("data-mark", "preview");
  await touch("touchMove", "S4");
  await touch("touchEnd");
  await expect(page.locator("[data-mark=preview]")).toHaveCount(0);
  await expectPosition(page, OPENING);

  await pit(page, "S3").tap();
  await expectPosition(page, "4,4,0,5,5,5:1/4,4,4,4,4,4:0/S");
  await expect(status(page).getByText("extra turn")).toBeVisible();
});

test("the press that dismisses a sheet sows nothing", async ({ visitor }) => {
  for (const [device, opener] of [
    [{ ...PHONE, viewport: { width: 700, height: 1000 } }, "More"],
    [{}, "Resign"],
  ]) {
    const page = await visitor(device);
    await ready(page, "/play/local");
    await button(page, opener).click();
    const { x, y } = await pit(page, "S1").boundingBox();
    await (device.hasTouch ? page.touchscreen.tap(x + 30, y + 10) : page.mouse.click(x + 30, y + 60));
    await expect(page.locator(":popover-open")).toHaveCount(0);
    await expectPosition(page, OPENING);
  }
});

test("the second click of a double click never sows", async ({ page }) => {
  // Nineteen seeds lap the board, refill S1 and end in the store, so S1 is legal again at once.
  await ready(page, "/play/local?position=19,1,1,1,1,1:0/1,1,1,1,1,1:0/S");
  await pit(page, "S1").dblclick();
  await expectPosition(page, "1,3,3,3,3,3:2/2,2,2,2,2,2:0/S");
});

test("keys sow, read the board aloud, and list themselves", async ({ page }) => {
  await ready(page, "/play/local");
  const said = page.getByRole("log").locator("p").last();
  for (const [key, words] of [
    ["3", "South’s turn."],
    ["3", "That pit is empty."],
    ["s", "South’s pits 1 to 6: 4, 4, 0, 5, 5, 5. Store: 1."],
    ["t", "South 1, North 0."],
    ["l", /^South sowed 4 seeds from South pit 3 to South’s store and got an extra turn/],
  ]) {
    await page.keyboard.press(key);
    await expect(said).toHaveText(words);
  }
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`a game fits ${width}x${height} with no scrolling and big pits`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await ready(page, "/play/cpu");
    const scrolled = () => [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
    expect(await page.evaluate(scrolled)).toEqual([width, height]);
    const [s1, s6, n1] = await Promise.all(["S1", "S6", "N1"].map((name) => pit(page, name).boundingBox()));
    expect(Math.min(s1.width, s1.height)).toBeGreaterThanOrEqual(56);
    const lie = [
      Math.sign(s6.x - s1.x),
      Math.sign(s6.y - s1.y),
      Math.sign(n1.x - s6.x),
      Math.sign(n1.y - s6.y),
    ];
    expect(lie).toEqual(height > width ? [0, 1, 1, 0] : [1, 0, 0, -1]);
  });
}
