// What stays on the device, and what happens when it cannot.

import { BEFORE_WIPE_OUT, file } from "./samples.js";
import { expect, test, Visitor } from "./visitor.js";

async function winAGame(visitor) {
  await visitor.open(`#level=1&moves=${BEFORE_WIPE_OUT}`);
  await visitor.play("c5");
}

async function recordAgainstRandom(visitor) {
  await visitor.press("Menu", "My games");
  const cells = await visitor.panel.getByRole("row", { name: "1 · Random" }).getByRole("cell").allTextContents();
  await visitor.press("Close");
  return cells.map(Number);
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

test("two tabs share a game, the settings and the record", async ({ visitor, context, host }) => {
  await visitor.open("#side=both");
  await visitor.play("f5");
  const second = new Visitor(await context.newPage(), host.url, true);
  await second.open();
  await second.play("d6");
  await expect(visitor.square("d6")).toHaveAttribute("data-disc", "white");
  await second.toggle("Win bar");
  await visitor.page.getByRole("meter").waitFor();

  await winAGame(visitor);
  await second.open("#level=1&moves=d3c3b3d2e1d6d7e3");
  await second.play("f4");
  await visitor.page.reload();
  for (const tab of [visitor, second]) expect(await recordAgainstRandom(tab)).toEqual([2, 0, 0]);
});

test("one file carries everything to another device, and a bad one is refused", async ({ visitor, page }) => {
  await winAGame(visitor);
  await visitor.toggle("Confirm each move");
  const download = page.waitForEvent("download");
  await visitor.press("Menu", "My games", "Export");
  const backup = await (await download).path();
  await page.evaluate(() => localStorage.clear());
  await visitor.open();
  expect(await recordAgainstRandom(visitor)).toEqual([0, 0, 0]);

  await visitor.press("Menu", "My games");
  await page.getByLabel("Import").setInputFiles(file("notes.txt", "f5d6"));
  await expect(visitor.panel).toContainText("notes.txt is not a backup");
  await page.getByLabel("Import").setInputFiles(backup);
  await expect(visitor.panel).toContainText("Black against Random: won by 64");
  await visitor.press("Delete", "Delete it", "Close", "Menu");
  await expect(page.getByRole("switch", { name: "Confirm each move" })).toBeChecked();
  await visitor.press("Close");
  expect(await recordAgainstRandom(visitor)).toEqual([0, 0, 0]);
});

test("a full storage gives a notice, and play goes on", async ({ visitor, page }) => {
  await visitor.open("#side=both");
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`${size}`, "x".repeat(size));
      } catch {
        // The next is smaller.
      }
    }
  });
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
  await winAGame(visitor);
  await page.evaluate(() => localStorage.setItem("reversi-zero.settings", "{oops"));
  await page.reload();
  await expect(visitor.message).toContainText("(settings) is damaged");
  expect(await recordAgainstRandom(visitor)).toEqual([1, 0, 0]);
});
