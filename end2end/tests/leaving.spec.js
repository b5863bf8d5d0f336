// A second tab, a closed page, and "Forget me".
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import {
  board,
  button,
  expectPosition,
  openTable,
  playOn,
  ready,
  resign,
  seatBoth,
  sow,
  status,
} from "../support/play.js";

const resumeLink = (page) => page.locator("[data-link=resume]").inputValue();

const outboxes = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("outbox")));

async function forget(page) {
  await page.goto("/play");
  await button(page, "Forget me").click();
  await button(page, "Yes, forget me").click();
  await expect(page.getByRole("status")).toContainText("has forgotten");
}

async function resume(page, link) {
  await page.goto(link);
  await button(page, "Resume my seat").click();
  await ready(page);
}

test("a second puzzles tab cannot lower the best streak", async ({ page }) => {
  await ready(page, "/puzzles?grade=easy&seed=1");
  // As another tab would write it, but with no event to warn this one.
  await page.evaluate(() => localStorage.setItem("kalah.streak", "13 13 7"));
  await expect(status(page)).toContainText("to play and");
  await button(page, "Show answer").click();
  await page.reload();
  await expect(page.locator(".streak")).toHaveText("Streak: 0. Your best: 13.");
});

test("a waiting move that had arrived after all is not sent again", async ({ page, visitor }) => {
  const guest = await visitor();
  await seatBoth(page, guest);
  const key = `kalah.outbox.${page.url().split("/").at(-1)}.host`;
  await sow(page, "S1");
  await expectPosition(guest, /N$/);
  await page.goto("/faq");
  await page.evaluate((name) => localStorage.setItem(name, "host 0 1 sow S1\n"), key);
  await page.goto("/play");
  await expect.poll(() => outboxes(page)).toEqual([]);
});

for (const next of ["the table", "the list of games"]) {
  test(`a move left waiting when its page closed is sent from ${next}`, async ({
    page,
    context,
    visitor,
    complaints,
  }) => {
    complaints.allow(NETWORK_CUT);
    const guest = await visitor();
    await seatBoth(page, guest);
    const table = page.url();
    await context.setOffline(true);
    await sow(page, "S1");
    await expect(status(page)).toContainText(/Connection lost|cannot be reached/);
    await page.close();
    await context.setOffline(false);
    const later = await context.newPage();
    await later.goto(next === "the table" ? table : "/play");
    await expectPosition(guest, "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N");
    await expect.poll(() => outboxes(later)).toEqual([]);
  });
}

test("a resignation while cut off is shown as waiting", async ({ page, visitor, site, complaints }) => {
  complaints.allow(NETWORK_CUT);
  const guest = await visitor();
  await seatBoth(page, guest);
  await site.kill();
  await resign(page);
  await expect(status(page)).toContainText("Your resignation will be sent");
  await expect(page.locator("[data-legal]")).toHaveCount(0);
  await site.start();
  await expect(status(guest)).toContainText("Ann resigned. You win");
});

test("an offer that was overtaken while cut off says so on screen", async ({ page, visitor, complaints }) => {
  complaints.allow(NETWORK_CUT);
  let cut = false;
  const sockets = [];
  await page.routeWebSocket(/live/, (socket) =>
    cut ? socket.close() : sockets.push(socket.connectToServer() && socket),
  );
  await page.route("**/api/*", (route) => (cut ? route.abort() : route.continue()));
  const guest = await visitor();
  await seatBoth(page, guest);
  await sow(page, "S1");
  await expect(status(guest)).toContainText("Your turn");
  cut = true;
  await sockets[0].close();
  await button(page, "Offer draw").click();
  await expect(status(page)).toContainText("Your request will be sent");
  await sow(guest, "N1");
  await expect(status(guest)).toContainText("Ann’s turn");
  complaints.allow(/status of 409/);
  cut = false;
  await expect(page.getByRole("log")).toContainText("The connection is back.");
  await expect(status(page)).toContainText("so it was not sent");
});

test("a game is listed only once it has been played in, and can be removed", async ({ page }) => {
  await ready(page, "/play/cpu?side=N&level=400");
  await page.locator("[data-legal]").first().waitFor();
  await page.reload();
  await expect(page.locator(".moves li")).toHaveCount(1);
  for (const first of ["S1", "S2"]) {
    await ready(page, "/play/local");
    await sow(page, first);
  }
  await page.goto("/play");
  await expect(page.locator(".shelf li")).toHaveCount(2);
  await page.getByRole("button", { name: "Remove" }).first().dblclick();
  await expect(page.locator(".shelf li")).toHaveCount(1);
  await button(page, "Put it back").click();
  await expect(page.locator(".shelf li")).toHaveCount(2);
  await page.getByRole("button", { name: "Remove" }).first().click();
  await page.reload();
  await expect(page.locator(".shelf li")).toHaveCount(1);
});

test("a chosen speed outlasts the young player's, and Flip follows the side", async ({ visitor }) => {
  const page = await visitor({ reducedMotion: "no-preference" });
  await ready(page, "/play/cpu?level=400&speed=slow&side=N");
  await button(page, "Fast").click();
  await button(page, "Flip").click();
  await page.reload();
  await ready(page);
  await expect(board(page)).toHaveClass("board live fast flipped");
  await ready(page, "/play/cpu?side=S");
  await expect(board(page)).toHaveClass("board live fast");
});

test("a random side is tossed for in every game", async ({ page }) => {
  await ready(page, "/play/cpu?level=400&side=random");
  const sides = new Set();
  for (let game = 0; game < 40 && sides.size < 2; game++) {
    await button(page, "New game").click();
    sides.add(await page.locator(".player.South bdi").textContent());
  }
  expect(sides).toEqual(new Set(["You", "Pip"]));
});

test("Forget me lists all that goes, and unseats every other tab", async ({ page, context, visitor }) => {
  await seatBoth(page, await visitor());
  await button(page, "Sound").click();
  await page.evaluate(() => localStorage.setItem("kalah.streak", "2 5"));
  const [local, list] = [await context.newPage(), await context.newPage()];
  await ready(local, "/play/cpu?level=400");
  await playOn([local], { limit: 1 });
  await list.goto("/play");
  await button(list, "Forget me").click();
  await expect(list.getByRole("dialog")).toContainText(/With Bo.*would go: 1.*streak.*settings/);
  await button(list, "Yes, forget me").click();
  await expect(page.getByText("You are watching.")).toBeVisible();
  await expect(page.locator("[data-link=resume]")).toHaveCount(0);
  await expect(status(local)).toContainText("has been cleared");
  expect([await context.cookies(), await list.evaluate(() => localStorage.length)]).toEqual([[], 0]);
});

test("after Forget me a used link is dead here, and a copied one works", async ({
  page,
  visitor,
  complaints,
}) => {
  complaints.allow(/status of 403/);
  await openTable(page);
  const [used, shared] = [await resumeLink(page), await visitor()];
  await resume(shared, used);
  const copied = await resumeLink(shared);
  await forget(shared);
  await shared.goBack();
  await shared.goBack();
  await expect(shared).toHaveURL(used);
  await expect(shared.locator("main")).toContainText("no longer gives the seat to this browser");
  expect((await shared.request.post(used)).status()).toBe(403);
  for (const [device, link] of [
    [shared, copied],
    [await visitor(), used],
  ]) {
    await resume(device, link);
    await expect(button(device, "Invite link")).toBeVisible();
  }
});

test("cancelling old links leaves the seat to one browser", async ({ page, visitor, complaints }) => {
  complaints.allow(/status of 404/);
  await seatBoth(page, await visitor());
  const [old, other] = [await resumeLink(page), await visitor()];
  await resume(other, old);
  await button(page, "Links").click();
  await page.getByRole("link", { name: "Cancel old resume links" }).click();
  await button(page, "Yes, cancel them").click();
  await page.getByRole("link", { name: "Back to my seat" }).click();
  await expect(other.getByText("You are watching.")).toBeVisible();
  await other.goto(old);
  await expect(other.locator("main")).toContainText("cancelled");
  await resume(other, await resumeLink(page));
  await sow(other, "S1");
  await expectPosition(page, "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N");
});
