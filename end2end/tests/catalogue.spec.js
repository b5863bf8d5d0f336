// The pseudo-language circles every letter from the catalogue, so a plain word came from elsewhere.
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { playOn, ready, sow } from "../support/play.js";
import { allText } from "../support/words.js";

test.use({ flags: ["--pseudo-language"] });

const circle = (letter) => String.fromCodePoint(letter.codePointAt(0) + (letter < "a" ? 0x2475 : 0x246f));
const circled = (words) => words.replaceAll(/[a-z]/gi, circle);
const press = (page, name) => page.getByRole("button", { name: circled(name), exact: true }).click();
const expectWords = (page, words) => expect(page.locator("body")).toContainText(circled(words));

/** Fails on any plain word that could be seen or heard, whether or not it is showing now. */
async function expectTranslated(page) {
  const texts = await allText(page);
  // Notation is the same in every language, and a quoted parameter is the address's own word.
  const plain = texts.filter((text) => text && /[a-z]{2}/i.test(text.replaceAll(/“\w+”/g, "")));
  expect.soft(plain, page.url()).toEqual([]);
  expect(texts.filter((text) => /[ⓐ-ⓩ]/.test(text)).length).toBeGreaterThan(5);
}

test("the pages, a local game and study take every word from the catalogue", async ({ page, complaints }) => {
  complaints.allow(/status of 404/);
  for (const path of ["/", "/faq", "/learn", "/offline", "/nowhere", "/t/gone", "/join/short"]) {
    await page.goto(path);
    await expectTranslated(page);
  }
  for (const path of ["/play/cpu?level=5", "/play/local?moves=S1-S1", "/analysis?position=1"]) {
    await page.goto(path);
    await expectWords(page, "has a mistake");
    await expectTranslated(page);
  }
  await ready(page, "/play/cpu?level=2400&position=6,1,0,0,3,0:8/0,0,0,0,1,4:13/S");
  await press(page, "Hint");
  await expectWords(page, "marked with a star");
  for (const key of "sntl") await page.keyboard.press(key);
  await sow(page, "S2");
  await playOn([page]);
  await expectTranslated(page);
  await page.getByRole("link", { name: circled("Review") }).click();
  await press(page, "Try that move again");
  await sow(page, "S5");
  await expectWords(page, "that draws");
  await expectTranslated(page);
  await ready(page, "/puzzles");
  await press(page, "Show answer");
  await expectWords(page, "The answer is");
  await expectTranslated(page);
  await ready(page, "/learn/course");
  await sow(page, "S6");
  await expectWords(page, "an extra turn");
  await expectTranslated(page);
  await ready(page, "/solve?sowing=avalanche&seeds=3&head=N1");
  await expectWords(page, "with best play");
  await expectTranslated(page);
  await page.goto("/play");
  await expectWords(page, "just now");
  await expectTranslated(page);
});

test("a table and its refusals take every word from the catalogue", async ({
  page: host,
  visitor,
  site,
  complaints,
}) => {
  complaints.allow(NETWORK_CUT, /status of 400/);
  const [guest, late] = [await visitor(), await visitor()];
  await host.goto("/play");
  await host.getByLabel(circled("Your name")).fill("1".repeat(40));
  await press(host, "Open table");
  await expectWords(host, "too long");
  await expectTranslated(host);
  await host.getByLabel(circled("Your name")).fill("Аня");
  await press(host, "Open table");
  const invite = await host.locator("[data-link=invite]").inputValue();
  await expectTranslated(host);
  await guest.goto(invite);
  await expectTranslated(guest);
  await press(guest, "Join");
  await sow(host, "S1");
  await press(host, "Take back");
  await press(guest, "Decline");
  await press(guest, "Offer draw");
  await press(host, "Accept");
  await expectWords(guest, "by agreement");
  for (const link of [
    invite,
    await host.locator("[data-link=resume]").inputValue(),
    `${host.url()}/games/1`,
  ]) {
    await late.goto(link);
    await expectTranslated(late);
  }
  const refusal = await host.request.post("/api/look", { data: { id: "0" } });
  expect(await refusal.json()).toMatchObject({
    code: "no_table",
    message: expect.stringMatching(/^[^a-z]+$/i),
  });
  await site.kill();
  await expectWords(host, "Connection lost");
  for (const page of [host, guest]) await expectTranslated(page);
});
