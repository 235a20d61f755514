// What the page of chess has of its own.

import { expect, PHONE, test } from "./visitor.js";
import { GAMES } from "./games.js";

test.use({ game: GAMES.find(({ title }) => title === "Chess"), ...PHONE });

const READY = "#side=both&fen=r3k2r/1P6/8/8/8/8/8/R3K2R_w_KQkq_-_0_1";

test("a piece shows its targets, and moves by two taps or by a drag", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.square("g1").tap();
  expect(await visitor.marked("[data-legal]")).toEqual(["f3", "h3"]);
  await visitor.square("f3").tap();
  await expect(visitor.square("f3")).toHaveAttribute("data-piece", "N");
  await visitor.square("e7").dragTo(visitor.square("e3"));
  await expect(visitor.square("e7")).toHaveAttribute("data-piece", "p");
  await visitor.square("e7").dragTo(visitor.square("e5"));
  await expect(visitor.message).toHaveText("Black played e5. White to move.");

  const session = await page.context().newCDPSession(page);
  for (const [type, name] of [["touchStart", "f3"], ["touchMove", "e4"], ["touchMove", "e5"], ["touchEnd"]]) {
    const box = name && (await visitor.square(name).boundingBox());
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 15, y: box.y + 15 }] : [] });
  }
  await expect(page.locator("[aria-live]")).toHaveText("White knight from f3 to e5, takes a pawn.");
  expect(await visitor.marked(".left, .latest")).toEqual(["e5", "f3"]);
  await expect(page.getByRole("img", { name: "Has won: pawn" })).toHaveText("+1");
});

test("a king castles by either gesture, and a pawn becomes what is chosen", async ({ visitor, page }) => {
  await visitor.open(READY);
  await visitor.play("e1h1");
  await visitor.play("e8d7");
  expect(await visitor.moves()).toBe("e1g1,e8d7");
  await visitor.open(READY);
  await visitor.play("e1c1");
  await expect(visitor.square("d1")).toHaveAttribute("data-piece", "R");

  await visitor.open(READY);
  await visitor.square("b7").dragTo(visitor.square("a8"));
  await page.locator('[data-action="promote-r"]').click();
  await expect(visitor.square("a8")).toHaveAttribute("data-piece", "R");
  expect(await visitor.marked(".check")).toEqual(["e8"]);
});

test("Black plays up the board, and a move can be confirmed first", async ({ visitor, page }) => {
  const corner = page.locator("[data-square]").first();
  await visitor.open("#level=1&side=black&moves=e4");
  await expect(corner).toHaveAttribute("data-square", "h1");
  await visitor.toggle("Flip the board");
  await expect(corner).toHaveAttribute("data-square", "a8");
  await visitor.toggle("Confirm each move");
  await visitor.square("g8").click();
  await visitor.square("f6").click();
  await expect(visitor.message).toHaveText("Choose f6 again to play Nf6.");
  await visitor.square("f6").click();
  await expect.poll(() => visitor.moves()).toMatch(/^e2e4,g8f6/);
});

test("a PGN is reviewed in SAN with arrows, saved, and edited", async ({ visitor, page }) => {
  await visitor.open("#view=review");
  await visitor.press("Open");
  await visitor.panel.getByRole("textbox").fill('[White "Réti"]\n\n1. e4 {best by test} g5 2. d4 f6 3. a3 *');
  await visitor.press("Review it");
  await expect(visitor.message).toContainText("3. White’s a3 misses a forced win: Qh5#.");
  await page.getByRole("button", { name: /^2. Black f6/ }).click();
  await expect(page.locator(".arrow.first")).toHaveCount(1);
  await visitor.press("Share");
  await expect(page.getByLabel("The FEN")).toHaveValue("rnbqkbnr/ppppp2p/5p2/6p1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3");
  await expect(page.getByLabel("The PGN")).toHaveValue(/Réti.*1. e4 g5 2. d4 f6 3. a3 \*/);
  await visitor.press("Close", "Edit");
  await visitor.square("h2").click();
  await visitor.press("knight", "Done");
  await expect(visitor.square("h2")).toHaveAttribute("data-piece", "N");
});

test("a mate of each grade is played out against the solver", async ({ visitor, page }) => {
  await visitor.open("#view=learn");
  for (const grade of ["Easy", "Medium", "Hard"]) {
    await page.getByRole("button", { name: new RegExp(`^${grade} 0`) }).click();
    while ((await visitor.turn()) === "yours") {
      await visitor.press("Show move");
      const [, to, from] = (await page.locator(".ringed").getAttribute("aria-label")).match(/^(..).*the best move, from (..)/);
      await visitor.play(from + to);
    }
    await expect(visitor.message).toContainText("with help");
    await visitor.press("All lessons");
  }
});
