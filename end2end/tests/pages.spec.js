// The pages that are read, and what every page weighs.

import { expect, test } from "../support/fixtures.js";
import { openTable, ready } from "../support/play.js";

test("the rules and the FAQ are whole without scripts", async ({ visitor }) => {
  const page = await visitor({ javaScriptEnabled: false });
  await page.goto("/");
  for (const words of ["Africa", "counter-clockwise", "not a chess rating", "last changed"]) {
    await expect(page.locator("main")).toContainText(words);
  }
  await expect(page.getByRole("link", { name: "Play vs CPU" })).toHaveCount(2);
  await expect(page.locator("[data-legal]")).toHaveCount(0);

  await page.goto("/faq");
  const data = JSON.parse(await page.locator("script[type='application/ld+json']").textContent());
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(
    data.mainEntity.map((entry) => entry.name),
  );
  await expect(page.locator("main")).toContainText("kept for 30 days, and any other for a year");
});

test("each lesson can be played, and tried again after a slip", async ({ page }) => {
  await page.goto("/");
  const lesson = (index) => page.locator(".lesson").nth(index);
  const press = (index, pit) => lesson(index).locator(`[data-pit=${pit}][data-legal]`).click();
  await press(0, "S1");
  await expect(lesson(0)).toContainText("Not that one");
  await expect(lesson(0).locator(".over")).toHaveCount(0);
  for (const [index, pit, words] of [
    [0, "S3", "extra turn"],
    [1, "S2", "captured 5 + 1"],
    [2, "S6", "swept up 6 seeds"],
  ]) {
    await press(index, pit);
    await expect(lesson(index).locator(".status")).toContainText(words);
    await expect(lesson(index).locator(".headline")).toContainText(/Yes|you win/);
  }
});

test("what is chosen under Details stays in view when that closes", async ({ page }) => {
  await page.goto("/play");
  const form = page.getByRole("form", { name: "The CPU" });
  await form.locator("summary").click();
  for (const name of ["500", "5"]) await form.getByRole("radio", { name, exact: true }).check();
  await form.locator("summary").click();
  await expect(form.locator("summary")).toHaveText("Detailslevel 500 · 5 seeds");
});

test("a request that makes no sense gets a page, and styles suit Safari 17", async ({ page, complaints }) => {
  complaints.allow(/status of 40[05]/);
  for (const path of ["/t/%ff", "/t/0/live?as=nobody"]) {
    await page.goto(path);
    await expect(page.locator("main")).toContainText("could not make sense");
  }
  await page.goto("/play/local");
  const css = await page.locator("style").textContent();
  expect(css.match(/-webkit-user-select/g)).toHaveLength(css.match(/[^-]user-select/g).length);
  expect(css).not.toMatch(/[;{]text-decoration:(?!none)/);
});

/** Bytes on the wire for a cold visit: the page with its scripts, and apart from that, the worker. */
async function weigh(page, address) {
  const started = address.includes("cpu") && page.waitForEvent("worker");
  await ready(page, address);
  await started;
  const files = await page.evaluate(() =>
    ["navigation", "resource"].flatMap((type) =>
      performance.getEntriesByType(type).map((e) => [e.name, e.transferSize]),
    ),
  );
  const total = (wanted) => files.filter(([name]) => wanted(name)).reduce((sum, [, bytes]) => sum + bytes, 0);
  return {
    page: total((name) => !name.includes("/worker")),
    worker: total((name) => name.includes("/worker")),
    prose: total((name) => !name.includes("/pkg/")),
  };
}

// Arabic's letters take two bytes and its plurals six forms, so its pages are the heaviest.
for (const prefix of ["", "/ar"])
  test(`no page under ${prefix}/ outgrows its byte budget`, async ({ page, visitor }) => {
    await openTable(page);
    const seated = await visitor({
      storageState: await page.context().storageState(),
      locale: prefix ? "ar" : "en",
    });
    const [rules, cpu, table] = [
      await weigh(await visitor(), `${prefix}/`),
      await weigh(await visitor(), `${prefix}/play/cpu`),
      await weigh(seated, page.url()),
    ];
    for (const [bytes, budget] of [
      [rules.prose, 25_000],
      [cpu.page, 150_000],
      [table.page, 150_000],
      [cpu.worker, 200_000],
    ]) {
      expect(bytes).toBeGreaterThan(5000);
      expect(bytes).toBeLessThanOrEqual(budget);
    }
  });
