// The installed app.

import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { button, expectPosition, playOn, position, ready, sow } from "../support/play.js";

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.use({ serviceWorkers: "allow" });

test.beforeEach(({ complaints }) => complaints.allow(NETWORK_CUT));

test("after one visit to the FAQ, everything local works offline, reloads included", async ({
  page,
  site,
}) => {
  await page.goto("/faq");
  await installed(page);
  await site.kill();

  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Play vs CPU" }).first().click();
  await page.waitForURL(/game=/);
  await playOn([page], { limit: 2 });
  await page.reload();
  await playOn([page], { limit: 2 });

  await page.goto("/play");
  await expect(page.locator(".shelf a")).toHaveCount(1);
  await button(page, "Play on this device").click();
  await sow(page, "S1", "N1");
  await page.goto(`/t/${"0".repeat(32)}`);
  await expect(page.getByRole("heading")).toHaveText("No connection");
});

test("a new release takes over without breaking an open game or losing a saved one", async ({
  page,
  context,
  site,
}) => {
  await ready(page, "/play/cpu?level=700");
  await installed(page);
  await playOn([page], { limit: 2 });
  await page.evaluate(() => (navigator.serviceWorker.oncontrollerchange = () => (window.replaced = true)));

  const build = await site.upgrade();
  await (await context.newPage()).goto("/");
  await page.waitForFunction(() => window.replaced);
  await site.kill();
  await playOn([page], { limit: 2 });
  await expect(page.locator("[data-legal]").first()).toBeVisible();

  const before = await position(page);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-bundle", `/pkg/${build}/`);
  await expectPosition(page, before);
  await playOn([page], { limit: 2 });
});

test("the site can be installed", async ({ page, context, request }) => {
  await page.goto("/");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest.display).toBe("standalone");
  for (const path of [manifest.start_url, "/card.jpg", ...manifest.icons.map((icon) => icon.src)]) {
    await expect(await request.get(path)).toBeOK();
  }
});
