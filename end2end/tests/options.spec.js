// Avalanche, the other starts, and head starts, played to the end on a phone.

import { execFileSync } from "node:child_process";
import { expect, test } from "../support/fixtures.js";
import {
  PHONE,
  button,
  expectPosition,
  join,
  pit,
  playOn,
  position,
  ready,
  sow,
  status,
} from "../support/play.js";
import { BINARY } from "../support/site.js";
import { spoken } from "../support/speech.js";

const kalah = (...args) => execFileSync(BINARY, args, { encoding: "utf8", stdio: "pipe" }).trim();
const options = (page) => page.locator(".status .options");

for (const [query, words, seeds] of [
  ["sowing=avalanche&start=fair&level=400", "avalanche · fair start", 48],
  ["sowing=avalanche&seeds=3&level=2400&side=N", "3 seeds · avalanche", 36],
  ["start=random&capture=off&seeds=3", "3 seeds · no captures · random start", 36],
  ["seeds=6&head=S6", "6 seeds · South starts 6 ahead", 78],
]) {
  test(`${words}: a game with the CPU is played, resumed, listed and reviewed`, async ({ visitor }) => {
    test.slow();
    const page = await visitor(PHONE);
    await ready(page, `/play/cpu?${query}`);
    await playOn([page], { limit: 2 });
    await ready(page, page.url());
    await expect(options(page)).toHaveText(words);
    await playOn([page]);
    const end = await position(page);
    expect(end.match(/\d+/g).reduce((sum, count) => sum + Number(count), 0)).toBe(seeds);
    await page.getByRole("link", { name: "Review" }).click();
    await expectPosition(page, end);
    await expect(options(page)).toHaveText(words);
    expect(kalah("replay", await page.locator("[data-link=text]").inputValue())).toBe(end);
    await expect(page.locator(".recap p")).not.toContainText("Reviewing", { timeout: 60_000 });
    await page.goto("/play");
    await expect(page.locator(".shelf")).toContainText(words);
  });
}

test("an avalanche table is fair by default, and its rematch keeps the deal", async ({ visitor }) => {
  test.slow();
  const [ann, bo] = [await visitor(PHONE), await visitor(PHONE)];
  await ann.goto("/play");
  const form = ann.getByRole("form", { name: "A friend" });
  await form.getByText("Details").click();
  await form.getByRole("radio", { name: "Off" }).check();
  await expect(form.getByRole("radio", { name: "Fair" })).toBeDisabled();
  await form.getByRole("radio", { name: "Avalanche" }).check();
  await expect(form.getByRole("radio", { name: "Fair" })).toBeChecked();
  await form.getByRole("radio", { name: "5", exact: true }).check();
  await expect(form.getByRole("radio", { name: "Random uneven" })).toBeChecked();
  await form.getByRole("radio", { name: "4", exact: true }).check();
  await form.getByLabel("Head start").selectOption("N2");
  const words = "avalanche · fair start · North starts 2 ahead";
  await expect(form.locator("summary")).toContainText(words);
  await button(ann, "Open table").click();
  const invite = await ann.locator("[data-link=invite]").inputValue();
  await bo.goto(invite);
  await expect(bo.locator(".card")).toContainText(words);
  await join(bo, invite);
  const start = await position(bo);
  await playOn([ann, bo]);
  await button(ann, "Rematch").click();
  await button(bo, "Accept").click();
  // Bo had the head start as North, and keeps it as South.
  await expectPosition(bo, start.replace(":0/", ":2/").replace(":2/S", ":0/S"), 15_000);
  await expect(bo.locator("[data-legal][data-pit^=S]")).toHaveCount(6);
});

test("each handful of a relay is seen, it can be skipped, and speech sums it up", async ({ visitor }) => {
  const page = await visitor({ ...PHONE, reducedMotion: "no-preference" });
  await ready(page, "/play/local?sowing=avalanche");
  await sow(page, "S1");
  for (const handful of [2, 3]) await expect(status(page)).toContainText(`${handful} of 14`);
  await button(page, "Fast-forward").click();
  await expect(pit(page, "S4").locator(".count")).toHaveText("10");
  expect((await spoken(page)).filter((sentence) => sentence.includes("sowed"))).toEqual([
    expect.stringMatching(/^South sowed 14 handfuls from South pit 1 .* putting 5 in the store/),
  ]);
});

test("the rules teach the avalanche", async ({ page }) => {
  await ready(page, "/");
  const lesson = page.locator(".lesson").last();
  await lesson.locator("[data-pit=S2][data-legal]").click();
  await expect(lesson).toContainText("Two handfuls, and you would go again");
  await expect(lesson.locator("[data-position]")).toHaveAttribute("data-position", /^1,0,1,0,1,1:20.*S$/);
});

test("options that cannot be are refused by name", async ({ page, request }) => {
  for (const [query, cause] of [
    ["sowing=relay", "single or avalanche"],
    ["sowing=avalanche&capture=empty", "takes no capture rule"],
    ["start=fair&seeds=5", "a fair start is proven only"],
    ["head=S7", "1 to 6 seeds"],
    ["position=1,1,1,1,1,1:0/0,0,0,0,0,0:0/S", "row is empty"],
  ]) {
    for (const path of ["/play/cpu", "/solve"]) {
      await page.goto(`${path}?${query}`);
      await expect(status(page)).toContainText(cause);
    }
    const refusal = await request.post("/t", { data: `name=Ann&${query}` });
    expect([refusal.status(), (await refusal.text()).includes(cause)]).toEqual([400, true]);
  }
});

test("an avalanche puzzle is won only by its whole turn", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await ready(page, "/puzzles?sowing=avalanche&grade=medium&seed=1");
  await button(page, "Show answer").click();
  await expect(status(page)).toContainText("The answer is");
  const answer = (await page.locator(".notice").textContent()).match(/[SN]\d/g);
  await page.evaluate(() => localStorage.clear());
  await ready(page, page.url());
  await sow(page, ...answer.slice(0, -1));
  await expect(status(page)).toContainText("to win in one turn");
  await sow(page, answer.at(-1));
  await expect(status(page)).toContainText("Right!");
  await expect(page.locator(".streak")).toContainText("Streak: 1.");
  await ready(page, page.url());
  while (!(await status(page).textContent()).includes("it needs 25")) {
    await page.locator(`[data-legal]:not([data-pit=${answer[0]}])`).first().click();
    await expect(page.locator("[data-legal], .notice:not([hidden])").first()).toBeVisible();
  }
  await expect(button(page, "Try again")).toBeVisible();
});

test("a position on the analysis board opens a table at a chosen side", async ({ page, visitor }) => {
  await ready(page, "/analysis?sowing=avalanche&moves=S1");
  const there = await position(page);
  await button(page, "Play on").click();
  await page.getByRole("radio", { name: "South" }).check();
  await button(page, "Open table").click();
  const guest = await visitor();
  await join(guest, await page.locator("[data-link=invite]").inputValue());
  await expectPosition(guest, there);
  await sow(guest, "N3");
  await expectPosition(page, kalah("replay", "--sowing", "avalanche", "S1 N3"));
  await expect(page.locator("main a[href*=solve]")).toHaveCount(0);
});
