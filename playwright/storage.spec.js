// What stays on the device, and what happens when it cannot.

import { readFileSync } from "node:fs";
import { file } from "./samples.js";
import { expect, test } from "./visitor.js";

async function finishAGame(visitor) {
  // The timers of a tab in the background are slowed.
  await visitor.page.bringToFront();
  await visitor.open("#level=1&seed=1");
  await expect(visitor.level).toHaveValue("1");
  await visitor.playOut();
}

test("a link does not destroy the game in progress", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await visitor.play("f5");
  await visitor.open("#level=1&moves=d3c3");
  await visitor.press("Go back to it");
  await expect(page).toHaveURL(/side=both&moves=f5$/);
  await visitor.open("#level=1&moves=d3c3");
  await visitor.open();
  expect(await visitor.discs()).toEqual([4, 1]);
});

test("two tabs share a game, the settings and the record", async ({ visitor }) => {
  await visitor.open("#side=both");
  await visitor.play("f5");
  const second = await visitor.inAnotherTab();
  await second.play("d6");
  await expect(visitor.square("d6")).toHaveAttribute("data-disc", "white");
  await second.toggle("Win bar");
  await visitor.page.getByRole("meter").waitFor();

  await finishAGame(visitor);
  await finishAGame(second);
  await visitor.page.reload();
  for (const tab of [visitor, second]) expect((await tab.record()).counted).toBe(2);
});

test("one file carries everything to another device, and a bad one is refused", async ({ visitor, page }) => {
  await finishAGame(visitor);
  await visitor.toggle("Confirm each move");
  const backup = await visitor.export();
  await page.evaluate(() => localStorage.clear());
  await visitor.open();
  expect((await visitor.record()).counted).toBe(0);

  await visitor.press("Menu", "My games");
  await page.getByLabel("Import").setInputFiles(file("notes.txt", "f5d6"));
  await expect(visitor.panel).toContainText("notes.txt is not a backup");
  await page.getByLabel("Import").setInputFiles(backup);
  await expect(visitor.panel).toContainText(/Black against Random: (won|lost) by/);
  await visitor.press("Delete", "Delete it", "Close", "Menu");
  await expect(page.getByRole("switch", { name: "Confirm each move" })).toBeChecked();
  await visitor.press("Close");
  expect((await visitor.record()).counted).toBe(0);
});

test("a full storage gives a notice, and play goes on", async ({ visitor }) => {
  await visitor.open("#side=both");
  await visitor.fillStorage();
  await visitor.play("f5");
  await expect(visitor.message).toContainText("storage is full");
  await visitor.play("d6");
  await expect(visitor.message).toHaveText("White played d6. Black to move.");
});

test("a blocked storage gives a notice, and play goes on", async ({ visitor, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await visitor.open();
  await expect(visitor.message).toContainText("storage is blocked");
  await visitor.play("f5");
  await expect(visitor.message).toHaveText(/^White played/);
});

test("damaged settings give a notice, and the games are safe", async ({ visitor, page }) => {
  await finishAGame(visitor);
  await page.evaluate(() => localStorage.setItem("reversi-zero.settings", "{oops"));
  await page.reload();
  await expect(visitor.message).toContainText("(settings) is damaged");
  expect((await visitor.record()).counted).toBe(1);
});

for (const isPromised of [true, false]) {
  test(`the browser is asked to keep the first game, and ${isPromised ? "agrees" : "declines"}`, async ({ visitor, page }) => {
    await page.addInitScript((answer) => (navigator.storage.persist = async () => ((window.asked = true), answer)), isPromised);
    await visitor.open("#side=both");
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    for (const name of "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" ")) await visitor.play(name);
    expect(await page.evaluate(() => window.asked)).toBe(true);
    await visitor.press("Menu", "My games");
    await expect(page.getByText("Install the page, or export")).toHaveCount(isPromised ? 0 : 2);
  });
}

test("what the released page stored opens whole", async ({ visitor, page }) => {
  const [storage, backup] = ["storage", "backup"].map((name) => readFileSync(`fixtures/page/v1-${name}.json`, "utf8"));
  await visitor.open();
  await page.evaluate((entries) => {
    for (const key in entries) localStorage.setItem(`reversi-zero.${key}`, JSON.stringify(entries[key]));
  }, JSON.parse(storage));
  await visitor.open();
  expect(readFileSync(await visitor.export(), "utf8")).toBe(backup);
  expect((await visitor.record()).tallies[0]).toEqual([1, 0, 0]);
  await visitor.show("Review");
  await expect(page.locator(".player .name")).toHaveText(["Noir", "Blanc"]);
});
