// A whole game in each game, by one means alone: played, reloaded, reviewed, shared, and played again offline.

import { DOUBLE_TAP_MS } from "../web/js/taps.js";
import { expect, inEveryGame, test } from "./visitor.js";

// This file is the last and the longest.
test.describe.configure({ mode: "parallel" });

const isFocused = (control) => control.evaluate((it) => it === document.activeElement);

/** Two quick taps in one place would count as one. */
async function tapAnew(page, control) {
  if (await control.evaluate((it) => it === window.tappedLast)) await page.waitForTimeout(DOUBLE_TAP_MS);
  await control.evaluate((it) => void (window.tappedLast = it));
  await control.tap();
}

const TOUCH = {
  press: tapAnew,
  async place(page, square) {
    await tapAnew(page, square);
    if (await square.evaluate((it) => it.matches(".pending"))) await square.tap();
  },
};

const KEYBOARD = {
  async press(page, control) {
    await control.waitFor();
    for (let tabs = 0; tabs < 100 && !(await isFocused(control)); tabs++) await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await page.keyboard.press("Enter");
  },
  async place(page, square) {
    const focused = page.locator("[data-square]:focus");
    for (let tabs = 0; tabs < 100 && !(await focused.count()); tabs++) await page.keyboard.press("Tab");
    const [from, to] = [await focused.boundingBox(), await square.boundingBox()];
    for (const [distance, less, more] of [[to.x - from.x, "ArrowLeft", "ArrowRight"], [to.y - from.y, "ArrowUp", "ArrowDown"]]) {
      for (let steps = Math.round(Math.abs(distance) / to.width); steps > 0; steps--) await page.keyboard.press(distance < 0 ? less : more);
    }
    await page.keyboard.press("Enter");
  },
};

inEveryGame((game) => {
  for (const [width, height] of [[360, 640], [1440, 900]]) {
    for (const [name, hand] of [["touch", TOUCH], ["keyboard", KEYBOARD]]) {
      test.describe(() => {
        test.use({ viewport: { width, height }, hasTouch: hand === TOUCH, permissions: ["clipboard-read", "clipboard-write"] });

        test(`a whole game by ${name} at ${width}x${height}`, async ({ visitor, page, host }) => {
          const press = async (...names) => {
            for (const name of names) await hand.press(page, page.locator("main, dialog").getByRole("button", { name, exact: true }));
          };
          const play = async (most) => {
            for (let moves = 0; moves < most && (await visitor.turn()) === "yours"; moves++) {
              if (moves >= game.stones) {
                await visitor.pass((button) => hand.press(page, button));
                continue;
              }
              const [square, before] = [visitor.square((await visitor.legal())[0]), await visitor.moves()];
              await hand.place(page, square);
              if (await square.getAttribute("data-piece")) {
                await visitor.land(async (control) => hand[(await control.getAttribute("data-square")) ? "place" : "press"](page, control));
              }
              await visitor.movedOn(before);
            }
            await visitor.turn();
          };
          if (hand === TOUCH && width < height) await page.emulateMedia({ reducedMotion: "no-preference" });
          await visitor.open("#level=4&seed=1");
          await play(2);
          const begun = await visitor.moves();
          await page.reload();
          await visitor.turn();
          expect(await visitor.moves()).toBe(begun);
          await play(Infinity);
          await expect(visitor.message).toHaveText(/wins?|draw/);
          const [moves, pieces] = [await visitor.moves(), await visitor.pieces()];

          await press("Review");
          await page.locator('[data-progress]:not([data-progress="0"])').waitFor();
          await press("Share", "Copy link");
          await expect(visitor.panel).toContainText("Copied");
          const link = await page.evaluate(() => navigator.clipboard.readText());
          await visitor.cached();
          host.stop();

          await page.goto("about:blank");
          await page.goto(link);
          await page.locator("[data-progress]").waitFor();
          expect([await visitor.moves(), await visitor.pieces()]).toEqual([moves, pieces]);
          await hand.press(page, page.getByRole("navigation").getByRole("button", { name: "Play" }));
          await hand.press(page, page.getByRole("button", { name: /^(New game|Play again)$/ }));
          await play(Infinity);
          expect((await visitor.record()).counted).toBe(2);
        });
      });
    }
  }
});
