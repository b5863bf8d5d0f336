// Runs axe-core with every rule that it has, best practices included.

import { expect } from "@playwright/test";
import axe from "axe-core";

/** @param {import("@playwright/test").Page} page */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { axe: injected } = /** @type {{ axe: typeof axe }} */ (/** @type {unknown} */ (window));
    const results = await injected.run({ preload: false, rules: { "target-size": { enabled: true } } });
    return results.violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120))}`,
    );
  });
  expect.soft(violations, page.url()).toEqual([]);
}
