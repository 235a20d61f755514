// Opening games, going through them, and taking them away again.

import { existsSync, readFileSync } from "node:fs";
import { BEFORE_WIPE_OUT, DRAW, file, pgn, STUCK } from "./samples.js";
import { expect, PHONE, test } from "./visitor.js";

async function paste(visitor, text) {
  await visitor.press("Open");
  await visitor.panel.getByRole("textbox").fill(text);
  await visitor.press("Review it");
}

const values = (page) =>
  page.locator("[data-label]").evaluateAll((all) => all.map(({ dataset }) => [dataset.square, dataset.text, dataset.label]));

test("a pasted game gets its opening, losses and values, and every way of stepping works", async ({ visitor, page }) => {
  await visitor.open("#view=review");
  await paste(visitor, `My game was ${BEFORE_WIPE_OUT}c5, oops`);
  await visitor.analysed();
  await expect(page.locator(".summary")).toHaveText(/ opening$/);
  await page.getByRole("button", { name: /^8\. White f5, loses about \d\d discs/ }).click();
  await expect(visitor.message).toContainText("8. White’s f5 loses about");
  expect((await values(page)).map(([square]) => square)).toEqual(await visitor.legal());
  expect(await values(page)).toContainEqual(["c5", "+64", "exact"]);

  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(/ply=7&/);
  await visitor.press("First move", "Next move");
  await expect(page).toHaveURL(/ply=1&/);
  const graph = page.getByRole("slider");
  await graph.click({ position: { x: ((await graph.boundingBox()).width * 4) / 9, y: 10 } });
  await expect(page).toHaveURL(/ply=4&/);
  await graph.press("ArrowRight");
  await expect(page).toHaveURL(/ply=5&/);
});

test("exact values are the same when asked again after other positions", async ({ visitor, page }) => {
  for (const before of [`moves=${DRAW}&ply=50`, `board=${STUCK}&moves=g5`]) {
    await visitor.open(`#view=review&${before}`);
    await page.locator('[data-label="exact"], [data-status="over"]').first().waitFor();
    await visitor.open(`#view=review&board=${STUCK}`);
    await expect.poll(() => values(page)).toEqual([["g5", "+48", "exact"], ["h6", "+36", "exact"]]);
  }
});

test("the side line that is shown is what is copied and saved", async ({ visitor, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visitor.open("#view=review&moves=f5d6c3d3c4");
  await visitor.press("Previous move", "Previous move");
  await visitor.play("f4");
  await visitor.press("Share");
  for (const [name, text] of [
    ["transcript", "f5d6c3f4"],
    ["board", expect.stringMatching(/^[XO-]{64} X$/)],
    ["link", `${host.url}#view=review&moves=f5d6c3f4`],
  ]) {
    await visitor.press(`Copy ${name}`);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toEqual(text);
  }
  const download = page.waitForEvent("download");
  await visitor.press("Save as .ggf");
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/B\[c3[^\]]*\]W\[f4/i);
  await visitor.press("Close", "Back to the game", "Last move");
  await expect(page).toHaveURL(/moves=f5d6c3d3c4$/);
});

test("a dropped file lists its games and faults, and a name that holds HTML stays text", async ({ visitor, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await visitor.open();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "club.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, pgn("Noir", "1. f5 d6") + pgn("Noir", "1. f5 f5") + pgn(name, "1. d3 c3"));
  await expect(visitor.panel.getByRole("alert")).toContainText(/club\.pgn: game 2.*move 2: White cannot play f5/);
  await expect(visitor.panel.getByRole("listitem")).toHaveCount(2);
  await visitor.panel.getByRole("searchbox").fill("onerror");
  await visitor.panel.getByRole("listitem").getByRole("button").click();
  await page.reload();
  await expect(page.locator(".player .name")).toHaveText([name, "Blanc"]);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a false pass and a file with no game are refused with their cause", async ({ visitor, page }) => {
  await visitor.open("#view=review");
  await paste(visitor, "f5pad6");
  await expect(visitor.panel.getByRole("alert")).toContainText("move 2: White cannot pass");
  await page.getByLabel("Choose files").setInputFiles(file("empty.txt", ""));
  await expect(visitor.panel.getByRole("alert")).toHaveText("empty.txt: no game was found");
});

test("a real SGF file's wipe-out gives the empty squares to the winner", async ({ visitor, page }) => {
  const path = "../shared/data/sgf/quarry_wipeout.sgf";
  test.skip(!existsSync(path), "the file is not here");
  await visitor.open("#view=review");
  await visitor.press("Open");
  await page.getByLabel("Choose files").setInputFiles(path);
  await expect(visitor.message).toContainText("White wins 64–0");
  expect(await visitor.discs()).toEqual([0, 59]);
});

test("the board turns, a position is set up, and play goes on from it", async ({ visitor, page }) => {
  await visitor.open("#view=review");
  await visitor.press("Turn");
  await expect(page.locator("[data-square]").first()).toHaveAttribute("data-square", "a8");
  await visitor.press("Edit");
  await visitor.play("a1");
  await page.getByRole("radiogroup", { name: "To move" }).getByRole("radio", { name: "White" }).check();
  await visitor.press("Done", "Play on");
  await expect(page).toHaveURL(/side=white&board=X-{26}OX-{6}XO-{27}O$/);
  await visitor.play("e3");
  await expect(visitor.message).toHaveText(/^Black played/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pasted link keeps its place, and a shared XOT game its dealt moves", async ({ visitor, page, host }) => {
    await visitor.open("#view=review");
    await paste(visitor, `Look at ${host.url}#view=review&ply=3&moves=${BEFORE_WIPE_OUT}.`);
    await expect(page).toHaveURL(/ply=3&moves=e6/);

    await paste(visitor, `[Variant "xot"]\n${pgn("Noir", DRAW.slice(0, 20))}`);
    await expect(page).toHaveURL(/moves=f5/);
    await visitor.press("First move", "Next move", "Share");
    const link = await visitor.panel.getByLabel("The link").inputValue();
    await visitor.open("#view=review&moves=d3");
    await visitor.open(new URL(link).hash);
    await expect(visitor.message).toContainText("f5 was dealt");
  });

  test("after a bad game, the list's numbers are still the errors', in each file", async ({ visitor, page }) => {
    const games = file("club.pgn", pgn("Noir", "1. f5 f5") + pgn("Second", "1. d3"));
    await visitor.open("#view=review");
    await visitor.press("Open");
    await page.getByLabel("Choose files").setInputFiles(games);
    await expect(visitor.panel.getByRole("alert")).toContainText("game 1,");
    await visitor.panel.getByRole("searchbox").fill("2");
    await expect(visitor.panel.getByRole("listitem")).toHaveText([/Second.*Game 2/]);
    await page.getByLabel("Choose files").setInputFiles([file("one.txt", "f5d6"), games]);
    await expect(visitor.panel.getByRole("listitem")).toHaveText([/one\.txt: game 1/, /club\.pgn: game 2/]);
  });

  test("the search ignores accents and punctuation, and a long name can be read whole", async ({ visitor, page }) => {
    const long = "Jean-Rémi O’Løkke de la Tour d'Auvergne-Lauraguais";
    await visitor.open("#view=review");
    await paste(visitor, pgn("Jose", "1. f5") + pgn(long, "1. d3"));
    for (const [words, name] of [["JOSÉ", "Jose"], ["remi, jean", long], ["olokke", long], ["o'løkke dauvergne", long]]) {
      await visitor.panel.getByRole("searchbox").fill(words);
      await expect(visitor.panel.getByRole("listitem")).toContainText([name]);
      await expect(visitor.panel.getByRole("listitem")).toHaveCount(1);
    }
    await visitor.panel.getByRole("listitem").click();
    const shown = page.locator(".summary span", { hasText: long });
    await shown.scrollIntoViewIfNeeded();
    expect(await shown.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  test("Edit and Done with no change keep the game", async ({ visitor }) => {
    await visitor.open(`#view=review&ply=4&moves=${BEFORE_WIPE_OUT}`);
    await visitor.press("Edit", "Done");
    expect(await visitor.moves()).toBe(BEFORE_WIPE_OUT);
  });

  test("a review from a link, and the editor's position, survive a reload", async ({ visitor, page }) => {
    await visitor.open(`#view=review&moves=${BEFORE_WIPE_OUT}`);
    await visitor.show("Play");
    await page.reload();
    await visitor.show("Review");
    await expect.poll(() => visitor.moves()).toBe(BEFORE_WIPE_OUT);
    await visitor.press("Edit");
    await visitor.play("a1");
    await page.reload();
    await expect(visitor.square("a1")).toHaveAttribute("data-disc", "black");
    await visitor.press("Cancel");
    await expect(visitor.square("a1")).toHaveAttribute("data-disc", "none");
  });

  test("the Review tab has the game just played, until another is opened", async ({ visitor, page }) => {
    await visitor.open("#view=review");
    await paste(visitor, BEFORE_WIPE_OUT);
    await expect(page).toHaveURL(/moves=e6/);
    await visitor.open("#side=both");
    await visitor.play("d3");
    await visitor.press("New game");
    await page.reload();
    await visitor.show("Review");
    await expect(page).toHaveURL(/view=review&moves=d3$/);
    await paste(visitor, BEFORE_WIPE_OUT);
    await expect(page).toHaveURL(/moves=e6/);
    await visitor.show("Play");
    await visitor.show("Review");
    await expect(page).toHaveURL(/view=review&moves=e6/);
  });
});
