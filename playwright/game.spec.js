// The board, the choices, passes and results.

import { DRAW } from "./samples.js";
import { expect, test } from "./visitor.js";

test("a move flips discs, and a click elsewhere does nothing", async ({ visitor }) => {
  await visitor.open("#level=2&seed=1");
  expect(await visitor.legal()).toEqual(["d3", "c4", "f5", "e6"]);
  await visitor.square("a1").click();
  await visitor.square("d4").click();
  expect(await visitor.discs()).toEqual([2, 2]);

  await visitor.play("f5");
  await visitor.turn();
  expect(await visitor.discs()).toEqual([3, 3]);
  await expect(visitor.message).toHaveText(`White played ${(await visitor.moves()).slice(2)}. Your move.`);
});

test("Random and Greedy play to the end without the model", async ({ visitor, host }) => {
  for (const level of [1, 2]) {
    await visitor.open(`#level=${level}&seed=1`);
    await expect(visitor.board).toHaveAttribute("data-status", "yours");
    await visitor.playOut();
    await expect(visitor.message).toHaveText(/^(You win|White wins|A draw,) \d+–\d+/);
  }
  expect(host.requests.filter((file) => file.endsWith(".onnx"))).toEqual([]);
});

test("another opponent takes over the game, and another side starts a new one", async ({ visitor, page }) => {
  await visitor.open("#level=1&moves=f5d6");
  await visitor.level.selectOption("2");
  await expect(page).toHaveURL(/#level=2&side=black&moves=f5d6$/);

  await visitor.press("Set up");
  await visitor.option("White").check();
  await visitor.press("Start");
  await expect(page).toHaveURL(/#level=2&side=white&moves=(d3|c4|f5|e6)$/);
  expect(await visitor.discs()).toEqual([4, 1]);
});

test("a reload keeps the game, and New game ends it", async ({ visitor, page }) => {
  await visitor.open("#level=2&seed=1");
  await visitor.play("f5");
  await visitor.turn();
  const moves = await visitor.moves();
  await page.reload();
  await visitor.turn();
  expect([await visitor.moves(), await visitor.discs()]).toEqual([moves, [3, 3]]);

  await visitor.newGame.click();
  await expect(page).toHaveURL(/#level=2&side=black$/);
  expect(await visitor.discs()).toEqual([2, 2]);
});

test("when the opponent must pass, the person is told and plays again", async ({ visitor }) => {
  await visitor.open("#level=2&side=white&moves=d3c3b3b2f5a3a1");
  await visitor.play("c1");
  await expect(visitor.message).toHaveText("Black has no move, so you play again.");
  expect([await visitor.discs(), await visitor.legal()]).toEqual([[8, 4], ["e3", "f6"]]);
});

test("when the person must pass, the network plays again and the page says why", async ({ visitor }) => {
  await visitor.open("#level=3&side=black&moves=d3c3b3b2f5a3a1c1");
  await expect(visitor.message).toHaveText(/^You had no move, so White played again, at (e3|f6)\. Your move\.$/);
  await expect(visitor.board).toHaveAttribute("data-status", "yours");
});

test("a pass at the end of a link does not end the game", async ({ visitor }) => {
  await visitor.open("#level=1&moves=f5d6c3d3c4f4f6f3e3b4c5c6e6e2e7d2f1d7a3a4b3g6a5a2a1f2g5f7b2c2b5e1b1g1c1h4g3b6d1h2h1g2h3");
  await expect(visitor.message).toHaveText("White has no move, so you play again.");
  expect([await visitor.discs(), (await visitor.legal()).length]).toEqual([[27, 20], 12]);
});

test("a board whose mover is stuck keeps its colours", async ({ visitor }) => {
  await visitor.open("#level=1&side=white&board=OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO%20X");
  expect([await visitor.discs(), await visitor.legal()]).toEqual([[19, 43], ["g5", "h6"]]);
});

test("a wipe-out ends the game, and the empty squares go to the winner", async ({ visitor }) => {
  await visitor.open("#level=1&moves=e6f4e3f6g5d6e7f5");
  await visitor.play("c5");
  await expect(visitor.board).toHaveAttribute("data-status", "over");
  await expect(visitor.message).toHaveText("You win 64–0, counting the 51 empty squares.");
  expect([await visitor.discs(), await visitor.legal()]).toEqual([[13, 0], []]);
});

test("a draw may leave squares empty", async ({ visitor }) => {
  await visitor.open(`#level=1&moves=${DRAW}`);
  await expect(visitor.message).toHaveText("A draw, 31–31.");
});

test("a pass may be written in any way, or not at all", async ({ visitor }) => {
  for (const pass of ["", "pa", "PS", "pass", "--"]) {
    await visitor.open("#level=1");
    await expect(visitor.square("a1")).toHaveAttribute("data-disc", "none");
    await visitor.open(`#level=1&moves=d3c3b3b2f5a3a1c1${pass}e3`);
    await expect(visitor.square("e3")).toHaveAttribute("data-disc", "white");
    expect([await visitor.discs(), await visitor.turn()]).toEqual([[6, 7], "yours"]);
  }
});

test("a later pass gives the other side its three moves", async ({ visitor }) => {
  await visitor.open("#side=both&moves=e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
  await expect(visitor.message).toHaveText("Black has no move, so White plays again.");
  expect([await visitor.discs(), await visitor.legal()]).toEqual([[17, 3], ["c3", "g3", "b4"]]);
});

test("no network walks into a wipe-out", async ({ visitor }) => {
  for (const level of [3, 4, 5, 6]) {
    await visitor.open(`#level=${level}&seed=1&moves=e6f4e3f6g5d6e7`);
    await expect.poll(() => visitor.moves()).toMatch(/^e6f4e3f6g5d6e7(?!f5)..$/);
  }
});
