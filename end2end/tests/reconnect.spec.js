// Tables on bad connections. Each time limit here is the product's promise.

import { NETWORK_CUT, expect, test as base } from "../support/fixtures.js";
import {
  expectPosition,
  join,
  moveByRequest,
  openTable,
  position,
  ready,
  seatBoth,
  sow,
  status,
} from "../support/play.js";

const test = base.extend({
  // Bo is behind the relay, and has missed Ann's move on a socket that still looks open.
  missedMove: async ({ page: ann, visitor, relay, site }, use) => {
    const bo = await visitor();
    await join(bo, (await openTable(ann)).replace(site.url, relay.url));
    await expect(ann.locator(".player.North")).toContainText("here");
    relay.silence();
    await sow(ann, "S1");
    await expect(status(ann)).toContainText("Bo’s turn");
    await use({ ann, bo });
  },
});

test.use({ serviceWorkers: "allow" });

test.beforeEach(({ complaints }) => complaints.allow(NETWORK_CUT));

const signs = {
  "coming online": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "the tab waking": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
  "a press": (page) => page.mouse.click(5, 300),
};
for (const [sign, give] of Object.entries(signs)) {
  test(`a silently dead socket is replaced within 3 seconds of ${sign}`, async ({
    missedMove: { ann, bo },
    relay,
  }) => {
    relay.wake();
    await give(bo);
    await expectPosition(bo, await position(ann), 3000);
  });
}

test("with no sign at all, it is replaced within 30 seconds, and play goes on", async ({
  missedMove: { ann, bo },
  relay,
}) => {
  relay.wake();
  await expectPosition(bo, await position(ann), 30_000);
  await sow(bo, "N1");
  await expectPosition(ann, await position(bo), 30_000);
});

test("a player who has gone silent is soon shown as away", async ({ missedMove: { ann } }) => {
  await expect(ann.locator(".player.North")).toContainText("away", { timeout: 45_000 });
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

test("a move whose answer is lost is still made once, with no alarm", async ({
  page,
  visitor,
  complaints,
}) => {
  complaints.allow(/status of 409/);
  // The socket's news waits for the second try, so the page always notices the loss first.
  let news = Promise.resolve();
  await moveByRequest(page, () => news);
  const guest = await visitor();
  await seatBoth(page, guest);
  await page.route("**/api/act", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const lost = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/api/act"));
  news = lost.then(() => page.waitForRequest(/api\/(act|look)/));
  await sow(page, "S3", "S6");
  await expectPosition(guest, "4,4,0,5,5,0:2/5,5,5,5,4,4:0/N");
  await expect(page.getByRole("log")).not.toContainText(/taken back|cannot be reached/);
});

test("a move that keeps failing says so, and is delivered in the end", async ({ page, visitor }) => {
  await moveByRequest(page);
  const guest = await visitor();
  await seatBoth(page, guest);
  await page.route("**/api/act", (route) => route.abort());
  await sow(page, "S1");
  await expect(status(page)).toContainText("cannot be reached");
  await page.unrouteAll();
  await expectPosition(guest, "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N");
  await expect(status(page)).not.toContainText("cannot be reached");
});

test("a move goes by the socket, and by request if that swallows it", async ({ page, visitor }) => {
  let swallows = false;
  await page.routeWebSocket(/live/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => swallows || server.send(message));
  });
  const [guest, requests] = [await visitor(), []];
  await seatBoth(page, guest);
  page.on(
    "request",
    (request) => request.url().endsWith("/api/act") && requests.push(request.postDataJSON().command),
  );
  await sow(page, "S3");
  await expectPosition(guest, await position(page));
  swallows = true;
  await sow(page, "S6");
  await expectPosition(guest, "4,4,0,5,5,0:2/5,5,5,5,4,4:0/N");
  expect(requests).toEqual([{ sow: "S6" }]);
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
