// The coach on a phone: the right opponent, reasons, deeper looks, openings, practice, sums and files.

import { readFileSync } from "node:fs";

import { DRAW } from "./samples.js";
import { expect, inEveryGame, PHONE, test } from "./visitor.js";

const FFO_40 = "O--OOOOX-OOOOOOXOOXXOOOXOOXOOOXXOOOOOOXX---OOOOX----O--X--------X";

test.use(PHONE);

/** Presses a button, and returns the path of the file that it saves. */
async function saved(visitor, name) {
  const download = visitor.page.waitForEvent("download");
  await visitor.press(name);
  return (await download).path();
}

test("Match me rates the person, and picks the next opponent by that", async ({ visitor }) => {
  await visitor.open("#seed=1");
  await visitor.level.selectOption("match");
  const chosen = visitor.level.locator("option:checked");
  await expect(chosen).toHaveText(/^Match me · \d+$/);
  const first = await chosen.textContent();
  await visitor.move();
  await visitor.press("Resign", "Yes, resign");
  await expect(visitor.messages).toContainText(/Your rating is \d+ \(−\d+\)/);
  await visitor.press("Play again");
  await expect(chosen).not.toHaveText(first);
  await visitor.press("Menu", "My games", "Across games");
  await expect(visitor.panel).toContainText(/Your rating is \d+ ± \d+, from 1 game/);
  await expect(visitor.panel.locator('[data-unjudged="0"]').getByRole("row", { name: /^Black 1 0% \d/ })).toBeVisible();
});

test("FFO 40 is solved on demand, with a2 at +38", async ({ visitor }) => {
  await visitor.open(`#view=review&board=${FFO_40}`);
  await visitor.press("Go deeper");
  await visitor.page.getByText(/[1-9][\d,]* simulations/).waitFor();
  const started = Date.now();
  await visitor.press("Solve exactly");
  await expect(visitor.square("a2")).toHaveAttribute("aria-label", /exactly \+38, the best/);
  console.log(`FFO 40 took ${Date.now() - started} ms`);
});

test("a line of the repertoire is drilled, on a turned board too", async ({ visitor, page }) => {
  await visitor.open("#view=review&moves=f5");
  await visitor.press("Openings", "d6 Perpendicular", "c3", "Add this line to Black’s repertoire");
  await visitor.show("Learn");
  await page.getByRole("button", { name: "Practice 1 of 1 due" }).click();
  await visitor.play("c4");
  await visitor.play("f6");
  await expect(visitor.message).toHaveText("Right! It comes back tomorrow.");
});

test("a position is saved as a PNG", async ({ visitor }) => {
  await visitor.open(`#view=review&moves=${DRAW.slice(0, 4)}`);
  await visitor.press("Share");
  const png = readFileSync(await saved(visitor, "PNG"));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1080]);
});

inEveryGame((game) => {
  test("a mistake has its lines, a search goes on until stopped, and a saved review opens again", async ({ visitor, page }) => {
    await visitor.open(`#view=review&moves=${game.mistake ?? game.beforeWin}`);
    await visitor.press("Why?");
    const best = page.getByRole("group", { name: "Best" }).getByRole("button");
    await page.getByRole("group", { name: "Played" }).waitFor();
    await best.nth(1).click();
    await expect(best.nth(1)).toHaveAttribute("aria-current", "step");

    await visitor.press("Back to the game", "First move", "Go deeper");
    await page.getByText(/[1-9][\d,]* simulations/).waitFor();
    await visitor.press("Stop", "Last move", "Share");
    expect(readFileSync(await saved(visitor, "SVG"), "utf8").match(/r="17.5"|<g /g)).toHaveLength(await visitor.pieces());
    const file = await saved(visitor, game.path === "chess/" ? "Review as PGN" : "Review as SGF");
    await visitor.press("Close", "Open");
    await page.getByLabel("Choose files").setInputFiles(file);
    await expect(page.locator(".note")).toContainText(/In the file: .*Loses .* was best/);
    await expect(page.locator(".note").getByRole("group").first()).toBeVisible();
  });
});
