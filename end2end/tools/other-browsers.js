// Plays a CPU game and a friend game in Firefox and in WebKitGTK, and saves a picture of each.
// Needs geckodriver and WebKitWebDriver on PATH, and a display (xvfb-run will do).

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { Builder, By, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import which from "which";
import { ROOT, Site } from "../support/site.js";

/** @typedef {import("selenium-webdriver").WebDriver} Driver */

const PATIENCE = 30_000;
const PICTURES = `${ROOT}/end2end/test-results`;
const ENGINES = {
  firefox: { driver: "geckodriver", browserName: "firefox" },
  webkit: { driver: "WebKitWebDriver", browserName: "MiniBrowser" },
};

/** @type {(browser: Driver, locator: import("selenium-webdriver").Locator) => Promise<void>} */
const press = async (browser, locator) =>
  (await browser.wait(until.elementLocated(locator), PATIENCE)).click();
const named = (/** @type {string} */ name) => By.xpath(`//*[self::a or self::button][text()='${name}']`);
const ready = (/** @type {Driver} */ browser) =>
  browser.wait(until.elementLocated(By.css(".screen [data-ready]")), PATIENCE);

/**
 * Plays for whichever browser can move, and returns the result that each then shows.
 * @param {Driver[]} browsers
 * @param {string} picture
 */
async function playOut(browsers, picture) {
  const find = (/** @type {Driver} */ browser, /** @type {string} */ css) =>
    browser.findElements(By.css(css));
  await browsers[0].wait(async () => {
    for (const browser of browsers) {
      const legal = await find(browser, "[data-legal]");
      if (legal.length === 0) continue;
      await legal[randomInt(legal.length)].click();
    }
    return (await Promise.all(browsers.map((browser) => find(browser, ".over")))).every(
      (over) => over.length,
    );
  }, 20 * PATIENCE);
  const results = await Promise.all(
    browsers.map((browser) => browser.executeScript("return document.querySelector('.headline').innerText")),
  );
  for (const [index, browser] of browsers.entries()) {
    writeFileSync(`${PICTURES}/${picture}-${index}.png`, await browser.takeScreenshot(), "base64");
  }
  for (const result of results) assert.match(result, /wins?, \d+ to \d+|A draw/);
  console.log(`${picture}: ${results.join(" / ")}`);
}

mkdirSync(PICTURES, { recursive: true });
const site = await new Site().start();
const services = [];
/** @type {Driver[]} */
const browsers = [];
try {
  for (const [index, [name, { driver, browserName }]] of Object.entries(ENGINES).entries()) {
    const port = 4450 + index;
    const service = new DriverService(which.sync(driver), { loopback: true, port, args: [`--port=${port}`] });
    services.push(service);
    const browser = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName })
      .build();
    browsers.push(browser);
    await browser.manage().window().setRect({ width: 1280, height: 860 });
    await browser.get(site.url);
    await press(browser, named("Play vs CPU"));
    await ready(browser);
    await press(browser, named("Fast"));
    await playOut([browser], `${name}-cpu`);
    await press(browser, named("Review"));
    await browser.wait(
      until.elementLocated(By.css(".grades li:first-child[class]:not([class=''])")),
      PATIENCE,
    );
  }

  const [host, guest] = browsers;
  await host.get(`${site.url}/play`);
  await press(host, named("Open table"));
  await press(host, named("Invite link"));
  await guest.get((await host.findElement(By.css("[data-link=invite]")).getAttribute("value")) ?? "");
  await press(guest, named("Join"));
  for (const browser of browsers) await browser.manage().window().setRect({ width: 500, height: 860 });
  await playOut(browsers, "friends");
} finally {
  await Promise.allSettled(browsers.map((browser) => browser.quit()));
  await Promise.all(services.map((service) => service.kill()));
  await site.remove();
}
