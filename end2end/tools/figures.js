// Taking and printing a benchmark's figures.

/** @typedef {Record<string, number>} Figures */

/**
 * Measures once for each input, and prints each figure's median and worst.
 * @template T
 * @param {string} title
 * @param {T[]} inputs
 * @param {(input: T) => Promise<Figures>} measure
 */
export async function report(title, inputs, measure) {
  /** @type {Figures[]} */
  const runs = [];
  for (const input of inputs) runs.push(await measure(input));
  console.log(`${title} (${runs.length} runs)`);
  for (const name of Object.keys(runs[0])) {
    const sorted = runs.map((run) => Number(run[name].toPrecision(3))).toSorted((a, b) => a - b);
    console.log(`  ${name}: median ${sorted[sorted.length >> 1]}, worst ${sorted.at(-1)}`);
  }
}

/**
 * Has each page note the clock when something first matches `selector`, with no polling delay.
 * @param {import("@playwright/test").Page} page
 * @param {string} selector
 * @returns {Promise<() => Promise<{ sinceLoad: number, clock: number }>>}
 */
export async function stopwatch(page, selector) {
  await page.addInitScript((wanted) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(wanted)) return;
      performance.mark(wanted);
      observer.disconnect();
    });
    observer.observe(document, { subtree: true, attributes: true, childList: true });
  }, selector);
  return async () => {
    const marked = await page.waitForFunction(
      (name) => performance.getEntriesByName(name)[0]?.startTime,
      selector,
      { polling: 200, timeout: 60_000 },
    );
    const sinceLoad = Number(await marked.jsonValue());
    return { sinceLoad, clock: sinceLoad + (await page.evaluate(() => performance.timeOrigin)) };
  };
}
