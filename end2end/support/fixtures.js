// Each test gets its own server, and fails on anything that any of its pages logs as a problem.

import { test as base, expect } from "@playwright/test";
import { Relay } from "./relay.js";
import { Site } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").BrowserContextOptions} Options */
/** @typedef {{ allow: (...patterns: RegExp[]) => void, watch: (context: import("@playwright/test").BrowserContext) => void }} Complaints */
/** @typedef {{ flags: string[], site: Site, relay: Relay, complaints: Complaints, visitor: (options?: Options) => Promise<Page> }} Fixtures */

/** What Chromium itself logs when a test cuts the network. */
export const NETWORK_CUT = /net::ERR_|WebSocket is closed before|WebSocket connection to .* failed/;

/** @type {import("@playwright/test").Fixtures<Fixtures, {}, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions, import("@playwright/test").PlaywrightWorkerArgs & import("@playwright/test").PlaywrightWorkerOptions>} */
const fixtures = {
  flags: [[], { option: true }],

  site: async ({ flags }, use) => {
    const site = await new Site(flags).start();
    await use(site);
    await site.remove();
  },
  baseURL: ({ site }, use) => use(site.url),
  relay: async ({ site }, use) => {
    const relay = await new Relay().start(site.url);
    await use(relay);
    relay.stop();
  },
  complaints: async ({ site: _ }, use) => {
    /** @type {string[]} */
    const heard = [];
    /** @type {RegExp[]} */
    const allowed = [/Service Worker registration blocked by Playwright/];
    await use({
      allow: (...patterns) => allowed.push(...patterns),
      watch(context) {
        context.on("weberror", (error) => heard.push(String(error.error())));
        context.on("console", (message) => {
          if (["error", "warning"].includes(message.type())) heard.push(message.text());
        });
      },
    });
    expect(heard.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
  },
  context: ({ context, complaints }, use) => {
    complaints.watch(context);
    return use(context);
  },
  // Another person, in a browser of their own.
  visitor: async ({ browser, complaints }, use) => {
    /** @type {import("@playwright/test").BrowserContext[]} */
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      complaints.watch(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
};

export const test = base.extend(fixtures);
export { expect };
