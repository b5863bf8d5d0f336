// Every page in each viewer's own language.

import { expectAccessible } from "../support/axe.js";
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { PHONE, button, expectPosition, pit, playOn, position, ready, sow, status } from "../support/play.js";
import { spoken } from "../support/speech.js";
import { LANGUAGES, allText, word } from "../support/words.js";

const html = (page) => page.locator("html");
const press = (page, code, id) => button(page, word(code, id)).click();
const choose = (page, code) =>
  page
    .getByRole("dialog")
    .getByRole("link", { name: word(code, "language-name") })
    .click();

async function expectNoEnglish(page) {
  const texts = [...(await allText(page)), await page.title()];
  // Notation has one letter at a time. A name and a few abbreviations are the same in any language.
  const latin = texts.filter((text) =>
    /[a-z]{2}/i.test(text.replaceAll(/Bo\b|\bQR\b|\bWebAssembly\b|\bJavaScript\b/g, "")),
  );
  expect.soft(latin, page.url()).toEqual([]);
}

test("a game between Arabic and Japanese is played to its end with no English", async ({ visitor }) => {
  const [host, guest] = [await visitor({ locale: "ar", ...PHONE }), await visitor({ locale: "ja" })];
  await host.goto("/ar/play");
  await expectNoEnglish(host);
  await host
    .getByRole("form", { name: word("ar", "a-friend") })
    .locator("summary")
    .click();
  await host.locator("[action='/t'] [name=seeds][value='3']").check();
  await press(host, "ar", "open-table");
  await ready(host);
  const invite = await host.locator("[data-link=invite]").inputValue();
  // A chat app's preview has no language of its own.
  expect(await (await fetch(invite)).text()).toContain('<html lang="ar"');
  for (const path of ["/de/faq", "/faq", invite]) await guest.goto(path);
  await expectNoEnglish(guest);
  await guest.getByLabel(word("ja", "your-name")).fill("Bo");
  await press(guest, "ja", "join");
  await expect(html(host)).toHaveAttribute("dir", "rtl");
  await expect(html(guest)).toHaveAttribute("lang", "ja");

  const [south, north] = [await pit(host, "S1").boundingBox(), await pit(host, "N6").boundingBox()];
  expect(south.x).toBeLessThan(north.x);
  await sow(host, "S1");
  await press(guest, "ja", "offer-draw");
  await expect(status(host)).toContainText("\u2066Bo\u2069");
  await press(host, "ar", "decline");
  await playOn([host, guest]);
  for (const page of [host, guest]) {
    await expect(page.locator(".result")).toBeVisible();
    expect((await spoken(page)).length).toBeGreaterThan(10);
    await expectNoEnglish(page);
  }
  await guest.getByRole("link", { name: word("ja", "review"), exact: true }).click();
  await expect(guest).toHaveURL(/\/ja\/analysis/);
  await expect(guest.locator(".accuracy:visible")).toBeVisible();
  await expectNoEnglish(guest);
});

test("each public page has an address in each language, and says so to search engines", async ({
  request,
  site,
}) => {
  const addresses = [
    ...(await (await request.get("/sitemap.xml")).text()).matchAll(/<loc>(.*?)<\/loc>/g),
  ].map(([, address]) => address);
  expect([LANGUAGES.length, addresses.length]).toEqual([10, 120]);
  expect(await (await request.get("/robots.txt")).text()).toContain(`${site.url}/sitemap.xml`);
  for (const address of addresses) {
    const code = address.match(/\d\/([a-z]{2})\//)?.[1] ?? "en";
    const page = await (
      await request.get(address, { headers: { "accept-language": "tr", "accept-encoding": "identity" } })
    ).text();
    expect(page).toContain(`<html lang="${code}" dir="${code === "ar" ? "rtl" : "ltr"}"`);
    expect(page).toContain(`<link rel="canonical" href="${address}"`);
    expect(page.match(/<link rel="alternate"/g)).toHaveLength(11);
    const links = [
      ...page.matchAll(/<(?:a|form)(?![^>]*(?:hreflang|method="post"))[^>]* (?:href|action)="(\/[^"]*)"/g),
    ];
    const strays = links
      .map(([, link]) => link)
      .filter((link) => code !== "en" && !link.startsWith(`/${code}/`) && link !== "/r");
    expect(strays, address).toEqual([]);
  }
  expect(await (await request.get("/de/manifest.json")).json()).toMatchObject({
    lang: "de",
    start_url: "/de/play",
  });
  expect((await request.get("/ja")).url()).toBe(`${site.url}/ja/`);
});

test("a first visit is offered the browser's language, and the choice is remembered", async ({ visitor }) => {
  const page = await visitor({ locale: "fr-CA", ...PHONE });
  await ready(page, "/");
  await expect(html(page)).toHaveAttribute("lang", "en");
  await expectAccessible(page);
  await page.getByRole("link", { name: word("fr", "language-offer") }).click();
  await expect(page).toHaveURL(/\/fr\/$/);
  await expect(page.locator(".offer")).toBeHidden();
  await page.goto("/analysis?moves=S3");
  await expect(page).toHaveURL(/\/fr\/analysis\?.*moves=S3/);

  const other = await visitor({ locale: "de" });
  await other.goto("/faq");
  await button(other, "Stay in English").click();
  await other.goto("/play");
  await expect(html(other)).toHaveAttribute("lang", "en");
  await expect(other.locator(".offer")).toBeHidden();
});

test("the switcher keeps a game, and a seat at a table, with or without scripts", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await ready(page, "/play/local");
  await sow(page, "S1");
  const played = await position(page);
  await button(page, "More").click();
  await button(page, "Language").click();
  await choose(page, "tr");
  await expect(page).toHaveURL(/\/tr\/play\/local\?game=/);
  await expectPosition(page, played);

  await page.goto("/tr/play");
  await press(page, "tr", "open-table");
  await sow(page, "S1");
  const table = page.url();
  await press(page, "tr", "more");
  await press(page, "tr", "language");
  await choose(page, "zh");
  await expect(button(page, word("zh", "invite-link"))).toBeVisible();
  await expectPosition(page, played);
  expect(page.url()).toBe(table);
  const invite = await page.locator("[data-link=invite]").inputValue();
  await page.goBack();
  await expect(page).toHaveURL(/\/zh\/play$/);

  const plain = await visitor({ javaScriptEnabled: false });
  await plain.goto(invite);
  await button(plain, "Language").click();
  await plain.getByRole("link", { name: "Español" }).press("Enter");
  await plain.getByRole("button", { name: word("es", "join") }).press("Enter");
  await expect(plain).toHaveURL(table);
  await expect(html(plain)).toHaveAttribute("lang", "es");
});

test("a room speaks to its organiser and to each player in their own language", async ({
  visitor,
  complaints,
}) => {
  complaints.allow(/status of 400/);
  const [teacher, pupil] = [await visitor(), await visitor({ locale: "ar" })];
  await teacher.goto("/ja/rooms");
  await press(teacher, "ja", "open-room");
  const code = await teacher.locator("[data-room-code]").getAttribute("data-room-code");
  await pupil.goto(`/r/${code.replaceAll(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit])}`);
  await press(pupil, "ar", "join");
  await expect(teacher.locator(".names a")).toHaveCount(1);
  await expect(teacher.locator("#start")).toHaveText(word("ja", "start-round"));
  await expectNoEnglish(pupil);
  await teacher.locator("#start").click();
  await ready(pupil);
  await expect(html(pupil)).toHaveAttribute("lang", "ar");
});

test("shortcuts and digits work on Arabic, French, Turkish and Japanese keyboards", async ({ page }) => {
  const type = (key, code) =>
    page.evaluate(
      (init) =>
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })),
      { key, code },
    );
  await ready(page, "/play/local");
  for (const [digit, undo] of [
    ["٣", "ع"],
    ['"', "u"],
    ["３", "な"],
    ["Process", "Process"],
  ]) {
    await type(digit, "Digit3");
    await expectPosition(page, /^4,4,0/);
    await type(undo, "KeyU");
    await expectPosition(page, /^4,4,4/);
  }
  // A Turkish F keyboard has a dotless i where R would be, and its own R elsewhere.
  await type("ı", "KeyF");
  await type("t", "KeyH");
  await expect(status(page)).toContainText("South 0, North 0");
  await expect(page.locator(".board")).not.toHaveClass(/flipped/);
  await type("؟", "Slash");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
});

test("Arabic counts seeds in each of its plural forms", async ({ page }) => {
  await ready(page, "/ar/play/local?position=0,1,2,3,11,0:0/1,0,0,0,0,0:0/N");
  const names = await page.locator("[data-pit^=S]").evaluateAll((pits) => pits.map((one) => one.ariaLabel));
  // What is left once the pit's own number is gone differs for 0, 1, 2, 3 and 11.
  expect(
    new Set(names.slice(0, 5).map((name) => name.replace(/\d/, "").replaceAll(/\d+/g, "n"))).size,
  ).toBeGreaterThanOrEqual(4);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a language works offline, and one that was never loaded falls back on it", async ({
    page,
    site,
    complaints,
  }) => {
    complaints.allow(NETWORK_CUT);
    await page.goto("/faq");
    await page.locator(".works-offline").waitFor();
    await page.goto("/ja/faq");
    await page.locator(".works-offline").waitFor();
    await page.waitForFunction(() => navigator.serviceWorker.controller.scriptURL.endsWith("/ja/sw.js"));
    await site.kill();
    await ready(page, "/ja/play/cpu");
    await playOn([page], { limit: 2 });
    await expectNoEnglish(page);
    for (const [path, code] of [
      ["/learn", "en"],
      ["/de/learn", "ja"],
      ["/t/0", "ja"],
    ]) {
      await page.goto(path);
      await expect(html(page)).toHaveAttribute("lang", code);
    }
  });
});
