// Seats, offers and spectators.

import jsQR from "jsqr";
import { expect, test } from "../support/fixtures.js";
import {
  OPENING,
  PHONE,
  button,
  expectPosition,
  join,
  moveByRequest,
  openTable,
  pit,
  playOn,
  position,
  ready,
  seatBoth,
  sow,
  status,
} from "../support/play.js";

const link = (page, kind) => page.locator(`[data-link=${kind}]`).inputValue();

test("the invite can be shared, copied and scanned", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const invite = await openTable(page);
  await expect(page.getByText("works only on this computer")).toBeVisible();

  await button(page, "Share").click();
  expect(await page.evaluate(() => window.shared)).toBe(invite);
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(invite);
  await page.keyboard.press("Escape");
  await button(page, "Invite link").click();
  await expect(page.getByText("Copied.")).toHaveCount(0);

  await page.locator(".qr").evaluate((image) => image.decode());
  const png = (await page.locator(".qr").screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return {
      pixels: [...canvas.getImageData(0, 0, image.width, image.height).data],
      width: image.width,
      height: image.height,
    };
  }, png);
  expect(jsQR(Uint8ClampedArray.from(pixels), width, height)?.data).toBe(invite);
});

test("with no clipboard, the link is selected and never said to be copied", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openTable(page);
  await button(page, "Copy").click();
  await expect(page.getByText("It is selected")).toBeVisible();
});

test("a preview takes no seat, and whoever comes late may watch", async ({ page, visitor, request }) => {
  const invite = await openTable(page);
  expect(await (await request.get(invite)).text()).toMatch(/og:title" content="Ann invites you/);
  const [guest, late] = [await visitor(), await visitor()];
  await late.goto(invite);
  await join(guest, invite);

  await late.reload();
  await expect(late.getByRole("heading")).toHaveText("This seat is taken");
  await late.getByRole("link", { name: "Watch the game" }).click();
  await ready(late);
  await sow(page, "S1");
  await expectPosition(late, "0,5,5,5,5,4:0/4,4,4,4,4,4:0/N");
  await expect(late.locator("[data-legal], [data-link=resume], [data-link=invite]")).toHaveCount(0);
});

test("opening and joining work without scripts", async ({ visitor }) => {
  const [host, guest] = [
    await visitor({ javaScriptEnabled: false }),
    await visitor({ javaScriptEnabled: false }),
  ];
  await guest.goto(await openTable(host));
  await button(guest, "Join").click();
  await expect(status(guest)).toContainText("Ann’s turn");
});

test("the thirteenth spectator waits for a place, and players always get in", async ({ page, visitor }) => {
  const invite = await openTable(page);
  const crowd = (await visitor()).context();
  const spectators = [];
  for (let i = 1; i <= 13; i++) {
    spectators.push(await crowd.newPage());
    await ready(spectators.at(-1), await link(page, "watch"));
    await expect(page.locator(".audience")).toHaveText(`${Math.min(i, 12)} watching.`);
  }
  await expect(status(spectators[12])).toContainText("The gallery is full");

  const guest = await visitor();
  await join(guest, invite);
  await expect(page.locator(".player.North")).toContainText("here");
  await spectators[0].close();
  await expect(status(spectators[12])).not.toContainText("The gallery is full");
});

test("the host seats a CPU, which the server plays to the end", async ({ page }) => {
  await openTable(page);
  await page.keyboard.press("Escape");
  await button(page, "Seat a CPU").click();
  await page.getByLabel("Level").selectOption("900");
  await button(page, "Seat the CPU").click();
  await expect(page.locator(".player.North")).toContainText("level 900");
  await playOn([page]);
  await button(page, "Rematch").click();
  await expect(page.locator("[data-legal]").first()).toHaveAttribute("data-pit", /N/);
});

test("takeback, draw, resign and rematch, with a running score", async ({ page: ann, visitor }) => {
  const bo = await visitor();
  await seatBoth(ann, bo);
  await sow(ann, "S1");
  await expect(bo).toHaveTitle(/^Your turn/);
  await button(ann, "Take back").click();
  await expect(status(bo)).toContainText("Ann asked to take back a move.");
  await button(bo, "Accept").click();
  await expectPosition(ann, OPENING);

  await button(bo, "Offer draw").click();
  await button(ann, "Decline").click();
  await expect(status(bo)).toContainText("Ann declined the draw.");
  await button(bo, "Offer draw").click();
  await expect(ann.getByRole("log")).toContainText("Bo offered a draw.");
  await expect(button(ann, "Accept")).toBeVisible();
  await sow(ann, "S2");
  await expect(button(bo, "Withdraw")).toBeHidden();
  await button(bo, "Offer draw").click();
  await button(ann, "Accept").click();
  await expect(status(bo)).toContainText("A draw, by agreement");

  await button(ann, "Rematch").click();
  await button(bo, "Accept").click();
  await sow(bo, "S3");
  await button(bo, "Resign").click();
  await button(bo, "Cancel").click();
  await sow(bo, "S6");
  await button(bo, "Resign").click();
  await button(bo, "Yes, resign").click();
  await expect(status(ann)).toContainText("Bo resigned. You win");
  await expect(ann.locator(".player.North")).toContainText(/Ann.*score 1½/);
  await bo.close();
  await expect(ann.locator(".player.South")).toContainText("away");
});

test("a press aimed at another button cannot accept an offer that has just arrived", async ({
  page: ann,
  visitor,
}) => {
  const bo = await visitor();
  await seatBoth(ann, bo);
  await ann.locator(".tool.yes", { hasText: "Accept" }).evaluate((accept) => {
    new MutationObserver((_, observer) => (observer.disconnect(), accept.click())).observe(accept, {
      attributeFilter: ["hidden"],
    });
  });
  await button(bo, "Offer draw").click();
  await button(ann, "Decline").click();
  await expect(status(bo)).toContainText("Ann declined the draw.");
  await expect(ann.locator("[data-pit]:focus")).toHaveCount(1);
});

test("a storm of keys does not trip the server's limits", async ({ page, visitor }) => {
  const guest = await visitor();
  await seatBoth(page, guest);
  for (let press = 0; press < 200; press++) await page.keyboard.down("ArrowRight");
  await sow(page, "S1");
  await sow(guest, "N1");
  await expectPosition(page, await position(guest));
  await expect(page.getByRole("log")).not.toContainText(/Too many|Connection lost/);
});

test("Forget me keeps seats that it could not list", async ({ page, complaints }) => {
  complaints.allow(/net::ERR_FAILED/);
  await openTable(page);
  await page.route("**/api/seats", (route) => route.abort());
  await page.goto("/play");
  await button(page, "Forget me").click();
  await button(page, "Yes, forget me").click();
  await expect(page.getByRole("status")).toContainText("try again online");
  expect(await page.context().cookies()).toHaveLength(1);
});

test("a cloned tab and a double click each give one move", async ({ page, context, visitor, complaints }) => {
  complaints.allow(/status of 409/);
  const guest = await visitor();
  await seatBoth(page, guest);
  const clone = await context.newPage();
  await moveByRequest(clone);
  await ready(clone, page.url());

  // The clone's press is held up until the first tab's extra turn would make it legal.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await clone.route("**/api/act", (route) => held.then(() => route.continue()));
  await sow(clone, "S6");
  await pit(page, "S3").dblclick();
  const afterOne = "4,4,0,5,5,5:1/4,4,4,4,4,4:0/S";
  await expectPosition(guest, afterOne);
  const answer = clone.waitForResponse("**/api/act");
  release();
  expect((await answer).status()).toBe(409);
  await expect(status(clone)).toContainText("taken back");
  for (const tab of [page, clone, guest]) await expectPosition(tab, afterOne);
});

test("one browser holds both seats, a tab each", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto(await openTable(page));
  await expect(other.getByRole("link", { name: "Back to my seat" })).toBeVisible();
  await button(other, "Take the other seat in this tab").click();
  await sow(page, "S1");
  await other.reload();
  await sow(other, "N1");
  await page.reload();
  await sow(page, "S2");
});

test("a resume link carries a seat, and Forget me clears the device", async ({ page, visitor }) => {
  await seatBoth(page, await visitor());
  const [table, resume, laptop] = [page.url(), await link(page, "resume"), await visitor()];
  await ready(page, "/play/local");
  await sow(page, "S1");
  await page.goto("/play");
  await expect(page.locator(".shelf a")).toHaveCount(2);
  await button(page, "Forget me").click();
  await expect(page.getByRole("dialog")).toContainText(
    "Seats that would go: With Bo. Saved games that would go: 1.",
  );
  await button(page, "Yes, forget me").click();
  await expect(page.getByRole("status")).toContainText("has forgotten");
  await ready(page, table);
  await expect(page.getByText("You are watching.")).toBeVisible();

  await laptop.goto(resume);
  await button(laptop, "Resume my seat").click();
  await sow(laptop, "S1");
  await expectPosition(page, await position(laptop));
});

test("names show as typed, as text, and disturb nothing", async ({ visitor }) => {
  const [host, guest] = [await visitor(PHONE), await visitor(PHONE)];
  const names = [`"><img src=x>&amp;</script>`, "مريم 👨‍👩‍👧 בת־שבע WWWWWWWWWWWWWW"];
  await join(guest, await openTable(host, { name: names[0] }), names[1]);
  for (const page of [host, guest]) {
    await expect(page.locator(".player bdi")).toHaveText(names);
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([
      360, 640,
    ]);
  }
});

test("Enter while composing a name does not submit", async ({ page, context }) => {
  await page.goto("/play");
  await page.evaluate(() =>
    addEventListener("submit", (event) => (event.preventDefault(), (window.sent = true))),
  );
  await page.getByLabel("Your name").fill("");
  const input = await context.newCDPSession(page);
  await input.send("Input.imeSetComposition", { text: "はな", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.sent)).toBeUndefined();
  await input.send("Input.insertText", { text: "花" });
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => window.sent)).toBe(true);
});

test("an invite opens with a sentence's punctuation on it, and an invisible name is refused", async ({
  page,
  visitor,
  complaints,
}) => {
  complaints.allow(/status of 400/);
  const [invite, guest] = [await openTable(page), await visitor()];
  for (const mark of ["/", ".", ")", ").", "]", "%22", "。"]) {
    await guest.goto(invite + mark);
    await expect(guest).toHaveURL(invite);
  }
  await guest.getByLabel("Your name").fill("\u3164\u200b");
  await button(guest, "Join").click();
  await expect(guest.getByRole("alert")).toContainText("Please type a name");
});
