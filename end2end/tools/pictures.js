// Makes the icons, the link-preview card and the README's picture from the running product.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { ready } from "../support/play.js";
import { ROOT, Site } from "../support/site.js";

const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
const open = (/** @type {number} */ width, /** @type {number} */ height) =>
  browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });

// Square to the edges, since each platform cuts its own corners.
const icon = readFileSync(`${ROOT}/public/icon.svg`, "utf8").replace('rx="16"', "");
for (const size of [192, 512]) {
  const page = await open(size, size);
  await page.setContent(`<body style="margin: 0; display: grid">${icon}`);
  await page.screenshot({ path: `${ROOT}/public/icon-${size}.png` });
}

const card = await open(1200, 630);
await card.goto(site.url);
await card.screenshot({ path: `${ROOT}/public/card.jpg`, quality: 80 });

const game = await open(1280, 760);
await ready(game, `${site.url}/play/cpu?moves=S3-S6-N2-N3-S1-N4-S2-N1`);
await game.screenshot({ path: `${ROOT}/docs/board.jpg`, quality: 85 });

await browser.close();
await site.remove();
