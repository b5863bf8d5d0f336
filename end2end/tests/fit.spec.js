// Every screen fits what a phone's browser leaves of it, with nothing cut off.
import { expect, test } from "../support/fixtures.js";
import { button, join, openTable, ready, sow, status } from "../support/play.js";

const NAMES = ["Maximiliana Wolkenstein-Moreau", "Wolfgang Amadeus Mommsen-Wundt"];

async function expectFit(page, leastPit) {
  const faults = (least) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const shown = [...document.querySelectorAll(".tools > *, .status, .player, .pit, .keypad > *")];
    const fault = (element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      if (width === 0) return false;
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return true;
      if (element.matches(".pit")) return Math.min(width, height) < (element.dataset.pit ? least : 44);
      const cut = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
      return cut && !element.matches(".player");
    };
    const scrolls = scrollWidth > innerWidth || scrollHeight > innerHeight;
    return [...(scrolls ? ["the page scrolls"] : []), ...shown.filter(fault).map((e) => e.outerHTML)];
  };
  await expect.poll(() => page.evaluate(faults, leastPit)).toEqual([]);
}

for (const [width, height, leastPit] of [
  [360, 540, 44],
  [360, 640, 56],
  [667, 331, 44],
  [768, 1024, 56],
  [1024, 690, 56],
]) {
  const device = { viewport: { width, height }, hasTouch: true };

  test(`a table's offers and result fit ${width}x${height} with long names`, async ({ visitor }) => {
    const [ann, bo] = [await visitor(device), await visitor()];
    const invite = await openTable(ann, { name: NAMES[0] });
    await expectFit(ann, leastPit);
    await join(bo, invite, NAMES[1]);
    await sow(ann, "S1");
    await sow(bo, "N3", "N4");
    await button(bo, "Take back").click();
    await button(ann, "Accept").waitFor();
    await expectFit(ann, leastPit);
    await button(bo, "Resign").click();
    await button(bo, "Yes, resign").click();
    await button(bo, "Rematch").click();
    await expect(status(ann)).toContainText(/You win.*offered a rematch/);
    await expectFit(ann, leastPit);
  });

  test(`the editor, a long turn and every option at once fit ${width}x${height}`, async ({ visitor }) => {
    const page = await visitor(device);
    await ready(page, "/solve");
    await page.keyboard.type("444444444443");
    await button(page, "Solve").click();
    await button(page, "It is right").waitFor();
    await expectFit(page, leastPit);
    await ready(page, "/solve?sowing=avalanche&seeds=4");
    await page.locator("[data-turn]").waitFor();
    await expectFit(page, leastPit);
    await ready(page, "/play/cpu?seeds=6&capture=empty&start=random&head=S6");
    await expectFit(page, leastPit);
  });

  test(`a finished game, its review and a puzzle fit ${width}x${height}`, async ({ visitor }) => {
    const page = await visitor(device);
    await ready(page, "/play/local?position=6,1,0,0,3,0:8/0,0,0,0,1,4:13/S&moves=S2-N6-S1-N1-S3-N5-S5-N6");
    await expectFit(page, leastPit);
    await ready(page, "/play/local?position=1,0,0,0,0,3:18/0,0,0,0,5,0:21/S&moves=S1");
    await button(page, "Play again").waitFor();
    await expectFit(page, leastPit);
    await ready(page, "/analysis?position=6,1,0,0,3,0:8/0,0,0,0,1,4:13/S&moves=S2-N5");
    await button(page, "Try that move again").waitFor();
    await expect(page.locator(":is(.lead, .status) :text('The game turned'):visible")).toHaveCount(1);
    await expectFit(page, leastPit);
    await ready(page, "/puzzles?grade=hard&seed=1");
    await button(page, "Show answer").click();
    await expectFit(page, leastPit);
  });
}
