// What Gomoku's page has of its own.

import { readFileSync } from "node:fs";
import { GAMES } from "./games.js";
import { expect, PHONE, test } from "./visitor.js";

test.use({ ...PHONE, game: GAMES.find(({ title }) => title === "Gomoku") });

test("a finger aims and then plays, unless that is switched off, and a mouse plays at once", async ({ visitor }) => {
  await visitor.open("#side=both");
  await visitor.square("h8").tap();
  await expect(visitor.message).toHaveText("Choose h8 again to play it.");
  await visitor.tapTwice(visitor.square("i9"));
  await expect.poll(() => visitor.moves()).toBe("i9");
  await visitor.play("a15");
  await visitor.toggle("aim with the first tap");
  await visitor.square("o1").tap();
  await expect.poll(() => visitor.moves()).toBe("i9,a15,o1");
});

test("a size, a rule and a balanced opening are chosen and kept, and the rating says where it was measured", async ({ visitor, page }) => {
  await visitor.open("#level=3");
  await visitor.press("Set up");
  for (const name of ["19×19", "Renju"]) await visitor.option(name).check();
  await page.getByRole("switch", { name: "balanced" }).click();
  await visitor.press("Start");
  await expect(page).toHaveURL(/given=[3-6]&size=19&rule=renju&moves=/);
  await visitor.move();
  await visitor.open();
  await expect(page.locator("[data-square]")).toHaveCount(361);
  await visitor.press("About this opponent");
  await expect(visitor.panel).toContainText("With board 15×15, rule Freestyle, and not in this game’s setting");
});

test("forbidden points, threats, numbers and the winning row are marked", async ({ visitor }) => {
  await visitor.open("#side=both&rule=renju&moves=h8,a1,i8,a3,j9,a5,j10,a2");
  expect(await visitor.marked(".forbidden:not([data-legal])")).toEqual(["j8"]);
  expect(await visitor.marked(".threat")).toEqual([]);
  await visitor.toggle("threats");
  await visitor.toggle("Move numbers");
  expect(await visitor.marked(".threat")).toEqual(["a4"]);
  await expect(visitor.square("j9")).toHaveAttribute("data-text", "5");
  await visitor.play("o15");
  await visitor.play("a4");
  await expect(visitor.message).toHaveText("White wins with five in a row.");
  expect(await visitor.marked(".winning")).toEqual(["a1", "a2", "a3", "a4", "a5"]);
});

test("the review names a forced win that was missed, and shows its line", async ({ visitor, page }) => {
  await visitor.open("#view=review&ply=7&moves=h8,i9,i8,g10,j8,k11,c3,g8");
  await expect(visitor.message).toContainText(/misses a forced win: [gk]8/);
  await visitor.press("Show it");
  await expect(page.locator(".winning")).toHaveCount(5);
  await visitor.press("Back to the game");
  await expect(visitor.square("k11")).toHaveAttribute("data-disc", "white");
});

test("a game is saved as pos, psq and SGF, and each opens again", async ({ visitor, page }, info) => {
  for (const extension of ["pos", "psq", "sgf"]) {
    await visitor.open("#view=review&moves=h8,i9,o15,a1");
    const download = page.waitForEvent("download");
    await visitor.press("Share", `Save as .${extension}`, "Close");
    await (await download).saveAs(info.outputPath(`game.${extension}`));
    await visitor.open("#view=review&moves=c3");
    await visitor.press("Open");
    await page.getByLabel("Choose files").setInputFiles(info.outputPath(`game.${extension}`));
    await expect.poll(() => visitor.moves(), readFileSync(info.outputPath(`game.${extension}`), "utf8")).toBe("h8,i9,o15,a1");
  }
});

test("a puzzle of each grade is won against the solver, and a slip is told", async ({ visitor, page, host }) => {
  await visitor.open("#view=learn");
  for (const grade of ["Easy", "Medium", "Hard"]) {
    await page.getByRole("button", { name: `${grade} 0 of 50` }).click();
    await visitor.play((await visitor.legal())[0]);
    await expect(visitor.message).toContainText("Try again.");
    await visitor.press("Try again");
    while ((await visitor.turn()) === "yours") {
      await visitor.press("Show move");
      await visitor.play(await page.locator(".ringed").getAttribute("data-square"));
    }
    await expect(visitor.message).toContainText("with help");
    await visitor.press("All lessons");
  }
  expect(host.requests.filter((file) => file.endsWith(".onnx"))).toEqual([]);
});
