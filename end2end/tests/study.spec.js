// Review, the analysis board and puzzles.

import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/axe.js";
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import {
  OPENING,
  PHONE,
  button,
  expectPosition,
  pit,
  playOn,
  position,
  ready,
  seatBoth,
  sow,
  status,
} from "../support/play.js";
import { ROOT } from "../support/site.js";

// From the reference data: S1 wins by 6, S2 loses by 4, and S5 draws.
const START = "6,1,0,0,3,0:8/0,0,0,0,1,4:13/S";
const lead = (page) => page.locator(".lead p");

test("a lost game is reviewed, its mistake retried, and its link opened elsewhere", async ({
  page,
  visitor,
}) => {
  await ready(page, `/play/cpu?level=2400&position=${START}`);
  await sow(page, "S2");
  await playOn([page]);
  await expect(status(page)).toContainText("Ember wins");
  await page.getByRole("link", { name: "Review" }).click();
  const sentence =
    "The game turned at move 1: another move wins by 6, but you played S2, which loses by 4 (exact).";
  await expect(lead(page)).toContainText(sentence);
  await expect(page.locator(".grades li").first()).toContainText(/blunder, −4\s*Try again/);

  await button(page, "Try that move again").click();
  await expectPosition(page, START);
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await page.keyboard.press("5");
  await expect(status(page)).toContainText("Not S5: that draws.");
  await button(page, "Another try").click();
  await sow(page, "S1");
  await expect(status(page)).toContainText("Yes! S1 wins by 6.");
  await expect(page.locator(".grades li").first()).toContainText("blunder, −4. S1 was +6");

  await button(page, "Share").click();
  const friend = await visitor();
  await ready(friend, await page.locator("[data-link=analysis]").inputValue());
  await expectPosition(friend, await position(page));
  await expect(lead(friend)).toContainText(sentence.replace("you", "South"));
  await expect(friend.getByRole("list", { name: "Branches" }).getByRole("listitem")).toHaveText([
    "The game",
    "1. S5",
    "1. S1",
  ]);
});

test("players and spectators can review a table's game", async ({ page, visitor }) => {
  const [guest, spectator] = [await visitor(), await visitor()];
  await seatBoth(page, guest);
  await ready(spectator, page.url());
  await sow(page, "S1");
  await expect(spectator.getByRole("link", { name: "Review" })).toBeHidden();
  await button(guest, "Resign").click();
  await button(guest, "Yes, resign").click();
  for (const viewer of [page, spectator]) {
    await viewer.getByRole("link", { name: "Review" }).click();
    await expect(lead(viewer)).toContainText(/played S1.*(an estimate|exact)/);
  }
});

test("stepping by keys, buttons and the graph, then playing on", async ({ page }) => {
  await ready(page, `/analysis?position=${START}&moves=S2-N5`);
  await page.keyboard.press("ArrowLeft");
  await button(page, "Back").click();
  await expectPosition(page, START);
  await expect(pit(page, "S2")).toHaveAttribute("data-value", "-4");
  await expect(pit(page, "S1")).toHaveAccessibleName(/exact value 6, best/);
  await expect(page.locator(".best-line")).toHaveText(/^S1 .*\(exact\)$/);

  const graph = page.getByRole("slider");
  await graph.press("ArrowRight");
  await expect(graph).toHaveAttribute("aria-valuetext", /Move 1, S2, blunder. North wins by 4/);
  const there = await position(page);
  await button(page, "Play on").click();
  await page.getByLabel("Level").selectOption("400");
  await button(page, "Play the CPU").click();
  await page.waitForURL(/cpu\?game=/);
  await expectPosition(page, there);
  await expect(page.locator(".player.South")).toContainText("level 400");
});

test("an estimate is never offered as exact", async ({ page }) => {
  await ready(page, "/analysis?seeds=6&capture=off");
  await expect(pit(page, "S1").locator(".worth")).toHaveAttribute("data-text", /^≈/);
  await expect(page.locator("[data-value]")).toHaveCount(0);
  const line = async () => (await page.locator(".best-line").textContent()).slice(0, 2);
  await expect
    .poll(async () => page.locator(`[data-worth=best][data-pit="${await line()}"]`).count())
    .toBe(1);
});

test("a game goes out as text and comes back, and a wrong paste loses nothing", async ({ page, site }) => {
  await ready(page, `/analysis?position=${START}&capture=off&moves=S2-N5`);
  const [link, end] = [page.url(), await position(page)];
  const text = await page.locator("[data-link=text]").inputValue();
  const paste = async (pasted) => {
    if (!(await button(page, "Open it").isVisible())) await button(page, "Paste a game").click();
    await page.getByLabel("Moves, a position, or a link").fill(pasted);
    await button(page, "Open it").click();
  };

  await ready(page, "/analysis");
  await paste("1. s3 s6\n\n2. S1");
  await expect(page.getByRole("alert")).toContainText("move 3 (line 3, column 4)");
  await paste(`${site.url}/t/0123?as=host`);
  await expect(page.getByRole("alert")).toContainText("does not hold a game");
  await expectPosition(page, OPENING);
  for (const pasted of [`\uFEFF${text.toLowerCase()}`, link]) {
    await paste("362");
    await expectPosition(page, /N$/);
    await paste(pasted);
    await expect(page).toHaveURL(link);
    await expectPosition(page, end);
  }
});

test("the editor sets up a position, and refuses an impossible one", async ({ page }) => {
  await ready(page, "/analysis");
  await button(page, "Edit").click();
  await page.keyboard.type("++++9");
  await button(page, "Set up this position").click();
  await expect(page.locator(".prompt")).toContainText("72 seeds at most");
  await button(page, "South pit 1, 49 seeds").click();
  await page.keyboard.type("08");
  await page.getByLabel("To move").selectOption("N");
  await button(page, "Set up this position").click();
  await expectPosition(page, "0,8,4,4,4,4:0/4,4,4,4,4,4:0/N");
});

test("a game is found in a chat line, a doubt is named, and Paste and Edit can be undone", async ({
  page,
}) => {
  await ready(page, `/analysis?position=${START}&moves=S2&branches=S1`);
  const [address, before] = [page.url(), await position(page)];
  const field = page.getByLabel("Moves, a position, or a link");
  await button(page, "Paste a game").click();
  await field.fill("S3 S6 N2 N1 S1 25-23");
  await button(page, "Open it").click();
  await expect(page.getByRole("alert")).toContainText("could be moves or a score");
  await field.fill("[12:34] Ann: “３ ６ / ２.”");
  await button(page, "Open it").click();
  await expect(page).toHaveURL(/moves=S3-S6-N2$/);
  await button(page, "Edit").click();
  await button(page, "Set up this position").click();
  await expect(page).not.toHaveURL(/moves/);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/moves=S3-S6-N2$/);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(address);
  await expectPosition(page, before);
  await expect(button(page, "Undo")).toBeHidden();
});

// In parts, since the proofs with capture off can take a minute.
const PARTS = 8;
const rows = readFileSync(`${ROOT}/engine/tests/data/solved.tsv`, "utf8").trim().split("\n").slice(1);
for (let part = 0; part < PARTS; part++) {
  test(`the worker gets every reference position right, part ${part + 1}`, async ({ page }) => {
    test.slow();
    await ready(page, "/analysis");
    await button(page, "Paste a game").click();
    for (const [capture, start, values] of rows
      .filter((_, index) => index % PARTS === part)
      .map((row) => row.split("\t"))) {
      await page.locator("#paste").evaluate((sheet, text) => {
        sheet.querySelector("textarea").value = text;
        sheet.querySelector(".primary").click();
      }, `${start}\ncapture ${capture}`);
      await expectPosition(page, start);
      const shown = () =>
        page
          .locator(`[data-pit^=${start.at(-1)}]`)
          .evaluateAll((pits) => pits.map((p) => p.dataset.value ?? "-").join());
      await expect
        .poll(shown, { intervals: [20], timeout: 180_000, message: `${capture} ${start}` })
        .toBe(values);
    }
  });
}

test("puzzles: a wrong answer is refuted, a right one played out, and the streak kept", async ({ page }) => {
  await ready(page, "/puzzles?grade=hard&seed=1");
  await expect(status(page)).toContainText(/to play and (win|draw)/);
  await button(page, "Show answer").click();
  const answer = (await page.locator(".notice").textContent()).match(/The answer is (..)/)[1];
  await page.evaluate(() => localStorage.clear());

  await page.reload();
  await sow(page, answer);
  await expect(status(page)).toContainText("Right!");
  await button(page, "To the end").click();
  await expect(status(page)).toContainText(/You win|A draw/);
  await page.reload();
  await expect(page.locator(".streak")).toHaveText("Streak: 1. Your best: 1.");

  await page.locator(`[data-legal]:not([data-pit=${answer}])`).first().click();
  const verdict = (await page.locator(".notice").textContent()).match(/^Not ..: that (draws|loses by (\d+))/);
  await expectPosition(page, /-$/, 60_000);
  const [south, north] = (await position(page)).match(/(?<=:)\d+/g);
  expect(Math.abs(south - north)).toBe(Number(verdict[2] ?? 0));
  await button(page, "Next puzzle").click();
  await expect(status(page)).toContainText("to play and");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the day's puzzle is the same for everyone, and study works offline", async ({
    page,
    visitor,
    site,
    complaints,
  }) => {
    complaints.allow(NETWORK_CUT);
    const abroad = await visitor({ timezoneId: "Pacific/Auckland" });
    for (const solver of [page, abroad]) await solver.clock.setFixedTime("2027-03-01T06:00Z");
    await abroad.goto("/puzzles");
    await expect(status(abroad)).toContainText("to play and");
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.kill();

    await page.goto("/puzzles");
    await expect(status(page)).toContainText("to play and");
    await expectPosition(page, await position(abroad));
    await page.goto(`/analysis?position=${START}&moves=S2`);
    await expect(lead(page)).toContainText("The game turned");
  });
});

for (const [colorScheme, device] of [
  ["light", {}],
  ["dark", PHONE],
  ["dark", {}],
  ["light", PHONE],
]) {
  test(`axe finds nothing in study (${colorScheme}, ${device.isMobile ? "phone" : "desktop"})`, async ({
    visitor,
  }) => {
    const page = await visitor({ colorScheme, ...device });
    await ready(page, `/analysis?position=${START}&moves=S2-N5&branches=S1&at=0`);
    await expect(lead(page)).toContainText("The game turned");
    await expectAccessible(page);
    if (device.isMobile) await button(page, "More").click();
    await expectAccessible(page);
    for (const sheet of ["Paste a game", "Edit", "Share"]) {
      await button(page, sheet).click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await page.goto("/puzzles");
    await expect(status(page)).toContainText("to play and");
    await expectAccessible(page);
  });
}
