// A full room's projector page, at full speed, while all 128 of its boards are being played.

import { setTimeout } from "node:timers/promises";
import { report } from "./figures.js";

const PLAYERS = 256;
/** Each player moves about this often, for as long as the round is watched. */
const [THOUGHT_MILLIS, ROUND_MILLIS] = [1000, 15_000];

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function benchRooms(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.goto(`${site}/rooms`);
  await page.getByRole("button", { name: "Open room" }).click();
  const door = `${site}/r/${await page.locator("[data-room-code]").getAttribute("data-room-code")}`;
  const [room, cookies] = [page.url(), /** @type {string[]} */ ([])];
  while (cookies.length < PLAYERS) {
    const cookie = (await fetch(door)).headers.getSetCookie()[0].split(";")[0];
    await fetch(door, { method: "POST", headers: { cookie }, redirect: "manual" });
    cookies.push(cookie);
  }
  await page.evaluate(() => {
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) performance.mark("long", { detail: duration });
    }).observe({ type: "longtask" });
  });

  await report("A room of 256, round after round", [1, 2, 3, 4, 5], async (round) => {
    const order = (/** @type {string} */ what) =>
      page.request.post(`${room}?do=${what}&round=${round}`, { maxRedirects: 0 });
    await page.evaluate(() => performance.clearMarks("long"));
    const pressed = performance.now();
    await order("start");
    const seated = performance.now() - pressed;
    const until = performance.now() + ROUND_MILLIS;
    const moves = await Promise.all(cookies.map((cookie) => play(site, room, cookie, until)));
    await order("end");
    await page.getByRole("heading", { name: `Round ${round} is over` }).waitFor();
    const long = await page.evaluate(() =>
      performance.getEntriesByName("long").map((mark) => /** @type {PerformanceMark} */ (mark).detail),
    );
    return {
      "paired and stored, ms": seated,
      "moves a second": (moves.reduce((sum, count) => sum + count) * 1000) / ROUND_MILLIS,
      "tasks over 50 ms": long.length,
      "the longest, ms": Math.max(0, ...long),
    };
  });
}

/**
 * Tries a pit at random now and then, and returns how many were legal.
 * @param {string} site
 * @param {string} room
 * @param {string} cookie
 * @param {number} until
 */
async function play(site, room, cookie, until) {
  const headers = { cookie, "content-type": "application/json" };
  /** @type {(name: string, body: object) => Promise<Response>} */
  const call = (name, body) =>
    fetch(`${site}/api/${name}`, { method: "POST", headers, body: JSON.stringify(body) });
  const read = async (/** @type {string} */ address) => (await fetch(address, { headers })).text();
  await setTimeout(Math.random() * THOUGHT_MILLIS);
  const id = (await read(`${room}/me`)).match(/\/t\/(\w+)/)?.[1];
  const seat = (await read(`${site}/t/${id}`)).includes("seat&quot;:&quot;host") ? "host" : "guest";
  let moves = 0;
  while (performance.now() < until) {
    const { counter, south } = await (await call("look", { id })).json();
    const sow = `${south === seat ? "S" : "N"}${1 + Math.floor(Math.random() * 6)}`;
    const reply = await call("act", { id, seat, counter, command: { sow } });
    moves += Number((await reply.text()) && reply.ok);
    await setTimeout(THOUGHT_MILLIS);
  }
  return moves;
}
