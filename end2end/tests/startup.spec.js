// When a download or a worker fails, the page says so and tries again.
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { button, openTable, playOn, ready, status } from "../support/play.js";

test.use({ serviceWorkers: "allow" });

test.beforeEach(({ complaints }) => complaints.allow(NETWORK_CUT, /Service Worker registration blocked/));

for (const file of ["local_bg.wasm", "local.js"]) {
  test(`a failed download of ${file} is explained and tried again`, async ({ visitor }) => {
    const page = await visitor({ serviceWorkers: "block" });
    await page.route(`**/${file}*`, (route) => route.abort());
    await page.goto("/play/cpu");
    await expect(page.getByText("has not downloaded yet. Check")).toBeVisible();
    await expect(page.locator(".headline")).toBeHidden();
    await page.unrouteAll();
    await playOn([page], { limit: 1 });
    await expect(page.locator("#start-problem")).toBeEmpty();
  });
}

test("a table starts although every other request reaches a node of another release", async ({
  page,
  visitor,
  complaints,
}) => {
  complaints.allow(/status of 404|instantiateStreaming/);
  await openTable(page);
  const watcher = await visitor({ serviceWorkers: "block" });
  let requests = 0;
  await watcher.route("**/pkg/**", (route) =>
    requests++ % 2 ? route.continue() : route.fulfill({ status: 404 }),
  );
  await ready(watcher, page.url());
  expect(requests).toBeGreaterThan(2);
});

test("a browser without WebAssembly is told so", async ({ page, complaints }) => {
  complaints.allow(/preloaded/);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/play/cpu");
  await expect(page.getByText("it needs WebAssembly")).toBeVisible();
});

test("a worker that cannot start is explained and fetched again", async ({ visitor }) => {
  const page = await visitor({ serviceWorkers: "block" });
  await page.route("**/worker_bg.wasm", (route) => route.fulfill({ body: "damaged" }));
  await ready(page, "/play/cpu?side=N");
  await expect(status(page)).toContainText("could not start");
  await expect(status(page)).not.toContainText("thinking");
  await page.unrouteAll();
  await playOn([page], { limit: 1 });
});

test("offline play installs after a drop on the first visit, and says when it is ready", async ({
  page,
  site,
  complaints,
}) => {
  complaints.allow(/fetching the script/);
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    const dropped = new Promise((resolve) => (window.drop = resolve));
    ServiceWorkerContainer.prototype.register = async function (script) {
      await dropped;
      return register.call(this, script).finally(() => (window.tried = true));
    };
  });
  await page.goto("/faq");
  await site.kill();
  await page.evaluate(() => window.drop());
  await page.waitForFunction(() => window.tried);
  await expect(page.getByText("Ready to play offline.")).toBeHidden();
  await site.start();
  await expect(page.getByText("Ready to play offline.")).toBeVisible();
  await site.kill();
  await ready(page, "/play/local");
});

test("offline, Open table claims no seat, and Try again leads back to the form", async ({ page, site }) => {
  await page.goto("/play");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.kill();
  await button(page, "Open table").click();
  await expect(page.getByRole("heading")).toHaveText("No connection");
  await expect(page.locator("main")).not.toContainText("seat");
  await site.start();
  await page.getByRole("link", { name: "Try again" }).click();
  await expect(button(page, "Open table")).toBeVisible();
});
