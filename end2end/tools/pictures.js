// Makes the wood's grain, the icons, the link-preview card and the README's picture from the running product.

import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { ready } from "../support/play.js";
import { ROOT, Site } from "../support/site.js";

const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
const open = (/** @type {number} */ width, /** @type {number} */ height) =>
  browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });

// Drawn once here, since a phone is slow at noise. It hardly varies along its length, so is kept narrow.
const GRAIN = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".005 .16" numOctaves="2" stitchTiles="stitch"/>
    <feColorMatrix values="0 0 0 0 .03 0 0 0 0 .008 0 0 0 0 0 .7 0 0 0 -.24"/>
  </filter>
  <rect width="400" height="200" filter="url(#grain)"/>
</svg>`;
const easel = await open(400, 200);
const grain = await easel.evaluate(async (svg) => {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: 25, height: 200 });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp", 0.5).split(",")[1];
}, GRAIN);
writeFileSync(`${ROOT}/public/grain.webp`, grain, "base64");

// Square to the edges, since each platform cuts its own corners.
const icon = readFileSync(`${ROOT}/public/icon.svg`, "utf8").replace('rx="16"', "");
for (const size of [192, 512]) {
  const page = await open(size, size);
  await page.setContent(`<body style="margin: 0; display: grid">${icon}`);
  await page.screenshot({ path: `${ROOT}/public/icon-${size}.png` });
}

const card = await open(1200, 630);
// It shows no words, so that it suits every language.
await card.goto(site.url);
await card.evaluate(() => {
  const board = /** @type {HTMLElement} */ (document.querySelector(".hero .tabletop"));
  Object.assign(board.style, { position: "fixed", inset: "40px 60px 60px", aspectRatio: "auto" });
  document.body.replaceChildren(board);
});
await card.screenshot({ path: `${ROOT}/public/card.jpg`, quality: 80 });

const game = await open(1280, 760);
await ready(game, `${site.url}/play/cpu?level=1200&moves=S3-S6-N2-N3-S1-N4-S2-N1`);
await game.screenshot({ path: `${ROOT}/docs/board.jpg`, quality: 85 });

await browser.close();
await site.remove();
