// Tables on bad connections. Each time limit here is the product's promise.

import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { expectPosition, join, openTable, position, ready, seatBoth, sow, status } from "../support/play.js";

test.beforeEach(({ complaints }) => complaints.allow(NETWORK_CUT));

/** Bo is behind the relay, and has missed Ann's move on a socket that still looks open. */
async function missedMove({ page: ann, visitor, relay, site }) {
  const bo = await visitor();
  await join(bo, (await openTable(ann)).replace(site.url, relay.url));
  await expect(ann.locator(".player.North")).toContainText("here");
  relay.silence();
  await sow(ann, "S1");
  relay.wake();
  return { ann, bo };
}

const signs = {
  "coming online": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "the tab waking": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
  "a press": (page) => page.mouse.click(5, 300),
};
for (const [sign, give] of Object.entries(signs)) {
  test(`a silently dead socket is replaced within 3 seconds of ${sign}`, async ({
    page,
    visitor,
    relay,
    site,
  }) => {
    const { ann, bo } = await missedMove({ page, visitor, relay, site });
    await give(bo);
    await expectPosition(bo, await position(ann), 3000);
  });
}

test("with no sign at all, it is replaced within 30 seconds, and play goes on", async ({
  page,
  visitor,
  relay,
  site,
}) => {
  const { ann, bo } = await missedMove({ page, visitor, relay, site });
  await expectPosition(bo, await position(ann), 30_000);
  await sow(bo, "N1");
  await expectPosition(ann, await position(bo), 30_000);
});

test("a move made while cut off is shown as waiting, then delivered", async ({ page, context, visitor }) => {
  const guest = await visitor();
  await seatBoth(page, guest);
  await context.setOffline(true);
  await sow(page, "S1");
  await expect(status(page)).toContainText(/Connection lost|cannot be reached/);
  await context.setOffline(false);
  await expectPosition(guest, await position(page));
  await expect(status(page)).not.toContainText(/Connection lost|cannot be reached/);
});

test("a move whose answer is lost is still made once", async ({ page, visitor, complaints }) => {
  complaints.allow(/status of 409/);
  const guest = await visitor();
  await seatBoth(page, guest);
  await page.route("**/api/act", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await sow(page, "S3", "S6");
  await expectPosition(guest, "4,4,0,5,5,0:2/5,5,5,5,4,4:0/N");
  await expect(page.getByRole("log")).not.toContainText(/taken back|cannot be reached/);
});

test("an upgrade in mid-game reloads each page onto the same game", async ({ page, visitor, site }) => {
  const guest = await visitor();
  await seatBoth(page, guest);
  await sow(page, "S1");
  await expectPosition(guest, await position(page));
  const build = await site.upgrade();
  for (const player of [page, guest]) {
    await expect(player.locator("html")).toHaveAttribute("data-bundle", `/pkg/${build}/`);
    await ready(player);
  }
  await sow(guest, "N1");
  await expectPosition(page, await position(guest));
});
