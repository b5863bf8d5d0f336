// Clocks at a table and on one device, and what comes with games of days.

import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import {
  OPENING,
  board,
  button,
  expectPosition,
  join,
  openTable,
  pit,
  ready,
  sow,
  status,
} from "../support/play.js";
import { spoken } from "../support/speech.js";

const clock = (page, side) => page.locator(`[data-clock=${side}]`);

/** No form offers a clock this short. */
async function openTimed(page, control) {
  const opened = await page.request.post("/t", { form: { name: "Ann", clock: control } });
  await ready(page, opened.url());
  return page.locator("[data-link=invite]").inputValue();
}

test("clocks keep the server's time on a device with the wrong date, warn, speak and fall", async ({
  page,
  visitor,
  complaints,
}) => {
  // A jump in the date looks like sleep, so the page replaces its socket.
  complaints.allow(NETWORK_CUT);
  const bo = await visitor();
  await bo.clock.setSystemTime(new Date("2001-01-01"));
  await join(bo, await openTimed(page, "10+0"));
  await sow(page, "S1");
  await sow(bo, "N1");
  await bo.clock.setSystemTime(new Date("2040-01-01"));
  await expect(clock(bo, "S")).toHaveText("0:07");
  expect(["0:07", "0:06"]).toContain(await clock(page, "S").textContent());
  await expect(clock(page, "N")).toHaveText("0:10");

  await expect(status(page)).toContainText(/You have [45] seconds left/);
  await bo.keyboard.press("c");
  await expect(status(bo)).toContainText(/You have 10 seconds left. Ann has \d seconds? left/);
  await expect(status(page)).toContainText("You ran out of time. Bo wins");
  await expect(board(bo)).toHaveAttribute("data-result", "N");
  await expect(clock(bo, "S")).toHaveText("0:00");
  expect((await spoken(page)).filter((line) => line.includes("left"))).toHaveLength(1);

  await bo.getByRole("link", { name: "Review", exact: true }).click();
  await expect(bo.locator("main")).toContainText("Ann ran out of time");
  await expect(status(bo)).toContainText("10 s + 0 s a turn");
});

test("a takeback restores the times", async ({ page, visitor }) => {
  const bo = await visitor();
  await join(bo, await openTimed(page, "60+30"));
  await sow(page, "S1");
  await sow(bo, "N1");
  await sow(page, "S4");
  await expect(clock(bo, "S")).toHaveText(/1:(30|2\d)/);
  await expect(clock(bo, "N")).toHaveText("0:58");
  await button(page, "Take back").click();
  await button(bo, "Accept").click();
  await expect(clock(page, "N")).toHaveText("1:00");
  await expect(clock(page, "S")).toHaveText(/1:00|0:5\d/);
});

test("while the site is down a clock claims nothing, and its time comes back", async ({
  page,
  visitor,
  site,
  complaints,
}) => {
  complaints.allow(NETWORK_CUT);
  const bo = await visitor();
  await join(bo, await openTimed(page, "10+0"));
  await sow(page, "S1");
  await sow(bo, "N1");
  await expect(clock(page, "S")).toHaveText("0:09");
  await site.kill();
  await expect(clock(page, "S")).toHaveText("0:03");
  await expect(clock(page, "S")).toHaveClass("clock unsure");
  await site.start();
  await expect(clock(page, "S")).toHaveText(/0:(0[789]|10)/);
  expect((await spoken(page)).filter((line) => line.includes("left"))).toEqual([]);
});

test("on one device a clock stands while the page is closed, falls, and can be undone", async ({ page }) => {
  await ready(page, "/play/local?clock=10+0");
  await sow(page, "S1", "N1");
  await expect(clock(page, "S")).toHaveText("0:07");
  const game = page.url();
  await page.goto("/faq");
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await ready(page, game);
  expect(await clock(page, "S").textContent()).toMatch(/0:0[4-7]/);
  await expect(status(page)).toContainText("South ran out of time. North wins");
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-result", "N");
  await button(page, "Undo").click();
  await sow(page, "S4");
});

test("in a game of days the host moves before the friend comes, and confirms each move", async ({
  page,
  visitor,
}) => {
  await page.goto("/play");
  const form = page.getByRole("form", { name: "A friend" });
  await form.locator("summary").click();
  await form.getByLabel("Clock").selectOption("3d");
  await button(page, "Open table").click();
  await expect(clock(page, "S")).toHaveText("3d 0h");

  await sow(page, "S2");
  await expect(status(page)).toContainText("Sow pit 2?");
  await button(page, "Cancel").click();
  await page.locator("[data-pit=S1][data-legal]").dblclick();
  await expect(pit(page, "S1")).toHaveAttribute("data-mark", "taken");
  await expectPosition(page, OPENING);
  await button(page, "Confirm move").click();

  const bo = await visitor();
  await expect(page.locator(".moves li")).toHaveCount(1);
  await expect(status(page)).toContainText("Waiting for a second player");
  const invite = await page.locator("[data-link=invite]").inputValue();
  await bo.goto(invite);
  await expect(bo.locator("main")).toContainText("a move in, and it is your turn. This game: 3 days a turn.");
  await join(bo, invite);
  await bo.keyboard.type("11");
  await expectPosition(page, "0,5,5,5,5,4:0/0,5,5,5,5,4:0/S");

  await sow(page, "S4");
  await button(bo, "Offer draw").click();
  await button(page, "Decline").click();
  await button(page, "Confirm my moves").click();
  await page.reload();
  await sow(page, "S4");
  await expectPosition(bo, /N$/);
});

test("a friend who is locked out is told what to ask for, and the game goes on", async ({
  page,
  visitor,
}) => {
  const [inChat, inBrowser, invite] = [await visitor(), await visitor(), await openTable(page)];
  await join(inChat, invite);
  await sow(page, "S1");
  await inBrowser.goto(invite);
  await expect(inBrowser.locator("main")).toContainText(
    "ask Ann to open More, Links and “Friend locked out?”",
  );

  await button(page, "Links").click();
  await page.getByRole("link", { name: "Friend locked out?" }).click();
  await button(page, "Open the new table").click();
  await button(page, "Invite link").click();
  await join(inBrowser, await page.locator("[data-link=invite]").inputValue());
  await sow(inBrowser, "N1");
  await expectPosition(page, "0,5,5,5,5,4:0/0,5,5,5,5,4:0/S");
  await expect(inChat.locator("[data-legal]")).toHaveCount(6);
  await page.goto("/play");
  await expect(page.locator(".shelf li")).toHaveCount(1);
});
