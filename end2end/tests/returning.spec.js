// What a returning player finds on the front page and on /play.

import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { PHONE, button, join, openTable, ready, seatBoth, sow } from "../support/play.js";

const rows = (page) => page.locator(".shelf li");

const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
  });

test.use({ serviceWorkers: "allow" });

test("the list stays true while open, with awaited games first, and the badge counts them", async ({
  page,
  visitor,
  site,
  complaints,
}) => {
  await page.addInitScript(() => (navigator.setAppBadge = async (count) => (globalThis.badge = count)));
  const [bo, cy] = [await visitor(), await visitor()];
  await seatBoth(page, bo);
  await sow(page, "S1");
  await join(page, await openTable(cy, { name: "Cy" }), "Ann");
  await page.goto("/play");
  await expect(rows(page)).toHaveText([/With Cy.*Cy’s turn/, /With Bo.*Bo’s turn/]);

  await rows(page).last().getByRole("link").focus();
  await sow(bo, "N1");
  await expect(rows(page)).toHaveText([/With Bo.*Your turn.*2 moves/, /With Cy/]);
  await expect(rows(page).first().getByRole("link")).toBeFocused();
  await expect(rows(page).first().locator(".small-board")).toHaveText("04555500055554");
  await expect.poll(() => page.evaluate(() => globalThis.badge)).toBe(1);

  await page.getByRole("button", { name: "Put away: With Bo" }).dblclick();
  await expect(rows(page)).toHaveText([/With Cy/]);
  await expect(rows(page).getByRole("link")).toBeFocused();
  await expect(page.getByText("The game is put away")).toBeInViewport();
  await expect.poll(() => page.evaluate(() => globalThis.badge)).toBe(0);
  await page.reload();
  await button(page, "Show more").click();
  await expect(page.getByRole("button", { name: "Put back: With Bo" })).toBeVisible();
  await button(bo, "Offer draw").click();
  await expect(rows(page)).toHaveText([/With Bo.*Draw offered/, /With Cy/]);

  complaints.allow(NETWORK_CUT);
  await site.kill();
  await expect(page.getByText("may have changed")).toBeVisible();
  await site.start();
  await expect(page.getByText("may have changed")).toBeHidden();
});

test("on a phone the front page and the list offer the waiting game with no layout shift", async ({
  visitor,
}) => {
  const [page, bo] = [await visitor(PHONE), await visitor()];
  await ready(page, "/");
  const resume = page.getByRole("link", { name: /^Continue/ });
  await expect(page.getByRole("link", { name: /^Today’s puzzle/ })).toBeVisible();
  await expect(resume).toBeHidden();

  await ready(page, "/play/local");
  await sow(page, "S1");
  await page.goto("/");
  await expect(resume).toContainText("Two on this device");
  await join(page, await openTable(bo, { name: "Bo" }), "Ann");
  await sow(bo, "S1");
  await expect(page.locator("[data-legal]")).toHaveCount(6);

  await page.goto("/play");
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).last()).toBeInViewport({ ratio: 1 });
  expect(await layoutShift(page)).toBe(0);
  await page.goto("/");
  await expect(resume).toContainText("Waiting for you: Bo");
  expect(await layoutShift(page)).toBe(0);
  await resume.click();
  await sow(page, "N1");
});

test("a form's last choices are filled in, and one press goes back to the usual game", async ({ page }) => {
  await page.goto("/play");
  await button(page, "Forget me").waitFor();
  const form = page.getByRole("form", { name: "The CPU" });
  await form.getByRole("radio", { name: "Hard" }).check();
  await form.locator("summary").click();
  await form.getByRole("radio", { name: "5", exact: true }).check();
  await form.getByLabel("Head start").selectOption("S2");
  await button(page, "Play the CPU").click();
  await ready(page);

  await page.goto("/play");
  await expect(form.locator("summary")).toHaveText("Details5 seeds · South starts 2 ahead");
  await expect(form.getByRole("radio", { name: "Hard" })).toBeChecked();
  await expect(page.getByRole("form", { name: "A friend" }).locator("summary")).toHaveText("Details");
  await form.locator("summary").click();
  await button(page, "Back to the usual game").click();
  await expect(form.locator("summary")).toHaveText("Details");
});
