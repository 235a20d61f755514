// A walk through every view and panel.

import { BEFORE_WIPE_OUT, DRAW } from "./samples.js";

/**
 * @param {import("./visitor.js").Visitor} visitor
 * @param {(name: string) => Promise<void>} look Called at each stop.
 */
export async function tour(visitor, look) {
  const { page } = visitor;
  /** @type {(name: string, ...buttons: string[]) => Promise<void>} */
  const panel = async (name, ...buttons) => {
    await visitor.press(...buttons);
    await look(name);
    await visitor.press("Close");
  };
  await visitor.open("#level=2");
  await look("start");
  await visitor.open(`#level=6&think=club&seed=1&moves=${DRAW.slice(0, 42)}`);
  await visitor.toggle("Win bar");
  await visitor.toggle("Heat map");
  await visitor.turn();
  await visitor.press("Hint");
  await page.locator(".ringed").waitFor();
  await look("aids");
  await visitor.toggle("Win bar");
  await panel("opponent", "About this opponent");
  await panel("set-up", "Set up");
  await panel("menu", "Menu");
  await panel("rules", "Menu", "How to play");
  await panel("model", "Menu", "Your own model");

  await visitor.open(`#level=1&moves=${BEFORE_WIPE_OUT}`);
  await visitor.play("c5");
  await look("result");
  await panel("games", "Menu", "My games");

  await visitor.open(`#view=review&ply=44&moves=${DRAW}`);
  await page.locator('[data-label="exact"]').first().waitFor();
  await look("review");
  await panel("share", "Share");
  await visitor.press("Edit");
  await look("editor");
  await visitor.press("Cancel", "Open");
  await visitor.panel.getByRole("textbox").fill(`${DRAW}\nf5f5\n${BEFORE_WIPE_OUT}`);
  await visitor.press("Review it");
  await visitor.panel.getByRole("searchbox").waitFor();
  await look("open");
  await visitor.panel.getByRole("listitem").last().click();
  await visitor.press("White’s mistakes");
  await page.locator('[data-label="wrong"]').waitFor();
  await look("mistake");
  await visitor.press("All lessons");
  await page.getByRole("button", { name: /^Hard 0/ }).waitFor();
  await look("lessons");
  await page.getByRole("button", { name: /^Hard 0/ }).click();
  await look("puzzle");

  await visitor.open("bench/");
  await page.locator("#bench-json:not(:empty)").waitFor({ timeout: 180_000 });
  await look("bench");
}
