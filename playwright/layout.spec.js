// The page at the sizes of a phone, a phone on its side, and a desktop.

import { tour } from "./tour.js";
import { expect, inEveryGame, PHONE, test } from "./visitor.js";

inEveryGame((game) => {
  for (const [width, height] of [[360, 640], [844, 390], [1440, 900]]) {
    test(`at ${width}x${height} nothing scrolls, and no message moves the board`, async ({ visitor, page }) => {
      await page.setViewportSize({ width, height });
      await visitor.open("#level=1");
      const box = await visitor.board.boundingBox();
      expect(box.width).toBeCloseTo(box.height, 0);
      expect(box.width).toBeGreaterThan(0.7 * Math.min(width, height));

      for (const [moves, words] of [
        ...(game.withPass ? [[game.withPass, "You had no move"]] : []),
        [game.won, "You win"],
        ["f5f5", "That link"],
      ]) {
        await visitor.open(`#level=1&moves=${moves}`);
        await expect(visitor.message).toContainText(words);
        expect(await visitor.board.boundingBox()).toEqual(box);
        for (const whole of [page.locator("html"), visitor.message]) {
          const hidden = await whole.evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight]);
          expect(hidden, words).toEqual([0, 0]);
        }
      }
    });
  }
});

test("a panel opens at its top, however far the one before was scrolled", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 844, height: 300 });
  await visitor.open("#level=3");
  const dialog = page.locator("dialog");
  await visitor.press("Menu");
  expect(await dialog.evaluate((it) => ((it.scrollTop = 50), it.scrollTop))).toBe(50);
  await visitor.press("Close", "About this opponent");
  await expect(dialog).toContainText("Rating");
  await expect(dialog).toHaveJSProperty("scrollTop", 0);
});

inEveryGame((game) => {
  test("with text at 200%, nothing on a phone overflows in any view", async ({ visitor, page, context }) => {
    await page.setViewportSize(PHONE.viewport);
    await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
    await tour(visitor, game, async (name) => {
      await expect(page.locator("html")).toHaveCSS("font-size", "32px");
      expect.soft(await visitor.overflowing(), name).toEqual([]);
});
  });
});

test("the dark theme is there before the page's module is", async ({ visitor, page, host }) => {
  await visitor.open();
  await visitor.press("Menu");
  await visitor.option("Dark").check();
  host.faults.set("page_bg.wasm", (response) => response.writeHead(503).end());
  await page.reload();
  await page.getByText("could not be loaded").waitFor();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(19, 24, 22)");
});
