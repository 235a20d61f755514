// Mistakes and puzzles.

import { readFileSync } from "node:fs";
import { DIST } from "./host.js";
import { expect, test } from "./visitor.js";

const PUZZLE = JSON.parse(readFileSync(`${DIST}/puzzles.json`, "utf8")).puzzles.find(({ grade }) => grade === "easy");

async function playShownMove(visitor) {
  await visitor.press("Show move");
  await visitor.play(await visitor.page.locator(".ringed").getAttribute("data-square"));
}

async function playWrongMove(visitor) {
  await visitor.play((await visitor.legal()).find((name) => name !== PUZZLE.solution));
}

test("after a game, each of three mistakes is tried until a good move is found", async ({ visitor, page }) => {
  await visitor.open("#level=4&seed=1");
  await visitor.playOut();
  await visitor.press("Mistakes");
  for (const number of [1, 2, 3]) {
    await page.getByRole("heading", { name: `Mistake ${number} of 3` }).waitFor({ timeout: 180_000 });
    await page.locator('[data-label="wrong"]').click();
    await expect(visitor.message).toContainText("Try another.");
    await playShownMove(visitor);
    await expect(visitor.message).toHaveText(/^Yes, .. is best\.$/);
    await visitor.press("Next");
  }
  await page.getByRole("heading", { name: "Endgame puzzles" }).waitFor();
});

test("a puzzle is refuted, then won against the solver, and stays solved", async ({ visitor, page, host }) => {
  await visitor.open("#view=learn");
  await page.getByRole("button", { name: /^Easy 0 of/ }).click();
  await playWrongMove(visitor);
  await expect(visitor.message).toContainText("against perfect play. Try again.");
  await visitor.press("Try again");
  await visitor.play(PUZZLE.solution);
  while ((await visitor.turn()) === "yours") await playShownMove(visitor);
  await expect(visitor.message).toHaveText(`Solved! You win by ${PUZZLE.margin}.`);
  await page.reload();
  await page.getByRole("button", { name: /^Easy 1 of/ }).waitFor();
  expect(host.requests.filter((file) => file.endsWith(".onnx"))).toEqual([]);
});

test("a win that was missed in one's own game becomes a puzzle", async ({ visitor, page }) => {
  const [cells, mover] = PUZZLE.board.split(" ");
  await visitor.open(`#level=1&seed=1&side=${mover === "X" ? "black" : "white"}&board=${cells}${mover}`);
  await playWrongMove(visitor);
  await visitor.playOut();
  await visitor.show("Learn");
  await page.getByRole("button", { name: "From your games 0 of 1 solved" }).click();
  await visitor.press("Show move");
  await expect(visitor.message).toHaveText(`The winning move is ${PUZZLE.solution}.`);
});
