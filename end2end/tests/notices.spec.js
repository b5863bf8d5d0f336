// "Tell me when it is my turn", from the press to the service worker.

import { expect, test as base } from "../support/fixtures.js";
import { button, join, openTable, ready, sow, status } from "../support/play.js";
import { PushService, deliver, notifications } from "../support/push.js";
import { word } from "../support/words.js";

const test = base.extend({
  service: async ({ browserName: _ }, use) => {
    const service = await new PushService().start();
    await use(service);
    service.stop();
  },
  flags: ({ service }, use) => use([`--push-services=${service.origin}`]),
});

test.use({ serviceWorkers: "allow" });

const sheet = (page) => page.getByRole("dialog", { name: "Tell me when it is my turn" });

async function turnOn(page) {
  await page.locator(".works-offline").waitFor();
  await button(page, "Tell me when it is my turn").click();
  await expect(sheet(page)).toContainText("It is on.");
  await page.keyboard.press("Escape");
}

test("a player who is away is told once, and the notice opens the table", async ({
  page,
  context,
  visitor,
  service,
}) => {
  await service.serve(context);
  const [invite, bo] = [await openTable(page), await visitor()];
  const table = page.url();
  await page.keyboard.press("Escape");
  await turnOn(page);
  await join(bo, invite, "Bo <b>");
  await expect(status(page)).toContainText("Your turn");
  await sow(page, "S1");
  await page.goto("/faq");
  await sow(bo, "N3", "N1");
  await expect.poll(() => service.notices.length).toBe(1);
  await button(bo, "Offer draw").click();
  await expect
    .poll(() => service.notices.map(({ body }) => body))
    .toEqual(["It is your turn.", "Bo <b> offers a draw."]);

  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    navigator.setAppBadge = async (count) => (self.badge = count);
    clients.openWindow = async (path) => (self.opened = path);
    // Chromium drops a notification that is asked about while it is on its way to the screen.
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, options) =>
      show(title, options).then(() => (self.shown = options.body));
  });
  for (const notice of service.notices) {
    await deliver(page, notice);
    await expect.poll(() => worker.evaluate(() => self.shown)).toBe(notice.body);
    await expect.poll(() => notifications(page)).toEqual([`Kalah with Bo <b>: ${notice.body}`]);
  }
  await expect.poll(() => worker.evaluate(() => self.badge)).toBe(1);
  // Only a real click may open a window, so this goes as far as the asking.
  await worker.evaluate(async () => {
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(click, { waitUntil: () => {} }));
  });
  await expect.poll(() => worker.evaluate(() => self.opened)).toBe(new URL(table).pathname);
  await expect.poll(() => notifications(page)).toEqual([]);

  await deliver(page, service.notices[0]);
  await expect.poll(() => notifications(page)).toHaveLength(1);
  await ready(page, table);
  await expect.poll(() => notifications(page)).toEqual([]);
});

test("asking once covers later tables, a hidden page is told, and Forget me ends it", async ({
  page,
  context,
  visitor,
  service,
}) => {
  await service.serve(context);
  await openTable(page);
  await page.keyboard.press("Escape");
  await turnOn(page);

  const bo = await visitor();
  const subscribed = page.waitForResponse("**/api/subscribe");
  await join(page, await openTable(bo, { name: "Bo" }), "Ann");
  await subscribed;
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await sow(bo, "S1");
  await expect.poll(() => service.notices.map(({ title }) => title)).toEqual(["Kalah with Bo"]);

  await page.goto("/play");
  await button(page, "Forget me").click();
  await expect(page.getByRole("dialog")).toContainText("no longer be told");
  await button(page, "Yes, forget me").click();
  await expect.poll(() => page.evaluate(() => sessionStorage.unsubscribed)).toBe("yes");
});

test("where it cannot work the page says why, and Nudge shares the table", async ({ visitor }) => {
  const iphone = await visitor();
  await iphone.addInitScript(() => {
    delete globalThis.PushManager;
    Object.assign(navigator, { standalone: false, share: async (data) => (globalThis.shared = data) });
  });
  const refusing = await visitor();
  await refusing.addInitScript(() => (Notification.requestPermission = async () => "denied"));
  for (const [page, why] of [
    [refusing, "did not allow notifications"],
    [iphone, "Home Screen first"],
  ]) {
    await openTable(page);
    await page.keyboard.press("Escape");
    await ready(page);
    await button(page, "Tell me").click();
    await expect(sheet(page)).toContainText(why);
  }
  await button(iphone, "Nudge").click();
  await expect
    .poll(() => iphone.evaluate(() => globalThis.shared))
    .toEqual({ text: "Our game of Kalah is waiting for you.", url: iphone.url() });
});

test("a notice is in the language of the device that gets it", async ({ page, visitor, service }) => {
  const guest = await visitor({ locale: "ja" });
  await service.serve(guest.context());
  await guest.goto(await openTable(page));
  await page.keyboard.press("Escape");
  await button(guest, word("ja", "join")).click();
  await guest.locator(".works-offline").waitFor();
  await button(guest, word("ja", "notices-title")).click();
  await button(guest, word("ja", "notices-turn-off")).waitFor();
  await guest.goto("/faq");
  await sow(page, "S1");
  await expect.poll(() => service.notices.map(({ body }) => body)).toEqual([word("ja", "notice-turn")]);
});
