// What players are told of a match: everything, once, and in the order that it happened.
import { NETWORK_CUT, expect, test as base } from "../support/fixtures.js";
import {
  OPENING,
  board,
  button,
  expectPosition,
  join,
  openTable,
  playOn,
  position,
  ready,
  resign,
  seatBoth,
  sow,
  status,
} from "../support/play.js";
import { countChimes, spoken } from "../support/speech.js";

const test = base.extend({
  ann: ({ page }, use) => use(page),
  bo: async ({ visitor }, use) => use(await visitor()),
});
const MOVING = { reducedMotion: "no-preference" };

const expectSaid = (page, sentences) =>
  expect.poll(async () => (await spoken(page)).slice(-sentences.length)).toEqual(sentences);
const starting = (words) => expect.stringMatching(new RegExp(`^${words}`));

test("after a takeback, each player is told of their turn again, with its chime", async ({ ann, bo }) => {
  const [annsChimes, bosChimes] = [await countChimes(ann), await countChimes(bo)];
  await seatBoth(ann, bo);
  await bo.mouse.click(5, 300);
  await sow(ann, "S1");
  await expect.poll(bosChimes).toBe(1);
  const before = await annsChimes();
  await button(ann, "Take back").click();
  await button(bo, "Accept").click();
  await expectSaid(ann, ["Bo accepted the takeback.", "A move was taken back.", "Your turn."]);
  await expect.poll(annsChimes).toBe(before + 1);
  await sow(ann, "S2");
  await expectSaid(bo, [starting("Ann sowed 4 seeds from South pit 2"), "Your turn."]);
  await expect.poll(bosChimes).toBe(2);
});

test("a request waits for the moves before it, and the game begins before its first turn", async ({
  ann,
  visitor,
}) => {
  const bo = await visitor(MOVING);
  await seatBoth(ann, bo);
  expect((await spoken(ann)).filter((line) => !line.includes("is here"))).toEqual([
    "Both seats are taken. The game begins!",
    "Your turn.",
  ]);
  await button(bo, "Slow").click();
  await sow(ann, "S3", "S6");
  await button(ann, "Take back").click();
  await expect(button(bo, "Accept")).toBeVisible();
  expect((await spoken(bo)).filter((line) => line.startsWith("Ann ") && !line.includes("is here"))).toEqual([
    starting("Ann sowed 4 seeds from South pit 3"),
    starting("Ann sowed 5 seeds from South pit 6"),
    starting("Ann asked to take back a move"),
  ]);
});

test("a result is seen and heard before a rematch that is agreed during the sweep", async ({
  ann,
  bo,
  visitor,
}) => {
  await seatBoth(ann, bo);
  const watcher = await visitor(MOVING);
  await ready(watcher, ann.url());
  await button(watcher, "Fast").click();
  await playOn([ann, bo]);
  await button(ann, "Rematch").click();
  await button(bo, "Accept").click();
  await expect(watcher.locator(".over .headline")).toHaveText(/wins, \d+ to|A draw/, { timeout: 60_000 });
  await expectSaid(watcher, [
    expect.stringMatching(/wins, \d+ to|A draw/),
    "Ann offered a rematch.",
    "Bo accepted the rematch.",
    "A new game, with sides swapped.",
    "Bo’s turn.",
  ]);
});

test("a takeback says which moves would go, and whose turn would follow", async ({ ann, bo }) => {
  await seatBoth(ann, bo);
  await sow(ann, "S1");
  await sow(bo, "N3", "N4");
  await expectPosition(ann, await position(bo));
  await button(ann, "Take back").click();
  await expect(status(bo)).toContainText(
    "Ann asked to take back 3 moves. S1 N3 N4 would go, and it would be Ann’s turn.",
  );
  await button(bo, "Accept").click();
  await expectSaid(bo, ["3 moves were taken back.", "Ann’s turn."]);
  await expectPosition(bo, OPENING);
});

test("each end of an offer has its own words", async ({ ann, bo }) => {
  await seatBoth(ann, bo);
  const offer = async () => {
    await button(bo, "Offer draw").click();
    await expectSaid(ann, ["Bo offered a draw."]);
  };
  await offer();
  await button(ann, "Decline").click();
  await expectSaid(bo, ["Ann declined the draw."]);
  await offer();
  await button(bo, "Withdraw").click();
  await expectSaid(ann, ["Bo withdrew the draw offer."]);
  await offer();
  await sow(ann, "S1");
  await expectSaid(bo, [starting("Ann sowed"), "Your draw offer has lapsed.", "Your turn."]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await ann.route("**/api/act", (route) => held.then(() => route.continue()));
  await button(ann, "Take back").click();
  await offer();
  release();
  await expectSaid(bo, [
    "The offers crossed, so your draw offer is off.",
    starting("Ann asked to take back"),
  ]);
});

test("a standing offer is spoken after a reload, and not again after a reconnection", async ({
  ann,
  bo,
  site,
  complaints,
}) => {
  complaints.allow(NETWORK_CUT);
  await seatBoth(ann, bo);
  await button(bo, "Offer draw").click();
  await button(ann, "Accept").waitFor();
  await ann.reload();
  await expect(ann.getByRole("log")).toContainText("Bo offered a draw.");
  await site.kill();
  await expect(status(ann)).toContainText("Connection lost");
  await site.start();
  await expect(ann.getByRole("log")).toContainText("The connection is back.");
  await expect(status(ann)).toContainText("Bo offered a draw.");
  expect((await spoken(ann)).filter((line) => line.includes("offered"))).toHaveLength(1);
});

test("an offer whose answer hangs stays withdrawn", async ({ ann, bo, complaints }) => {
  complaints.allow(/status of 409/);
  await seatBoth(ann, bo);
  const sent = ann.waitForRequest("**/api/act");
  await ann.route("**/api/act", (route) => route.fetch(), { times: 1 });
  await button(ann, "Offer draw").click();
  await button(ann, "Withdraw").click();
  await expectSaid(bo, ["Ann offered a draw.", "Ann withdrew the draw offer."]);
  // Commands go in order, so any retry would be sent before this move.
  await sow(ann, "S1");
  await expectSaid(bo, ["Ann withdrew the draw offer.", starting("Ann sowed"), "Your turn."]);
  await button(ann, "Take back").click();
  await button(bo, "Accept").click();
  const repeat = await ann.request.post("/api/act", { data: (await sent).postDataJSON() });
  expect((await repeat.json()).code).toBe("late");
});

test("resigning one game in two tabs leaves it resigned", async ({ page, context }) => {
  await ready(page, "/play/cpu?level=400");
  await playOn([page], { limit: 1 });
  const twin = await context.newPage();
  await ready(twin, page.url());
  for (const tab of [page, twin]) await button(tab, "Resign").click();
  for (const tab of [page, twin]) await button(tab, "Yes, resign").click();
  await page.reload();
  for (const tab of [page, twin]) {
    await expect(status(tab)).toContainText("You resigned. Pip wins");
    await expect(board(tab)).toHaveAttribute("data-result", "N");
  }
});

test("an invite and a table's address each say how things stand", async ({ ann, bo }) => {
  const invite = await openTable(ann);
  await ready(bo, ann.url());
  await expect(status(bo)).toContainText("To take the empty seat, ask Ann for the invite link.");

  await bo.goto(invite);
  await bo.getByRole("link", { name: "The rules take two minutes." }).click();
  await bo.getByRole("link", { name: "Back to your invite" }).last().click();
  await expect(bo.getByRole("heading")).toHaveText("Ann invites you to play Kalah");

  await ann.keyboard.press("Escape");
  await button(ann, "Seat a CPU").click();
  await button(ann, "Seat the CPU").click();
  await expect(ann.locator(".player.North")).toContainText("level 1200");
  await bo.reload();
  await expect(bo.locator("main")).toContainText("Ann is now playing the CPU at this table.");
});

test("the table, the list and the review count moves alike", async ({ ann, bo }) => {
  await seatBoth(ann, bo);
  await sow(ann, "S3", "S6");
  await sow(bo, "N2", "N1");
  await resign(ann);
  const numbers = (lines) => lines.map((line) => line.dataset.number);
  await expect.poll(() => ann.locator(".moves li").evaluateAll(numbers)).toEqual(["1–2", "3–4"]);
  await ann.goto("/play");
  await expect(ann.locator(".shelf li")).toContainText("4 moves");
  await ann.locator("a[data-game='1']").click();
  await expect(ann.locator(".grades b")).toHaveText(["1. S3", "2. S6", "3. N2", "4. N1"]);
});

test("every finished game can be reviewed after a rematch and a restart", async ({
  ann,
  bo,
  site,
  request,
  complaints,
}) => {
  complaints.allow(NETWORK_CUT);
  await join(bo, await openTable(ann), "مريم & Bo");
  const table = ann.url();
  await sow(ann, "S1");
  await resign(bo);
  await expect(board(ann)).toHaveAttribute("data-result", "S");
  expect(await (await request.get(table)).text()).toContain('data-result="S"');
  await button(ann, "Rematch").click();
  await button(bo, "Accept").click();
  await sow(bo, "S3");
  await button(bo, "Offer draw").click();
  await button(ann, "Accept").click();
  await button(ann, "Rematch").click();
  await button(bo, "Accept").click();
  await expectPosition(ann, OPENING);
  await expect(board(ann)).not.toHaveAttribute("data-result");
  await site.kill();
  await site.start();

  await ann.locator("a[data-game='1']").click();
  await expect(ann.locator(".lead .summary")).toHaveText(
    /^Game 1: Ann and .مريم & Bo.\. .*resigned\. You win\.$/,
  );
  await expect(ann.locator(".grades b")).toHaveText(["1. S1"]);
  await ann.getByRole("link", { name: "Back to the table" }).click();
  await sow(ann, "S2");

  await bo.goto("/play");
  await expect(bo.locator("a[data-game]")).toHaveText(["Game 2: a draw", "Game 1: Ann won"]);
  await bo.locator("a[data-game='2']").click();
  await expect(bo.locator(".lead .summary")).toContainText("A draw, by agreement.");
  await expect(bo.locator(".player bdi")).toHaveText(["مريم & Bo", "Ann"]);
  await button(bo, "Share").click();
  expect(await bo.locator("[data-link=analysis]").inputValue()).not.toContain(table.slice(-32));
});

test("sockets and workers that are replaced leave no listeners behind", async ({
  ann,
  bo,
  site,
  complaints,
}) => {
  complaints.allow(NETWORK_CUT);
  await ann.addInitScript(() => {
    window.listeners = { added: 0, attached: 0 };
    const count = (method, step) => {
      const original = EventTarget.prototype[method];
      EventTarget.prototype[method] = function (...args) {
        if (this instanceof WebSocket || this instanceof Worker) {
          window.listeners.attached += step;
          window.listeners.added += Math.max(step, 0);
        }
        return original.apply(this, args);
      };
    };
    count("addEventListener", 1);
    count("removeEventListener", -1);
  });
  const listeners = () => ann.evaluate(() => window.listeners);
  await seatBoth(ann, bo);
  await site.kill();
  await expect.poll(async () => (await listeners()).added).toBeGreaterThanOrEqual(8);
  await site.start();
  await expect(ann.getByRole("log")).toContainText("The connection is back.");
  expect((await listeners()).attached).toBe(2);

  await ready(ann, "/puzzles");
  for (let replaced = 1; replaced <= 3; replaced++) {
    await expect(status(ann)).toContainText("to play and");
    // The second press drops the search that the first began.
    await button(ann, "Hard").evaluate((hard) => (hard.click(), hard.click()));
    await expect.poll(listeners).toEqual({ added: 2 + 2 * replaced, attached: 2 });
  }
});
