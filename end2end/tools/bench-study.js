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
  const lastVerdict = await stopwatch(page, ".grades li:first-child[class]:not([class=''])");
  const puzzle = await stopwatch(page, "[data-legal]");
  // Notes how long the worker takes over each question, and lets its memory be read.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
      const start = performance.now();
      if (typeof message === "string")
        this.addEventListener("message", () => performance.measure(message.split('"')[1], { start }), {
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

  for (const [seeds, capture] of [
    ["4", "standard"],
    ["6", "standard"],
    ["4", "off"],
  ]) {
    const rules = ["--seeds", seeds, "--capture", capture];
    await report(`Review, ${seeds} seeds, capture ${capture}`, [1, 2, 3], async () => {
      const moves = freshGame(rules);
      const started = performance.now();
      kalah("review", ...rules, moves);
      const native = performance.now() - started;
      await page.goto(`${site}/analysis?seeds=${seeds}&capture=${capture}&moves=${moves}`);
      const [first, last] = [await firstVerdict(), await lastVerdict()];
      const inWorker = (await thinking("analyse")).reduce((sum, time) => sum + time);
      return {
        "first verdict, ms": first.sinceLoad,
        "all, ms": last.sinceLoad,
        "worker time / native time": inWorker / native,
        "worker MB": await megabytes(),
      };
    });
    await report(`Level 2400, ${seeds} seeds, capture ${capture}`, [1], async () => {
      await ready(page, `${site}/play/cpu?level=2400&side=N&seeds=${seeds}&capture=${capture}`);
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
