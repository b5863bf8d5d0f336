// Times the product in Chromium. docs/speed.md explains each figure.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { Site } from "../support/site.js";
import { benchPages } from "./bench-pages.js";
import { benchStudy } from "./bench-study.js";

const site = await new Site().start();
const browser = await chromium.launch(launchOptions);
try {
  const only = process.argv[2];
  if (only !== "study") await benchPages(browser, site.url);
  if (only !== "pages") await benchStudy(browser, site.url);
} finally {
  await browser.close();
  await site.remove();
}
