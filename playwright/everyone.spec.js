// The keyboard, screen readers, reduced motion, and every view under axe.

import AxeBuilder from "@axe-core/playwright";
import { tour } from "./tour.js";
import { expect, inEveryGame, test } from "./visitor.js";

test("the keyboard alone reaches any square and plays it, and the move is announced", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.button("Menu").focus();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("grid").getByRole("button", { name: "d3, you can play here" })).toBeFocused();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "f5, black, the last move" })).toBeFocused();
  await expect(page.locator("[aria-live]")).toHaveText("Black f5 flips e5. Black 4, White 1.");
  await page.keyboard.press("Tab");
  await expect(visitor.button("Undo")).toBeFocused();
});

test("discs turn over, unless motion is reduced", async ({ visitor, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visitor.open("#side=both");
  await expect(visitor.square("e5").locator(".coin")).toHaveCSS("transition-duration", "0.35s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitor.play("f5");
  expect(await page.evaluate(() => document.getAnimations())).toEqual([]);
});

inEveryGame((game) => {
  for (const [colorScheme, width, height] of [["light", 360, 640], ["dark", 1440, 900]]) {
    test(`axe finds nothing in any view, in ${colorScheme} at ${width}x${height}`, async ({ visitor, page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height });
      await tour(visitor, game, async (name) => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect.soft(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]), name).toEqual([]);
      });
    });
  }
});
