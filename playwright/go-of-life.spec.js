// What the page of Go of Life has of its own.

import { readFileSync } from "node:fs";
import { GAMES } from "./games.js";
import { expect, PHONE, test } from "./visitor.js";

test.use({ ...PHONE, game: GAMES.find(({ title }) => title === "Go of Life") });

/** Black has the left of the board, with a lost white stone on a5, and is to move. */
const WITH_A_DEAD_STONE = "e1,f1,e2,f2,e3,f3,e4,f4,e5,f5,e6,f6,e7,f7,e8,f8,e9,f9,b2,h2,b8,h8,c5,h5,b4,h7,b6,h3,c3,a5";

test("a Life step is shown before it is made, to a finger and to a mouse, and is then animated", async ({ visitor, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visitor.open("#side=both&moves=c1,a1,a3,pass,b1,pass");
  await visitor.press("Life step");
  await visitor.square("d1").hover();
  await expect.poll(() => visitor.marked(".will-bear")).toEqual(["b2", "c2"]);
  await visitor.square("b2").tap();
  await expect(visitor.message).toContainText("This bears 2 stones, kills 1 stone, captures 1 stone.");
  const marks = await Promise.all([".will-bear", ".will-kill", ".will-capture"].map((mark) => visitor.marked(mark)));
  expect(marks).toEqual([["a2", "c2"], ["a3"], ["a1"]]);
  await page.evaluate(() => addEventListener("animationstart", ({ target }) => target.closest("[data-square]")?.setAttribute("data-moved", "")));
  await visitor.square("b2").tap();
  await expect.poll(() => visitor.marked("[data-moved]")).toEqual(expect.arrayContaining(["a1", "a2", "a3", "c2"]));
  expect(await visitor.marked('[data-disc="black"]')).toEqual(["a2", "b1", "b2", "c1", "c2"]);
  await expect(visitor.button("Life step")).toHaveAttribute("aria-pressed", "false");
});

test("a pass over a dead stone is questioned, and the count is shown on the board", async ({ visitor }) => {
  await visitor.open(`#side=both&komi=4.5&moves=${WITH_A_DEAD_STONE}`);
  await visitor.press("Pass");
  await expect(visitor.message).toContainText("Play on to take it, or pass anyway.");
  expect(await visitor.marked(".will-capture")).toEqual(["a5"]);
  for (const move of ["a4", "pass", "b5", "pass", "a6", "pass", "pass"]) await visitor.play(move);
  await expect(visitor.message).toHaveText("Black wins by 4.5: 45 to 36 + 4.5 komi.");
  expect(await visitor.marked(".for-black")).toContain("a5");
  expect(await visitor.marked(".for-white")).toContain("j1");
});

test("the territory map comes from the network", async ({ visitor }) => {
  await visitor.open(`#side=both&moves=${WITH_A_DEAD_STONE}`);
  await visitor.press("Territory");
  await expect.poll(() => visitor.marked(".for-black")).toEqual(expect.arrayContaining(["a5", "d4"]));
  expect(await visitor.marked(".for-white")).toContain("g4");
  await visitor.press("Territory");
  await expect.poll(() => visitor.marked(".owned")).toEqual([]);
});

test("plain Go with the pie rule is set up, swapped and kept", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.press("Set up");
  for (const name of ["Plain Go", "13×13"]) await visitor.option(name).check();
  await page.getByRole("radio", { name: "On", exact: true }).check();
  await visitor.press("Start");
  await visitor.play("g7");
  await visitor.press("Swap");
  await expect(page).toHaveURL(/size=13&komi=0&pie=on&life=off&moves=g7,swap$/);
  await visitor.open();
  await expect(visitor.square("g7")).toHaveAttribute("data-disc", "white");
  await expect(visitor.button("Life step")).toHaveCount(0);
});

test("the lesson is done by touch, with help after a slip", async ({ visitor }) => {
  await visitor.open("#view=learn");
  await visitor.page.getByRole("button", { name: "Learn the game" }).tap();
  const [said, control] = [visitor.panel.locator(".primer > [role=status]"), (name) => visitor.panel.locator(`[data-square="${name}"], [data-action="${name}"]`)];
  await control("a1").tap();
  await expect(said).toContainText("just below the white stone");
  for (const [taps, words] of [
    ["c2", "Captured."],
    ["life d3 d3", "needs 2 or 3"],
    ["life c2 c2", "Four stones for one move."],
    ["life b2 b2", "born on a2"],
    ["a2", "the whole left side"],
    ["pass", "Two passes end it."],
  ]) {
    for (const name of taps.split(" ")) await control(name).tap();
    await expect(said).toContainText(words);
    if (taps !== "pass") await visitor.panel.getByRole("button", { name: "Next" }).tap();
  }
});

test("a game is saved as SGF, and opens again with its Life step and its komi", async ({ visitor, page }, info) => {
  await visitor.open("#view=review&komi=-2&moves=d5,a1,e5,pass,f5*");
  const download = page.waitForEvent("download");
  await visitor.press("Share", "Save as .sgf", "Close");
  await (await download).saveAs(info.outputPath("game.sgf"));
  await visitor.open("#view=review&moves=c3");
  await visitor.press("Open");
  await page.getByLabel("Choose files").setInputFiles(info.outputPath("game.sgf"));
  await expect(page).toHaveURL(/komi=-2&pie=off&life=on&moves=d5,a1,e5,pass,f5\*$/);
});

test("a puzzle of each grade is solved by its one move", async ({ visitor, page }) => {
  const { puzzles } = JSON.parse(readFileSync("public/go-of-life/puzzles.json", "utf8"));
  await visitor.open("#view=learn");
  for (const grade of ["Easy", "Medium", "Hard"]) {
    const { solution } = puzzles.find((puzzle) => puzzle.grade === grade.toLowerCase());
    await page.getByRole("button", { name: new RegExp(`^${grade} 0 of`) }).click();
    if (solution.endsWith("*")) await visitor.press("Life step");
    await visitor.square(solution.replace("*", "")).click();
    await expect(visitor.message).toContainText("Solved!");
    await visitor.press("All lessons");
  }
});
