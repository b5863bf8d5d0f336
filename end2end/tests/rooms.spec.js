// A class in a room, from the teacher's first press to the results.

import { readFile } from "node:fs/promises";
import { expectAccessible } from "../support/axe.js";
import { NETWORK_CUT, expect, test } from "../support/fixtures.js";
import { PHONE, button, playOn, position, resign, status } from "../support/play.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const heading = (page) => page.getByRole("heading", { level: 1 });

async function openRoom(page) {
  await page.goto("/rooms");
  await button(page, "Open room").click();
  return page.locator("[data-room-code]").getAttribute("data-room-code");
}

async function comeIn(page, code, name) {
  await page.goto("/rooms");
  await page.getByLabel("Room code").fill(` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`);
  await button(page, "Go in").click();
  if (name !== undefined) await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
  return page;
}

async function atBoards(pages) {
  for (const page of pages) {
    await page.waitForURL(/\/t\//);
    await page.locator("[data-ready]:not([data-result])").waitFor();
  }
}

async function endRound(teacher, round) {
  await link(teacher, "End round").click();
  await button(teacher, "Yes, end the round").click();
  await expect(heading(teacher)).toHaveText(`Round ${round} is over`);
}

const backInRoom = (pages) => Promise.all(pages.map((page) => page.waitForURL(/\/me$/)));

test("seven play three rounds, with a late pupil, a swapped tablet and a killed server", async ({
  page: teacher,
  visitor,
  site,
  complaints,
}) => {
  test.slow();
  complaints.allow(NETWORK_CUT);
  const [code, pupils] = [await openRoom(teacher), []];
  for (const name of ["Ann", "Bo", "Cy", "Di", "Ed", "ann"])
    pupils.push(await comeIn(await visitor(), code, name));
  await expect(teacher.locator(".names li")).toHaveText(["Ann", "Bo", "Cy", "Di", "Ed", "ann 2"]);
  await button(teacher, "Start round").dblclick();
  await atBoards(pupils);
  expect(new Set(await Promise.all(pupils.map(position))).size).toBe(1);
  await expect(status(pupils[0])).toContainText("fair start");
  for (const name of ["Take back", "Hint"]) await expect(button(pupils[0], name)).toBeHidden();

  const late = await comeIn(await visitor(), code, "Flo");
  await expect(late.getByRole("status")).toContainText("You will play in the next one");
  await link(late, "Try a puzzle while you wait").click();
  const pair = pupils.filter((page) => page.url() === pupils[0].url());
  await playOn(pair, { limit: 4 });
  await expect(teacher.locator(`#boards [data-position="${await position(pair[0])}"]`)).toHaveCount(1);
  await site.kill();
  await expect(teacher.getByRole("alert")).toContainText("Connection lost");
  await site.start();
  await playOn(pair, { limit: 2 });
  await resign(pair[0]);
  await expect(teacher.locator("#stage")).toContainText("1 of 3 finished");
  await expect(pair[1].getByRole("status")).toContainText("You won against Ann!");
  await endRound(teacher, 1);
  await backInRoom(pupils);

  pupils.push(late);
  await button(teacher, "Start round").click();
  await atBoards(pupils);
  const [oldTablet, table] = [pupils[1], pupils[1].url()];
  await teacher.locator("#standings").getByRole("link", { name: "Bo" }).click();
  await button(teacher, "Move to another device").click();
  pupils[1] = await comeIn(await visitor(), await teacher.locator("[data-seat-code]").textContent());
  await expect(pupils[1]).toHaveURL(table);
  await expect(oldTablet.getByText("You are watching.")).toBeVisible();
  await playOn(
    pupils.filter((page) => page.url() === table),
    { limit: 3 },
  );
  await link(teacher, "Back to the room").click();
  await endRound(teacher, 2);
  await backInRoom(pupils);

  await button(teacher, "Start round").click();
  await atBoards(pupils);
  await endRound(teacher, 3);
  await expect(late.getByRole("status")).toContainText(/You are number \d of 7/);
  await link(teacher, "Results").click();
  const download = teacher.waitForEvent("download");
  await link(teacher, "Download CSV").click();
  const file = await readFile(await (await download).path(), "utf8");
  const rows = file
    .trim()
    .split("\r\n")
    .slice(1)
    .map((line) => line.split(","));
  const opponents = (row) => [row[5], row[9], row[13]].filter(Boolean);
  for (const row of rows) {
    expect(new Set(opponents(row)).size).toBe(row[1] === "Flo" ? 2 : 3);
    expect(Number(row[2])).toBe(Number(row[7]) + Number(row[11]) + Number(row[15]));
  }
  expect(rows.flatMap(opponents).filter((name) => name === "CPU")).toHaveLength(2);
  expect(rows.find((row) => row[1] === "Ann")[7]).toBe("0");
});

test("the organiser renames, corrects, pauses, removes, hands over and deletes", async ({
  page: teacher,
  visitor,
  complaints,
}) => {
  complaints.allow(/status of 40[34]/, NETWORK_CUT);
  const code = await openRoom(teacher);
  const [rude, bo] = [
    await comeIn(await visitor(), code, "<b>Poo</b>"),
    await comeIn(await visitor(PHONE), code, "Bo"),
  ];
  const manage = (name) => teacher.locator("#standings").getByRole("link", { name }).click();
  await link(teacher, "Settings").click();
  await teacher.getByRole("radio", { name: "3", exact: true }).check();
  await teacher.getByLabel("Clock").selectOption("180+2");
  await expectAccessible(teacher);
  await button(teacher, "Save").click();
  await expectAccessible(teacher);
  await expectAccessible(bo);
  await button(teacher, "Start round").click();
  await atBoards([rude, bo]);
  await expect(status(bo)).toContainText("3 seeds · fair start · 3 min + 2 s a turn");
  await expectAccessible(teacher);

  await manage("<b>Poo</b>");
  await teacher.getByLabel("Name").fill("Pat");
  await button(teacher, "Rename").click();
  await expect(bo.locator(".player bdi", { hasText: "Pat" })).toBeVisible();
  await teacher.locator("#boards a").click();
  await button(teacher, "Bo wins").click();
  await expect(status(bo)).toContainText("The game was stopped. You win");
  await expect(bo.getByRole("status")).toContainText("You won against Pat!");
  await expect(teacher.locator("tbody tr").first()).toHaveText("1Bo100");

  await link(bo, "Review that game").click();
  await expect(bo.locator(".banner")).toContainText("Round 1 is over");
  await expect(bo.locator("main")).toContainText("The game was stopped");
  for (const path of ["/play", "/"]) {
    await bo.goto(path);
    await bo.getByRole("link", { name: "Back to your room" }).click();
    await expect(heading(bo)).toHaveText("Bo");
  }

  await manage("Bo");
  await button(teacher, "Pause: leave out of new rounds").click();
  await expect(bo.getByRole("status")).toContainText("sitting out");
  await button(teacher, "Lock the door").click();
  await expect(button(teacher, "Unlock the door")).toBeFocused();
  await manage("Pat");
  await link(teacher, "Remove from the room").click();
  await button(teacher, "Yes, remove").click();
  await expect(rude.locator("main")).toContainText("no place in this room");
  await expect(bo.locator("main")).not.toContainText("Pat");
  await rude.goto(`/r/${code}`);
  await expect(rude.getByRole("alert")).toContainText("taken this device out");

  await link(teacher, "Settings").click();
  const [laptop, handover] = [await visitor(), await teacher.locator("[data-link=organiser]").inputValue()];
  await link(teacher, "Back to the room").click();
  await laptop.goto(handover);
  await button(laptop, "Organise it here").click();
  await expect(teacher.locator("main")).toContainText("no place in this room");
  await laptop.goto("/play");
  await button(laptop, "Forget me").click();
  await expect(laptop.getByRole("dialog")).toContainText("Your place in a room would go");
  await laptop.goto("/rooms");
  await laptop.getByRole("link", { name: "You are the organiser" }).click();
  await laptop.getByRole("link", { name: "Bo paused" }).click();
  await button(laptop, "Play in new rounds again").click();
  await button(laptop, "Start round").click();
  await atBoards([bo]);
  await link(laptop, "Settings").click();
  await link(laptop, "Delete the room").click();
  await button(laptop, "Yes, delete it all").click();
  await expect(bo.locator("main")).toContainText("There is no room here");
});
