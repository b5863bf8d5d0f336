// The engine as the browser runs it, at full speed, on games made afresh for each run.

import { execFileSync } from "node:child_process";
import { playOn, ready } from "../support/play.js";
import { BINARY } from "../support/site.js";
import { report, stopwatch } from "./figures.js";

const kalah = (/** @type {string[]} */ ...args) =>
  execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" }).trim();

/** A game between two middling CPUs. */
function freshGame(/** @type {string[]} */ rules) {
  const moves = /** @type {string[]} */ ([]);
  for (
    let at = kalah("replay", ...rules, "");
    !at.endsWith("-");
    at = kalah("replay", ...rules, moves.join("-"))
  ) {
    moves.push(kalah("move", ...rules, "--level=1200", at));
  }
  return moves.join("-");
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 */
export async function benchStudy(browser, site) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  const firstVerdict = await stopwatch(page, ".grades li[class]:not([class=''])");
  const lastVerdict = await stopwatch(page, ".grades:has(li):not(:has(li:not([class]), li[class='']))");
  const [estimate, proven] = [await stopwatch(page, "[data-turn]"), await stopwatch(page, "[data-proven]")];
  const puzzle = await stopwatch(page, "[data-legal]");
  // Notes how long the worker takes over each question, and lets its memory be read.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
      const start = performance.now();
      if (typeof message === "string")
        this.addEventListener("message", () => performance.measure(message.split("|")[0], { start }), {
          once: true,
        });
      post.call(this, message);
    };
  });
  const thinking = (/** @type {string} */ kind) =>
    page.evaluate((name) => performance.getEntriesByName(name).map((entry) => entry.duration), kind);
  const megabytes = async () =>
    Number(await page.workers()[0].evaluate("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)")) /
    1e6;
  await ready(page, `${site}/play/local`);

  for (const sowing of ["single", "avalanche"]) {
    await report(`Solving a fresh deal, ${sowing} sowing`, [...Array(11).keys()], async () => {
      await page.goto(`${site}/solve?sowing=${sowing}&position=${kalah("deal")}`);
      const [first, last] = [await estimate(), await proven()];
      return {
        "estimate, ms": first.sinceLoad,
        "proven, ms": last.sinceLoad,
        "worker MB": await megabytes(),
      };
    });
  }

  for (const [query, runs] of Object.entries({
    "seeds=4": 9,
    "seeds=6": 3,
    "capture=off": 3,
    "sowing=avalanche": 3,
  })) {
    const rules = [`--${query}`];
    await report(`Review, ${query}`, [...Array(runs).keys()], async () => {
      const moves = freshGame(rules);
      const started = performance.now();
      kalah("review", ...rules, moves);
      const native = performance.now() - started;
      await page.goto(`${site}/analysis?${query}&moves=${moves}`);
      const [first, last] = [await firstVerdict(), await lastVerdict()];

      return {
        "first verdict, ms": first.sinceLoad,
        "all, ms": last.sinceLoad,
        "kalah review, ms": native,
        "estimates left": await page.locator(".grades li", { hasText: "about" }).count(),
        "worker MB": await megabytes(),
      };
    });
    await report(`Level 2400, ${query}`, [1], async () => {
      await ready(page, `${site}/play/cpu?level=2400&side=N&${query}`);
      await playOn([page], { limit: 8 });
      return { "slowest answer, ms": Math.max(...(await thinking("move"))), "worker MB": await megabytes() };
    });
  }

  for (const grade of ["easy", "medium", "hard"]) {
    await report(`A new ${grade} puzzle, from opening the page`, [...Array(9).keys()], async () => {
      await page.goto(`${site}/puzzles?grade=${grade}`);
      return { ms: (await puzzle()).sinceLoad };
    });
  }
}
