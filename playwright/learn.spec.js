// Mistakes and puzzles.

import { readFileSync } from "node:fs";
import { DIST } from "./host.js";
import { BEFORE_WIPE_OUT, DRAW } from "./samples.js";
import { expect, PHONE, test } from "./visitor.js";

test.use(PHONE);

const PUZZLE = JSON.parse(readFileSync(`${DIST}/puzzles.json`, "utf8")).puzzles.find(({ grade }) => grade === "easy");

async function playShownMove(visitor) {
  await visitor.press("Show move");
  const name = await visitor.page.locator(".ringed").getAttribute("data-square");
  await visitor.play(name);
  return name;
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

test("a failed puzzle is not shown in the colour of success", async ({ visitor, page }) => {
  await visitor.open("#view=learn");
  await page.getByRole("button", { name: /^Easy 0 of/ }).click();
  await playWrongMove(visitor);
  await expect(visitor.message).toContainText("against perfect play. Try again.");
  await expect(visitor.message).toHaveCSS("color", "rgb(163, 48, 28)");
});

test("a puzzle is solved by winning it without help, in every tab and for good", async ({ visitor, page, host }) => {
  await visitor.open("#view=learn");
  const second = await visitor.inAnotherTab("#view=learn");
  for (const tab of [second.page, page]) await tab.getByRole("button", { name: /^Easy 0 of/ }).click();
  const line = [];
  while ((await visitor.turn()) === "yours") line.push(await playShownMove(visitor));
  await expect(visitor.message).toContainText("with help");
  await expect(page.locator(".lesson-title")).toHaveText("Easy: puzzle 1");
  await visitor.press("Try again");
  for (const name of line) {
    await visitor.turn();
    await visitor.play(name);
  }
  await expect(visitor.message).toHaveText(`Solved! You win by ${PUZZLE.margin}.`);
  await expect(second.page.locator(".lesson-title")).toHaveText("Easy: puzzle 1, solved");
  await page.reload();
  await page.getByRole("button", { name: /^Easy 1 of/ }).waitFor();
  expect(host.requests.filter((file) => file.endsWith(".onnx"))).toEqual([]);
});

test("puzzles and mistakes keep their place over the list and a reload", async ({ visitor, page }) => {
  const title = page.locator(".lesson-title");
  await visitor.open("#view=learn");
  await page.getByRole("button", { name: /^Medium 0 of/ }).click();
  await visitor.press("Next", "Next", "All lessons");
  await page.getByRole("button", { name: /^Medium 0 of/ }).click();
  await expect(title).toHaveText("Medium: puzzle 3");
  await visitor.move();
  const discs = await visitor.discs();
  await page.reload();
  await expect(title).toHaveText("Medium: puzzle 3");
  expect(await visitor.discs()).toEqual(discs);

  await visitor.open("#view=review&moves=d3c3b3b2f5a3a1c1e3");
  await visitor.press("Black’s mistakes");
  await expect(title).toHaveText(/^Mistake 1 of/);
  await visitor.press("Next");
  await page.reload();
  await expect(title).toHaveText(/^Mistake 2 of/);
});

test("Mistakes says when it judges a side line", async ({ visitor, page }) => {
  await visitor.open(`#view=review&ply=1&moves=${DRAW.slice(0, 8)}`);
  await visitor.play("f4");
  await page.getByRole("button", { name: /^White’s mistakes/ }).click();
  await expect(page.locator(".lesson-title")).toContainText("side line");
});

test("after a game between two people, either side's mistakes can be tried", async ({ visitor, page }) => {
  await visitor.open(`#side=both&moves=${BEFORE_WIPE_OUT}`);
  await visitor.play("c5");
  await visitor.press("Mistakes");
  await expect(page.getByRole("button", { name: /’s three biggest mistakes/ })).toHaveCount(2);
  await page.getByRole("button", { name: /^White’s/ }).click();
  await expect(visitor.message).toContainText("Move 8: f5 lost");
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
