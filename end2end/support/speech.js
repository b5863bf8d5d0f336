// What a screen reader would be given, and what the speakers would play.

/** @typedef {import("@playwright/test").Page} Page */

/** Every sentence in the live region, oldest first. */
export const spoken = (/** @type {Page} */ page) => page.getByRole("log").locator("p").allTextContents();

/**
 * Counts the "your turn" chime on every page opened from now on. It is the only note at its pitch.
 * @param {Page} page
 * @returns {Promise<() => Promise<number>>}
 */
export async function countChimes(page) {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (/** @type {number} */ when) {
      if (this.frequency.value === 587) performance.mark("chime");
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => performance.getEntriesByName("chime").length);
}
