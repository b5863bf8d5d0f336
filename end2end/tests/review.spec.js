// A review is about its player, and the analysis board keeps what is played on it.

import { expect, test } from "../support/fixtures.js";
import { PHONE, button, expectPosition, position, ready, sow, status } from "../support/play.js";

// South gives the win away with S2, and North gives it back with N5.
const START = "6,1,0,0,3,0:8/0,0,0,0,1,4:13/S";
// North's N3 lets South capture the eight seeds in N1.
const ALLOWS = "position=1,6,2,0,2,1:6/8,2,8,2,0,7:3/N&moves=N3";
const lead = (page) => page.locator(".lead p");

test("as North I am coached on my own moves, told why, and play on as myself", async ({ page, visitor }) => {
  await ready(page, `/analysis?${ALLOWS}-S1&side=N&cpu=S&level=900&resigned=N`);
  await expect(lead(page)).toContainText(/move 1: .* you played N3.*It lets South capture 8 from N1\./);
  await expect(page.locator(".lead")).toContainText("You resigned");
  await expect(page.locator(".accuracy:visible")).toHaveText(/^0% Your accuracy 1 blunder/);
  await expect(page.locator(".grades li:visible")).toHaveCount(1);
  await expect(page.locator(".panel")).not.toContainText("N6 was");

  await button(page, "Why?").click();
  await expect(page.locator("[data-mark=taken]")).toHaveAttribute("data-pit", "N1");
  await expect(page.locator("[data-pit=N1]")).toHaveAccessibleName(/^North pit 1, 0 seeds/);
  await button(page, "Try that move again").click();
  await button(page, "Show answer").click();
  await expect(status(page)).toContainText("The answer is N6, which draws.");
  await button(page, "Play on").click();
  await expect(page.getByRole("radio", { name: "North" })).toBeChecked();
  await expect(page.getByLabel("Level")).toHaveValue("900");

  const reader = await visitor();
  await ready(reader, page.url());
  await expect(lead(reader)).toContainText("North played N3");
  await expect(reader.locator("main")).not.toContainText(/You resigned|you played/);
  await page.reload();
  await expect(lead(page)).toContainText("you played N3");
  await ready(page, "/learn/practice");
  await expectPosition(page, "8,2,8,2,0,7:3/1,6,2,0,2,1:6/S");
});

test("a resignation in a game that was not lost leads the review", async ({ page }) => {
  await ready(page, `/analysis?position=${START}&moves=S1&side=S&resigned=S`);
  await expect(lead(page)).toHaveText(
    "You resigned too soon: best play from there wins by 6. You gave nothing away.",
  );
});

test("a phone shows the board, the graph and the verdict together", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await ready(page, `/analysis?${ALLOWS}-S1&side=N`);
  await expect(status(page)).toContainText("It lets South capture 8 from N1");
  const graph = page.getByRole("slider");
  await expect(graph).toBeInViewport({ ratio: 1 });
  await graph.tap();
  await expect(status(page)).toContainText("N3 was a blunder");
});

test("moves on a blank board are the main line, and branches are told apart, deleted and brought back", async ({
  page,
}) => {
  await ready(page, `/analysis?position=${START}`);
  await sow(page, "S2", "N5");
  await expect(page).toHaveURL(/moves=S2-N5$/);
  await expect(lead(page)).toContainText(/The game turned at move 2: .* North played N5/);

  await ready(page, "/analysis?moves=S3&branches=S1-N1-S2-S3-N2_S1-N1-S2-S3-N4");
  const branches = page.getByRole("list", { name: "Branches" });
  await expect(branches.getByRole("listitem")).toHaveText([
    "The game",
    "1. S1 N1 S2 S3 N2",
    "1. S1 N1 S2 S3 N4",
  ]);
  await expect(branches.locator("b").last()).toHaveText("N4");
  await page.getByRole("button", { name: /^Delete the branch.*N2$/ }).dblclick();
  await expect(page).toHaveURL(/branches=S1-N1-S2-S3-N4&/);
  await button(page, "Undo").click();
  await expect(branches.getByRole("listitem")).toHaveCount(3);
});

test("a damaged link opens as far as it can, and says where it stopped", async ({ page }) => {
  await ready(page, "/analysis?moves=S3-S6");
  const reached = await position(page);
  await ready(page, "/analysis?moves=S3-S6-N9-S1&resigned=S");
  await expectPosition(page, reached);
  await expect(status(page)).toContainText(/move 3 cannot be played.*What could be read is shown/);
  await expect(page).toHaveURL(/N9/);
  await expect(page.locator("main")).not.toContainText("resigned");
});
