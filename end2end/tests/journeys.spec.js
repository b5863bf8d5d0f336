// Whole games, from the first page to the result.

import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import {
  OPENING,
  button,
  expectPosition,
  playOn,
  position,
  ready,
  seatBoth,
  sow,
  status,
} from "../support/play.js";

const RESULT = /wins?, \d+ to \d+|A draw, \d+ each/;

test.use({ serviceWorkers: "allow" });

test("from the rules to the end of a CPU game by keyboard alone", async ({ page }) => {
  const focused = (name) =>
    page.evaluate((key) => document.activeElement[key] ?? document.activeElement.dataset[key], name);
  await page.goto("/");
  for (let tabs = 0; (await focused("textContent")) !== "Play vs CPU"; tabs++) {
    expect(tabs).toBeLessThan(10);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await page.waitForURL(/game=/);
  await ready(page);

  await page.keyboard.press("ArrowRight");
  let presses = 0;
  await playOn([page], {
    async press(_, pit) {
      for (let at = await focused("pit"); at !== pit; at = await focused("pit")) {
        await page.keyboard.press(at < pit ? "ArrowRight" : "ArrowLeft");
      }
      await page.keyboard.press(presses++ % 2 ? "Enter" : "Space");
      expect(await focused("pit")).toBe(pit);
    },
  });
  await expect(status(page)).toContainText(RESULT);
});

test("with the network cut, a CPU game ends and a new one starts", async ({ visitor, site, complaints }) => {
  complaints.allow(NETWORK_CUT, /Service Worker registration blocked/);
  // As on plain http, where there is no service worker to lean on.
  const page = await visitor({ serviceWorkers: "block" });
  const started = page.waitForEvent("worker");
  await ready(page, "/play/cpu?level=700&seeds=3");
  await started;
  await page.context().setOffline(true);
  await site.kill();

  await playOn([page]);
  await expect(status(page)).toContainText(RESULT);
  await button(page, "Play again").click();
  await sow(page, "S1");
  await button(page, "Undo").click();
  await expectPosition(page, "3,3,3,3,3,3:0/3,3,3,3,3,3:0/S");
  await playOn([page], { limit: 3 });
});

test("two friends finish a game across a server restart", async ({ page, visitor, site, complaints }) => {
  complaints.allow(NETWORK_CUT);
  const guest = await visitor();
  await seatBoth(page, guest);
  await playOn([page, guest], { limit: 6 });
  await expect.poll(async () => (await position(page)) === (await position(guest))).toBe(true);
  const before = await position(page);

  await site.kill();
  await expect(status(page)).toContainText("Connection lost");
  await site.start();
  await guest.reload();
  await expectPosition(guest, before);

  await playOn([page, guest]);
  for (const player of [page, guest]) await expect(status(player)).toContainText(RESULT);
  expect(await position(guest)).toBe(await position(page));
});

test("two play on one device, with the options chosen under Details", async ({ page }) => {
  await page.goto("/play");
  const form = page.getByRole("form", { name: "Someone beside you" });
  await form.getByText("Details").click();
  await form.getByRole("radio", { name: "Off" }).check();
  await button(page, "Play on this device").click();
  await expectPosition(page, OPENING);
  await sow(page, "S6", "N3", "S1");
  await expectPosition(page, "0,5,5,5,5,1:1/5,5,0,5,5,5:1/N");
  await playOn([page]);
  await expect(status(page)).toContainText(RESULT);
});
