// Times the product in Chromium. docs/speed.md explains each figure.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { Site } from "../support/site.js";
import { benchPages } from "./bench-pages.js";
import { benchRooms } from "./bench-rooms.js";
import { benchStudy } from "./bench-study.js";

const site = await new Site(["--requests-per-minute=1000000"]).start();
const browser = await chromium.launch(launchOptions);
try {
  for (const [name, bench] of Object.entries({ pages: benchPages, study: benchStudy, rooms: benchRooms })) {
    if ([name, undefined].includes(process.argv[2])) await bench(browser, site.url);
  }
} finally {
  await browser.close();
  await site.remove();
}
