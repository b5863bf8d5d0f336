// What players do, through the page hooks and accessible names alone.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

export const OPENING = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/S";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const board = (/** @type {Page} */ page) => page.locator("[data-position]");
export const status = (/** @type {Page} */ page) => page.locator(".status");
export const pit = (/** @type {Page} */ page, /** @type {string} */ name) =>
  page.locator(`[data-pit=${name}]`);
export const position = async (/** @type {Page} */ page) =>
  (await board(page).getAttribute("data-position")) ?? "";
export const button = (/** @type {Page} */ page, /** @type {string} */ name) =>
  page.getByRole("button", { name, exact: true });

/**
 * Goes to a page with a board, and waits until it takes input.
 * @param {Page} page
 * @param {string} [address] none to stay on the page that is loading
 */
export async function ready(page, address) {
  if (address) await page.goto(address);
  await page.locator("[data-ready]").first().waitFor();
}

/**
 * @param {Page} page
 * @param {string[]} pits
 */
export async function sow(page, ...pits) {
  for (const name of pits) await page.locator(`[data-pit=${name}][data-legal]`).click();
}

/**
 * @param {Page} page
 * @param {string | RegExp} wanted
 * @param {number} [timeout]
 */
export function expectPosition(page, wanted, timeout) {
  return expect(board(page)).toHaveAttribute("data-position", wanted, { timeout });
}

/**
 * Plays for whichever of `pages` can move, until the game ends or `limit` moves are made.
 * @param {Page[]} pages
 * @param {{ limit?: number, press?: (page: Page, pit: string) => Promise<unknown> }} [options]
 */
export async function playOn(pages, { limit = Infinity, press = sow } = {}) {
  for (let moves = 0; moves < limit; moves++) {
    /** @type {{ page: Page, name: string } | "over" | undefined} */
    let next;
    const look = async () => {
      for (const page of pages) {
        if ((await position(page)).endsWith("-")) return (next = "over");
        const legal = await page
          .locator("[data-legal]")
          .evaluateAll((pits) => pits.map((p) => p.dataset.pit));
        const name = legal[moves % legal.length];
        if (name) return (next = { page, name });
      }
    };
    await expect.poll(look, { intervals: [20], timeout: 30_000 }).toBeTruthy();
    if (!next || next === "over") return;
    await press(next.page, next.name);
  }
}

/**
 * Opens a table, and returns its invite link.
 * @param {Page} page
 */
export async function openTable(page, { name = "Ann", site = "" } = {}) {
  await page.goto(`${site}/play`);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open table").click();
  await button(page, "Invite link").click();
  return page.locator("[data-link=invite]").inputValue();
}

/**
 * @param {Page} page
 * @param {string} invite
 */
export async function join(page, invite, name = "Bo") {
  await page.goto(invite);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  await ready(page);
}

/**
 * Seats Ann as South and Bo as North, and waits until Ann can move.
 * @param {Page} host
 * @param {Page} guest
 */
export async function seatBoth(host, guest) {
  await join(guest, await openTable(host));
  await expect(status(host)).toContainText("Your turn");
  await expect(host.locator("[data-legal]")).toHaveCount(6);
}

/** @param {Page} page */
export async function resign(page) {
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
}

/**
 * Has the page's socket turn moves away, so that they go by request, where a test can hold or lose them.
 * Call before the table opens.
 * @param {Page} page
 * @param {() => Promise<unknown>} [newsMayPass]
 */
export function moveByRequest(page, newsMayPass = async () => {}) {
  return page.routeWebSocket(/live/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) =>
      `${message}`.startsWith("{") ? socket.send("refused storage") : server.send(message),
    );
    server.onMessage((message) => newsMayPass().then(() => socket.send(message)));
  });
}
