// Play without a screen, and WCAG 2.2 AA as far as a machine can check it.

import { expectAccessible } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { PHONE, button, join, openTable, pit, ready, sow } from "../support/play.js";

test("a whole game from the accessibility tree and the live region alone", async ({ page }) => {
  await page.goto("/play/cpu?level=700&seeds=3");
  await page.getByRole("log").evaluate((log) => {
    window.heard = [];
    const hear = (change) => window.heard.push(...[...change.addedNodes].map((line) => line.textContent));
    new MutationObserver((changes) => changes.forEach(hear)).observe(log, { childList: true });
  });
  const playable = page.getByRole("button", { name: /playable/ }).first();
  const result = page.getByRole("log").getByText(/wins?, \d+ to|A draw/);
  const mine = [];
  while (
    await playable
      .or(result)
      .first()
      .waitFor({ state: "attached" })
      .then(() => playable.count())
  ) {
    mine.push((await playable.getAttribute("aria-label")).match(/^South pit \d/)[0]);
    await playable.press("Enter");
  }

  const heard = await page.evaluate(() => window.heard);
  const moves = heard.filter((line) => line.includes(" sowed "));
  expect(
    moves.filter((line) => line.startsWith("You")).map((line) => line.match(/from (South pit \d)/)[1]),
  ).toEqual(mine);
  const listed = (await page.locator(".moves").textContent()).match(/[SN]\d/g);
  expect(
    moves.map((line) =>
      line
        .match(/from (.)\w+ pit (\d)/)
        .slice(1)
        .join(""),
    ),
  ).toEqual(listed);
  expect(heard.at(-1)).toMatch(/wins?, \d+ to|A draw/);
});

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", {}],
  ["light", PHONE],
  ["dark", PHONE],
]) {
  const setting = `${colorScheme}, ${device.isMobile ? "phone" : "desktop"}`;
  const more = (page) => device.isMobile && button(page, "More").click();

  test(`axe finds nothing on the pages or a local game (${setting})`, async ({ visitor, complaints }) => {
    complaints.allow(/status of 404/);
    const page = await visitor({ colorScheme, ...device });
    await ready(page, "/play/cpu?position=1,0,0,0,0,3:18/0,0,0,0,5,0:21/S");
    await expectAccessible(page);
    await sow(page, "S1");
    await expectAccessible(page);
    await more(page);
    await page.getByText("Keys and reading aloud").click();
    await expectAccessible(page);
    await button(page, "List the keys").click();
    await expectAccessible(page);

    for (const path of ["/", "/faq", "/offline", "/t/gone", "/nowhere", "/play"]) {
      await page.goto(path);
      for (const summary of await page.locator("summary").all()) await summary.click();
      await expectAccessible(page);
    }
    await button(page, "Forget me").click();
    await expectAccessible(page);
  });

  test(`axe finds nothing at a table (${setting})`, async ({ visitor }) => {
    const [host, guest] = [
      await visitor({ colorScheme, ...device }),
      await visitor({ colorScheme, ...device }),
    ];
    const invite = await openTable(host);
    await expectAccessible(host);
    await host.keyboard.press("Escape");
    await button(host, "Seat a CPU").click();
    await expectAccessible(host);
    await guest.goto(invite);
    await expectAccessible(guest);
    await join(guest, invite);
    await button(guest, "Offer draw").click();
    await button(host, "Accept").waitFor();
    await expectAccessible(host);
    await more(host);
    await button(host, "Links").click();
    await expectAccessible(host);
    await guest.goto(await host.locator("[data-link=resume]").inputValue());
    await expectAccessible(guest);
  });
}

test("at 200% and 400% zoom nothing scrolls sideways", async ({ page }) => {
  for (const [width, height] of [
    [640, 400],
    [320, 256],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const path of ["/", "/faq", "/play", "/learn", "/analysis", "/puzzles", "/play/local"]) {
      await page.goto(path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
    }
    await sow(page, "S1");
  }
});

test("in forced colours, playable pits and the landing place still stand out", async ({ visitor }) => {
  const page = await visitor({ forcedColors: "active" });
  await ready(page, "/play/local?moves=S1");
  const style = (name, part) =>
    pit(page, name)
      .locator(".bowl")
      .evaluate((bowl, pseudo) => {
        const { outlineWidth, borderTopStyle } = getComputedStyle(bowl, pseudo);
        return { outline: parseFloat(outlineWidth), border: borderTopStyle };
      }, part);
  expect((await style("N1")).outline).toBeGreaterThan((await style("S2")).outline);
  expect((await style("S5", "::after")).border).toBe("dashed");
});
