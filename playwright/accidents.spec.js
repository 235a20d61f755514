// No slip of the thumb costs anything.

import { BEFORE_WIPE_OUT } from "./samples.js";
import { expect, PHONE, test } from "./visitor.js";

test.use(PHONE);

async function beginGames(visitor, ...moves) {
  await visitor.open("#side=both");
  for (const name of moves) {
    await visitor.play(name);
    await visitor.newGame.click();
  }
  await visitor.press("Menu", "My games");
  return visitor.panel.locator(".card");
}

for (const [way, twice] of [
  ["tap", (visitor, control) => visitor.tapTwice(control)],
  ["click", (_, control) => control.dblclick()],
]) {
  test(`a double ${way} deletes one game at most`, async ({ visitor }) => {
    const games = await beginGames(visitor, "f5", "d3", "c4");
    await twice(visitor, visitor.button("Delete").first());
    await expect(games).toHaveCount(3);
    await visitor.panel.getByRole("heading").first().click();
    await twice(visitor, visitor.button("Delete it"));
    await expect(games).toHaveCount(2);
    await expect(visitor.button("Delete it")).toBeHidden();
  });

  test(`a double ${way} on Next level goes up one level, and on Undo takes back two moves`, async ({ visitor, page }) => {
    await visitor.open(`#level=1&moves=${BEFORE_WIPE_OUT}c5`);
    await twice(visitor, visitor.button("Next level"));
    await expect(page).toHaveURL(/#level=2&side=black$/);
    await expect(visitor.panel).toBeHidden();
    await visitor.open("#side=both&moves=f5d6c3");
    await twice(visitor, visitor.button("Undo"));
    await expect(page).toHaveURL(/moves=f5$/);
  });
}

test("a double tap on Move now asks for no hint", async ({ visitor, page, host }) => {
  await page.clock.install();
  await visitor.open("#level=2&seed=1");
  await visitor.move();
  await visitor.toggle("Pause before a reply");
  await page.clock.pauseAt(Date.now() + 60_000);
  await visitor.play((await visitor.legal())[0]);
  await visitor.button("Move now").click();
  await visitor.turn();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(visitor.message).toHaveText(/^White played/);
  expect(host.requests.filter((file) => file.endsWith(".onnx"))).toEqual([]);
});

test("a double tap that closes a panel does not reach the board under it", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.press("Set up");
  await page.evaluate(() => document.addEventListener("played", () => (window.isReached = true)));
  await visitor.tapTwice(visitor.panel.locator(".action"));
  await expect(visitor.panel).toBeHidden();
  expect([await visitor.discs(), await page.evaluate(() => window.isReached)]).toEqual([[2, 2], undefined]);
});

test("a double tap confirms a move, and a second tap on a piece in the editor is none", async ({ visitor }) => {
  await visitor.open("#side=both");
  await visitor.toggle("Confirm each move");
  await visitor.tapTwice(visitor.square("f5"));
  await expect(visitor.square("f5")).toHaveAttribute("data-disc", "black");
  await visitor.show("Review");
  await visitor.press("Edit");
  await visitor.tapTwice(visitor.square("a1"));
  await expect(visitor.square("a1")).toHaveAttribute("data-disc", "black");
});

test("a deleted game can be brought back, at once or after a reload", async ({ visitor, page }) => {
  const games = await beginGames(visitor, "f5");
  await visitor.press("Delete", "Delete it");
  await visitor.panel.getByRole("button", { name: "Bring it back" }).click();
  await visitor.press("Delete", "Delete it");
  await page.reload();
  await visitor.press("Menu", "My games", "Bring back");
  await expect(games).toHaveText([/unfinished at move 1/]);
});

test("Set up changes nothing before Start, and is there when a game is over", async ({ visitor, page }) => {
  await visitor.open(`#level=1&moves=${BEFORE_WIPE_OUT}c5`);
  await visitor.press("Set up");
  await visitor.option("White").check();
  await page.getByRole("switch", { name: "Random balanced opening" }).check();
  await visitor.press("Close");
  await expect(page).toHaveURL(/c5$/);
  await visitor.press("Set up");
  await visitor.option("Two people").check();
  await visitor.press("Start");
  await expect(page).toHaveURL(/#level=1&side=both$/);
});
