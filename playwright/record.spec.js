// One game has one identity and one result, whatever is done with it.

import { BEFORE_WIPE_OUT, STUCK } from "./samples.js";
import { expect, PHONE, test } from "./visitor.js";

test.use(PHONE);

/** Makes the tab another device, with this storage, and returns what it had. */
async function changeDevice(visitor, storage = {}) {
  const left = await visitor.page.evaluate((entries) => {
    const left = { ...localStorage };
    localStorage.clear();
    Object.assign(localStorage, entries);
    return left;
  }, storage);
  await visitor.open();
  return left;
}

test("a game that was exported midway is imported once, at its later point", async ({ visitor }) => {
  await visitor.open("#level=1&seed=1");
  await visitor.move();
  const early = await visitor.export();
  await visitor.playOut();
  const late = await visitor.export();
  expect(await visitor.import(early)).toBe("Imported 0 new games.");
  await changeDevice(visitor);
  await visitor.import(early);
  await visitor.import(late);
  expect(await visitor.record()).toMatchObject({ counted: 1, games: [expect.stringMatching(/(won|lost) by/)] });
  await expect(visitor.board).toHaveAttribute("data-status", "over");
});

test("two devices that each finish one game keep both endings, and count one", async ({ visitor }) => {
  await visitor.open("#level=1&seed=1");
  await visitor.move();
  const shared = await visitor.export();
  await visitor.playOut();
  const fromA = await visitor.export();
  const a = await changeDevice(visitor);
  await visitor.import(shared);
  await visitor.move(-1);
  await visitor.playOut();
  await visitor.import(fromA);
  const [fromB, onB] = [await visitor.export(), await visitor.record()];
  await changeDevice(visitor, a);
  for (const backup of [fromB, fromA, fromB]) await visitor.import(backup);
  expect(await visitor.record()).toEqual(onB);
  expect(onB).toMatchObject({ counted: 1, games: [expect.stringContaining("already ended once"), expect.anything()] });
  await visitor.press("Menu", "My games");
});

test("a last move that is undone, and played again after a reload, counts once", async ({ visitor, page }) => {
  await visitor.open("#level=1&seed=1");
  await visitor.playOut();
  await visitor.press("Undo");
  await page.reload();
  await visitor.playOut();
  expect(await visitor.record()).toMatchObject({ counted: 1, games: [expect.anything()] });
});

test("a game against two opponents is kept, and says why it does not count", async ({ visitor }) => {
  await visitor.open("#level=1&seed=1");
  await visitor.move();
  await visitor.level.selectOption("6");
  await expect(visitor.message).toContainText("will not count");
  await visitor.playOut();
  expect(await visitor.record()).toMatchObject({ counted: 0, games: [expect.stringContaining("opponent was changed")] });
  await expect(visitor.messages).toContainText("Not counted");
});

test("a dealt opening counts, also over a reload, and hints and undos are marked", async ({ visitor, page }) => {
  await page.addInitScript(() => localStorage.setItem("reversi-zero.settings", '{"version":1,"value":{"pause":false,"balanced":true}}'));
  await visitor.open();
  await expect(page).toHaveURL(/given=8/);
  await page.reload();
  await visitor.move();
  await visitor.press("Undo", "Hint");
  await page.locator(".ringed").waitFor();
  await visitor.playOut();
  expect(await visitor.record()).toMatchObject({ counted: 1, games: [expect.stringContaining("With hints and undos")] });
  await visitor.press("Menu", "My games");
});

for (const [link, reason] of [
  [`side=white&board=${STUCK}`, "set-up position"],
  [`moves=${BEFORE_WIPE_OUT}`, "from a link"],
]) {
  test(`a game that began ${reason.replace("set-up", "from a set-up")} is kept, and not counted`, async ({ visitor }) => {
    await visitor.open(`#level=1&seed=1&${link}`);
    await visitor.playOut();
    expect(await visitor.record()).toMatchObject({ counted: 0, games: [expect.stringContaining(reason)] });
  });
}

test("picking a level leaves a game between two people as it was", async ({ visitor, page }) => {
  await visitor.open("#side=both&moves=f5d6c3");
  await visitor.level.selectOption("1");
  await expect(page).toHaveURL(/#level=1&side=black$/);
  await visitor.press("Go back to it");
  await expect(page).toHaveURL(/side=both&moves=f5d6c3$/);
});

test("Back returns to the earlier view, and leaves the game as it stands", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.play("f5");
  await visitor.show("Review");
  await visitor.show("Play");
  await visitor.play("d6");
  await page.goBack();
  await expect(page).toHaveURL(/view=review/);
  await page.goBack();
  await expect(page).toHaveURL(/side=both&moves=f5d6$/);
  await visitor.play("c3");
  await page.reload();
  expect((await visitor.record()).games).toEqual([expect.stringContaining("unfinished at move 3")]);
});

test("Back closes a panel, and one that is closed already takes no press", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.press("Menu", "My games");
  await page.goBack();
  await expect(visitor.panel).toBeHidden();
  await visitor.play("f5");
  await visitor.show("Learn");
  await visitor.press("Menu", "Close", "Menu", "Close");
  await page.goBack();
  await expect(page).toHaveURL(/moves=f5$/);
});

test("an import into a full storage says what was not stored", async ({ visitor }) => {
  await visitor.open("#side=both");
  await visitor.fillStorage();
  await visitor.play("f5");
  await visitor.press("Menu", "My games");
  await visitor.page.getByLabel("Import").setInputFiles("fixtures/page/v1-backup.json");
  await expect(visitor.panel.locator(".message")).toContainText("Not stored: 3 games, 1 solved puzzle, the settings");
});

test("another tab follows a choice of level, and a deletion", async ({ visitor }) => {
  await visitor.open();
  const second = await visitor.inAnotherTab();
  await visitor.level.selectOption("1");
  await expect(second.level).toHaveValue("1");
  await visitor.move();
  await second.open();
  await visitor.press("Menu", "My games", "Delete", "Delete it", "Close");
  await expect(second.message).toHaveText("That game was deleted in another tab.");
  expect(await second.discs()).toEqual([2, 2]);
});
