// Loading and playing on a slow phone: 150 ms latency, 1.6 Mbit/s, a quarter of the CPU, cold cache.

import { setTimeout as pause } from "node:timers/promises";
import { PHONE, join, openTable, ready } from "../support/play.js";
import { report, stopwatch } from "./figures.js";

/** @typedef {import("@playwright/test").Page} Page */

const FIVE = [1, 2, 3, 4, 5];
const READING_MS = 4000;

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function benchPages(browser, site) {
  /** @type {(measure: (page: Page) => Promise<Record<string, number>>, options?: object) => () => Promise<Record<string, number>>} */
  const onSlowPhone = (measure, options) => async () => {
    const page = await browser.newPage({ ...PHONE, ...options });
    const devtools = await page.context().newCDPSession(page);
    const speed = 1_600_000 / 8;
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 150,
      downloadThroughput: speed,
      uploadThroughput: speed,
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return measure(page).finally(() => page.context().close());
  };

  await report(
    "Rules page",
    FIVE,
    onSlowPhone(async (page) => {
      await ready(page, site);
      const [paint] = await entries(page, "paint", "first-contentful-paint");
      const shifts = await entries(page, "layout-shift");
      return {
        "first paint, ms": paint.startTime,
        "KB before it": await kilobytes(page, paint.startTime),
        "layout shift": shifts.reduce((sum, shift) => sum + shift.value, 0),
      };
    }),
  );

  const host = await browser.newPage();
  await join(await browser.newPage(), await openTable(host, { site }));
  const table = host.url();
  await Promise.all(browser.contexts().map((context) => context.close()));
  for (const [name, address] of [
    ["a CPU game", `${site}/play/cpu`],
    ["a table", table],
  ]) {
    await report(
      `Cold link to ${name}`,
      FIVE,
      onSlowPhone(async (page) => {
        const playable = await stopwatch(page, "[data-ready]");
        await page.goto(address);
        const { sinceLoad } = await playable();
        return { "takes input, ms": sinceLoad, "KB by then": await kilobytes(page, sinceLoad) };
      }),
    );
  }

  for (const serviceWorkers of ["allow", "block"]) {
    await report(
      `Play vs CPU after reading (service worker: ${serviceWorkers})`,
      FIVE,
      onSlowPhone(
        async (page) => {
          const playable = await stopwatch(page, ".screen [data-ready]");
          await page.goto(site);
          await pause(READING_MS);
          await page.evaluate(() =>
            addEventListener("click", () => sessionStorage.setItem("pressed", String(Date.now()))),
          );
          await page.getByRole("link", { name: "Play vs CPU" }).first().tap();
          await page.waitForURL(/play\/cpu/, { waitUntil: "commit" });
          const { clock } = await playable();
          return {
            "playable, ms": clock - Number(await page.evaluate(() => sessionStorage.getItem("pressed"))),
          };
        },
        { serviceWorkers },
      ),
    );
  }

  // A finger rests for a moment. A tap of no length has both its halves drawn in one frame.
  for (const held of [80, 0])
    await report(
      `Six taps of ${held} ms against level 2400, 6 seeds`,
      [1, 2, 3],
      onSlowPhone(async (page) => {
        const screen = await page.context().newCDPSession(page);
        await ready(page, `${site}/play/cpu?level=2400&seeds=6`);
        await pause(READING_MS);
        const began = await page.evaluate(() => {
          const options = { type: "event", durationThreshold: 16 };
          new PerformanceObserver((list) => {
            for (const { name, duration } of list.getEntries())
              if (/^pointer(down|up)/.test(name)) performance.mark("press", { detail: duration });
          }).observe(options);
          return performance.now();
        });
        for (let press = 0; press < 6; press++) {
          // Checked seldom, since the check itself runs on the page's slowed thread.
          const spot = await page.waitForFunction(
            () => document.querySelector("[data-legal]")?.getBoundingClientRect().toJSON(),
            null,
            { polling: 500 },
          );
          const { x, y, width, height } = await spot.jsonValue();
          const down = screen.send("Input.dispatchTouchEvent", {
            type: "touchStart",
            touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
          });
          await pause(held);
          await Promise.all([
            down,
            screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
          ]);
          await pause(1000);
        }
        const presses = await page.evaluate(() =>
          performance.getEntriesByName("press").map((mark) => /** @type {PerformanceMark} */ (mark).detail),
        );
        const long = (await entries(page, "longtask")).filter((task) => task.startTime > began);
        return { "slowest press to paint, ms": Math.max(16, ...presses), "tasks over 50 ms": long.length };
      }),
    );

  for (const [path, selector] of [
    ["/play", ".shelf a"],
    ["/learn", ".learn.known"],
  ])
    for (const games of [20, 2000])
      await report(
        `${path} with ${games} finished games`,
        FIVE,
        onSlowPhone(async (page) => {
          await page.goto(`${site}/faq`);
          await page.evaluate((count) => {
            const game = "seeds=3&moves=32253156124156533356&level=700&side=S&resigned=N";
            const ids = Array.from({ length: count }, (_, id) => id.toString(16).padStart(16, "0"));
            ids.forEach((id, played) => localStorage.setItem(`kalah.game.${id}`, `${game}&played=${played}`));
            localStorage.setItem(
              "kalah.log.results",
              ids.map((id, played) => `${id}/won/rated ${played} 700\n`).join(""),
            );
            return navigator.serviceWorker.ready.then(() => {});
          }, games);
          const shown = await stopwatch(page, selector);
          const visit = async () => {
            await page.goto(site + path);
            return (await shown()).sinceLoad;
          };
          return { "first visit, ms": await visit(), "next visit, ms": await visit() };
        }),
      );
}

/**
 * @param {Page} page
 * @param {string} type
 * @param {string} [name]
 * @returns {Promise<{ name: string, startTime: number, value: number }[]>}
 */
async function entries(page, type, name) {
  const all = await page.evaluate((wanted) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: wanted, buffered: true });
    return observer.takeRecords().map((entry) => entry.toJSON());
  }, type);
  return all.filter((entry) => !name || entry.name === name);
}

/**
 * What had arrived by `time`, counting the whole of the page itself.
 * @param {Page} page
 * @param {number} time
 */
function kilobytes(page, time) {
  return page.evaluate((until) => {
    const files = /** @type {PerformanceResourceTiming[]} */ (
      performance.getEntries().filter((entry) => "transferSize" in entry)
    );
    const arrived = files.filter((file) => file.entryType === "navigation" || file.responseEnd <= until);
    return arrived.reduce((sum, file) => sum + file.transferSize, 0) / 1000;
  }, time);
}
