// The aids and options around a game.

import { readFileSync } from "node:fs";
import { DIST } from "./host.js";
import { BEFORE_WIPE_OUT } from "./samples.js";
import { expect, test } from "./visitor.js";

/** Makes Max think until it is told to move, or for its two seconds. */
function endlessMax(host) {
  const ladder = JSON.parse(readFileSync(`${DIST}/ladder.json`, "utf8"));
  ladder.thinking.budgets.max.simulations = 1e9;
  host.faults.set("ladder.json", (response) => response.end(JSON.stringify(ladder)));
}

test("undo crosses a pass to the person's own turn, and redo comes back", async ({ visitor }) => {
  await visitor.open("#level=1&moves=d3c3b3b2f5a3a1c1e3");
  await visitor.press("Undo");
  expect([await visitor.moves(), await visitor.turn()]).toEqual(["d3c3b3b2f5a3", "yours"]);
  await expect(visitor.square("a3")).toHaveClass(/latest/);
  await visitor.press("Redo");
  expect(await visitor.discs()).toEqual([6, 7]);
  await expect(visitor.button("Redo")).toBeDisabled();
});

test("an instant reply waits for its pause, or for Move now", async ({ visitor, page }) => {
  await page.clock.install();
  await visitor.open("#level=2&seed=1");
  await visitor.toggle("Pause before a reply");
  await page.clock.pauseAt(Date.now() + 60_000);
  await visitor.play("f5");
  await expect(visitor.message).toHaveText("White is thinking…");
  await page.clock.runFor(1000);
  await visitor.turn();
  await visitor.play((await visitor.legal())[0]);
  await visitor.press("Move now");
  expect(await visitor.turn()).toBe("yours");
});

test("a long search shows its heat on the moves that it weighs", async ({ visitor, page, host }) => {
  endlessMax(host);
  await visitor.open("#level=6&think=max");
  await visitor.toggle("Heat map");
  await visitor.play("f5");
  await page.locator('[data-status="thinking"] [data-label="heat"]').first().waitFor();
  for (const name of await page.locator("[data-label]").evaluateAll((all) => all.map((it) => it.dataset.square))) {
    expect(["d6", "f4", "f6"]).toContain(name);
  }
});

test("a hint finds a wipe-out, the win bar agrees, and the result leads on", async ({ visitor, page }) => {
  await visitor.open(`#level=1&moves=${BEFORE_WIPE_OUT}`);
  await visitor.press("Hint");
  await expect(visitor.message).toHaveText("Try c5.");
  await visitor.toggle("Win bar");
  await expect(page.getByRole("meter")).toHaveAttribute("aria-valuenow", "100");
  await visitor.play("c5");
  await visitor.page.getByRole("group", { name: "Game" }).getByRole("button", { name: "Review" }).click();
  await expect(page).toHaveURL(/#view=review&moves=e6.*c5$/);
  await page.goBack();
  await visitor.press("Next level");
  await expect(page).toHaveURL(/#level=2&side=black$/);

  await visitor.open(`#level=1&moves=${BEFORE_WIPE_OUT}c5`);
  await visitor.press("Play again");
  await expect(page).toHaveURL(/#level=1&side=black$/);
});

test("two people share a balanced opening, and confirm their moves", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.toggle("Confirm each move");
  await visitor.press("Set up");
  await visitor.option("Two people").check();
  await page.getByRole("switch", { name: "Random balanced opening" }).check();
  await visitor.press("Start");
  await expect.poll(() => visitor.moves()).toHaveLength(16);
  expect(readFileSync(`${DIST}/openings.txt`, "utf8")).toContain(await visitor.moves());
  await expect(visitor.button("Undo")).toBeDisabled();

  for (const colour of ["black", "white"]) {
    const [name] = await visitor.legal();
    await visitor.square(name).click();
    await expect(visitor.message).toHaveText(`Choose ${name} again to play it.`);
    await visitor.play(name);
    await expect(visitor.square(name)).toHaveAttribute("data-disc", colour);
  }
});

test("sound can be muted, the theme chosen, and the rules read", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await page.evaluate(() => document.addEventListener("sound-move", () => (window.sounds = (window.sounds ?? 0) + 1)));
  await visitor.play("f5");
  await visitor.toggle("Sound");
  await visitor.play("d6");
  expect(await page.evaluate(() => window.sounds)).toBe(1);

  await visitor.press("Menu");
  await visitor.option("Dark").check();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(19, 24, 22)");
  await visitor.press("How to play");
  await expect(visitor.panel.getByRole("img")).toHaveCount(2);
});
