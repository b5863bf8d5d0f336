// The ladder, the course, practice, the day's puzzle, and progress in a file.

import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/axe.js";
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { PHONE, button, expectPosition, playOn, position, ready, sow, status } from "../support/play.js";
import { spoken } from "../support/speech.js";

// South's one move wins.
const WON = "0,0,0,0,0,1:25/2,0,3,1,0,0:16/S";
// From the reference data: S1 wins by 6, S2 loses by 4, and S5 draws.
const START = "6,1,0,0,3,0:8/0,0,0,0,1,4:13/S";
const link = (page, name) => page.getByRole("link", { name });
const result = (page) => page.locator(".result");

/** Opens a saved game that has had no help so far. */
async function resume(page, id, game) {
  await page.goto("/faq");
  await page.evaluate(
    ([key, saved]) => localStorage.setItem(key, saved),
    [`kalah.game.${id}`, `${game}&side=S&credit=rated&played=1`],
  );
  await ready(page, `/play/cpu?game=${id}`);
}

test("a newcomer starts on Easy, and a win is rated, celebrated and leads up the ladder", async ({
  visitor,
}) => {
  const page = await visitor({ reducedMotion: "no-preference" });
  await ready(page, "/play/cpu");
  await expect(page.locator(".player.North")).toContainText(/Clover.*level 700/);

  await resume(page, "a", `position=${WON}&level=1200`);
  await sow(page, "S6");
  await expect(result(page)).toContainText(/You win!.*2622.*Your rating: \d+ \(\+\d+\)/);
  await expect(page.locator(".confetti i").first()).toHaveCSS("animation-name", "fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".confetti i").first()).toHaveCSS("animation-name", "none");
  expect((await spoken(page)).at(-1)).toMatch(/^You win, 26 to 22. Your rating/);
  const [, rating] = (await result(page).textContent()).match(/rating: (\d+)/);
  await button(page, "Next: Biscuit, 1300").click();
  await expect(page.locator(".player.North")).toContainText("level 1300");

  await page.goto("/learn");
  await expect(link(page, "Juno 1200, beaten")).toBeVisible();
  await expect(link(page, "Play Biscuit")).toBeVisible();
  await expect(
    page.getByRole("img", { name: `Your rating went from 700 to ${rating} in one game` }),
  ).toBeVisible();
  await ready(page, "/play/cpu");
  await expect(page.locator(".player.North")).toContainText("level 1300");
});

test("a hint says why, and help leaves a game unrated without wiping out a loss", async ({ page }) => {
  await ready(page, "/play/cpu?position=1,0,1,0,1,0:15/0,0,0,0,3,0:15/S");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Try pit 1, marked with a star. It captures 3 from N5.");
  await expect(page.locator("[data-mark=taken]")).toHaveAttribute("data-pit", "N5");

  await ready(page, "/play/cpu?level=900");
  await sow(page, "S3");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(result(page)).toContainText(/Nib wins.*Your rating: \d+ \(−\d+\)/);
  await button(page, "Undo").click();
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(result(page)).toContainText("first result is rated");
  await page.goto("/learn");
  await expect(page.locator(".rating")).toContainText("After 1 rated game");
});

test("a game with the CPU can be analysed before it ends, and gone back to", async ({ page }) => {
  await resume(page, "a", `position=${WON}&level=700`);
  await button(page, "Analyse").click();
  await expect(page.locator("[data-pit=S6]")).toHaveAttribute("data-value", "4");
  await link(page, "Back to the game").click();
  await sow(page, "S6");
  await expect(result(page)).toContainText("Not rated");
});

test("the course is played by keyboard, says why, and keeps its place", async ({ page }) => {
  await page.goto("/learn");
  await link(page, /^Chains/).click();
  await expect(status(page)).toContainText("Go again, and again");
  await page.keyboard.press("1");
  await expect(status(page)).toContainText(/Not quite.*S1 ends in South pit 2\. \w/);
  await button(page, "Try again").click();
  await page.keyboard.press("3");
  await expect(status(page)).toContainText("Keep going");
  await page.keyboard.press("5");
  await expect(status(page)).toContainText(/Well done.*It gives 2 extra turns in a row/);
  await expect.poll(() => spoken(page)).toContain("It gives 2 extra turns in a row.");

  await page.goto("/learn");
  await expect(link(page, /^Chains 1 of 5 solved/)).toBeVisible();
  await link(page, /^Chains/).click();
  await expect(page).toHaveURL(/chapter=chains&step=2/);
  await button(page, "Show answer").click();
  await expect(status(page)).toContainText("S6 S5 S6 is best");
  await expect(button(page, "Position 2")).toBeVisible();
  await page.goto("/learn/course?chapter=chess");
  await expect(status(page)).toContainText("no such chapter");
});

test("a mistake that was never reviewed comes back, and again the day after", async ({ page }) => {
  await page.clock.setSystemTime("2027-03-01T12:00Z");
  await resume(page, "a", `position=${START}&level=2400`);
  await sow(page, "S2");
  await playOn([page]);
  await ready(page, "/learn/practice");
  // Later moves may have been mistakes too.
  await expect(status(page)).toContainText("Find the best move");
  while ((await position(page)) !== START) {
    await button(page, "Show answer").click();
    await button(page, "Next puzzle").click();
    await expect(status(page)).toContainText("Find the best move");
  }
  await expect(status(page)).toContainText("In your game you sowed pit 2");
  await sow(page, "S5");
  await expect(status(page)).toContainText("Not S5: that draws.");
  await page.reload();
  await expect(status(page)).toContainText("comes back tomorrow");

  await page.clock.setSystemTime("2027-03-02T12:00Z");
  await page.goto("/learn");
  await link(page, /^Practice.*to put right/).click();
  await expectPosition(page, START);
  await sow(page, "S1");
  await expect(status(page)).toContainText("Right! S1 wins by 6.");
});

test("the day's puzzle turns at local midnight, stays solved, and has a result to share", async ({
  visitor,
}) => {
  const [page, other] = [await visitor({ timezoneId: "America/Los_Angeles" }), await visitor()];
  const puzzleAt = async (solver, time) => {
    await solver.clock.setSystemTime(time);
    await ready(solver, "/puzzles");
    await expect(status(solver)).toContainText("South to play and");
    return position(solver);
  };
  const answerAt = async (time) => {
    await puzzleAt(other, time);
    await button(other, "Show answer").click();
    return (await other.locator(".notice").textContent()).match(/The answer is (..)/)[1];
  };
  const morning = await puzzleAt(page, "2027-03-01T09:00-08:00");
  expect(await puzzleAt(page, "2027-03-01T23:50-08:00")).toBe(morning);
  await sow(page, await answerAt("2027-03-01T12:00Z"));
  await expect(status(page)).toContainText("Right!");
  await page.reload();
  await expect(status(page)).toContainText("You have solved this one");

  expect(await puzzleAt(page, "2027-03-02T00:01-08:00")).not.toBe(morning);
  const answer = await answerAt("2027-03-02T12:00Z");
  await page.locator(`[data-legal]:not([data-pit=${answer}])`).first().click();
  await button(page, "Try again").click();
  await sow(page, answer);
  await button(page, "Share").click();
  await expect(page.locator("[data-link=result]")).toHaveValue(
    /^Kalah puzzle, March 2, 2027: solved in 2 tries\. 2 days in a row!\n🟤🟢\nhttp.*\/puzzles$/,
  );
});

test("a themed puzzle's answer has that reason", async ({ page }) => {
  await ready(page, "/puzzles");
  await button(page, "Traps").click();
  await expect(page).toHaveURL(/theme=trap/);
  await expect(status(page)).toContainText("South to play and");
  await button(page, "Show answer").click();
  await expect(status(page)).toContainText(/The answer is .*It sets up a capture of \d+ from N\d/);
});

test("progress goes to a file and merges elsewhere, and a foreign file is refused by name", async ({
  page,
  visitor,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (sessionStorage.asked = true)));
  await resume(page, "a", `position=${WON}&level=700`);
  await sow(page, "S6");
  await expect.poll(() => page.evaluate(() => sessionStorage.asked)).toBe("true");
  await page.goto("/learn");
  await expect(page.getByText("has agreed to keep it")).toBeVisible();
  const saving = page.waitForEvent("download");
  await button(page, "Save to a file").click();
  const saved = await saving;
  const file = {
    name: saved.suggestedFilename(),
    mimeType: "text/plain",
    buffer: readFileSync(await saved.path()),
  };

  const tablet = await visitor();
  await resume(tablet, "b", `position=${WON}&level=400`);
  await sow(tablet, "S6");
  await tablet.goto("/learn");
  const load = async (chosen, words) => {
    const choosing = tablet.waitForEvent("filechooser");
    await button(tablet, "Load from a file").click();
    await (await choosing).setFiles(chosen);
    await expect(tablet.getByRole("status")).toHaveText(words);
  };
  await load(
    { ...file, name: "<b>cat.jpg", buffer: Buffer.from([255, 216, 255, 0]) },
    /^“<b>cat.jpg” is not a file of Kalah progress/,
  );
  await load(file, /merged with what was here, and brought one more game\.$/);
  await load(file, /merged with what was here\.$/);
  await expect(link(tablet, /, beaten$/)).toHaveText([/Pip/, /Clover/]);
  await expect(tablet.locator(".rating")).toContainText("After 2 rated games");
  await tablet.goto("/play");
  await expect(tablet.locator(".shelf a")).toHaveCount(2);
  await button(tablet, "Forget me").click();
  await expect(tablet.getByText("Your ladder, rating, course and practice would go")).toBeVisible();
});

test("of many finished games the newest are listed, and one that is undone goes back to the top", async ({
  page,
}) => {
  await page.goto("/faq");
  await page.evaluate(() => {
    for (let id = 1; id <= 60; id++)
      localStorage.setItem(`kalah.game.${id}`, `moves=S1&resigned=N&played=${id}`);
  });
  const rows = page.locator(".shelf a");
  await page.goto("/play");
  await expect(rows.first()).toHaveAttribute("href", /game=60$/);
  for (const count of [28, 52, 60]) {
    await button(page, "Show more").click();
    await expect(rows).toHaveCount(count);
  }
  await rows.last().click();
  await ready(page);
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("North’s turn");
  await page.goto("/play");
  await expect(rows.first()).toHaveAttribute("href", /game=1$/);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("all of it works offline, faces included", async ({ page, site, complaints }) => {
    complaints.allow(NETWORK_CUT);
    await page.goto("/faq");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.kill();
    await link(page, "Learn").click();
    await link(page, /^The course/).click();
    await sow(page, "S6");
    await expect(status(page)).toContainText("It gives an extra turn");
    await page.goto("/learn/practice");
    await expect(status(page)).toContainText("Nothing to practise");
    await link(page, "Back to Learn").first().click();
    await link(page, /^Ember/).click();
    await expect(page.locator(".player.North img")).not.toHaveJSProperty("naturalWidth", 0);
  });
});

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", {}],
]) {
  test(`axe finds nothing in learning (${colorScheme})`, async ({ visitor }) => {
    const page = await visitor({ colorScheme, ...device });
    await resume(page, "a", `position=${WON}&level=700`);
    await sow(page, "S6");
    await expect(result(page)).toBeVisible();
    await expectAccessible(page);
    await page.goto("/learn");
    await link(page, "Play Hopper").waitFor();
    await expectAccessible(page);
    await ready(page, "/learn/course");
    if (device.isMobile) await button(page, "More").click();
    await expectAccessible(page);
  });
}
