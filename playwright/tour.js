// A walk through every view and panel.

/**
 * @param {import("./visitor.js").Visitor} visitor
 * @param {import("./games.js").Game} game
 * @param {(name: string) => Promise<void>} look Called at each stop.
 */
export async function tour(visitor, game, look) {
  const { page } = visitor;
  /** @type {(name: string, ...buttons: string[]) => Promise<void>} */
  const panel = async (name, ...buttons) => {
    await visitor.press(...buttons);
    await look(name);
    await visitor.press("Close");
  };
  await visitor.open("#level=2");
  await look("start");
  await page.locator(".switcher summary").click();
  await look("switcher");
  await page.locator(".switcher summary").click();
  await visitor.open(`#level=6&think=club&seed=1&moves=${game.middle}`);
  await visitor.toggle("Win bar");
  await visitor.toggle("Heat map");
  await visitor.turn();
  await visitor.press("Hint");
  await page.locator(".ringed").waitFor();
  await look("aids");
  await visitor.toggle("Win bar");
  await panel("opponent", "About this opponent");
  await panel("set-up", "Set up");
  await visitor.press("Set up");
  await visitor.option("Watch").check();
  await look("watch");
  await visitor.press("Close");
  await panel("menu", "Menu");
  await panel("rules", "Menu", "How to play");
  await panel("model", "Menu", "Your own model");

  await visitor.open(`#level=1&clock=10&moves=${game.beforeWin}`);
  await visitor.play(game.winning);
  await look("result");
  await panel("games", "Menu", "My games");

  await visitor.open(`#view=review&${game.solved}`);
  await page.locator(game.hasSolver ? '[data-label="exact"]' : "[data-label]").first().waitFor();
  await look("review");
  await visitor.press("Openings");
  await look("openings");
  await panel("share", "Share");
  await visitor.press("Edit");
  await look("editor");
  await visitor.press("Cancel", "Open");
  await visitor.panel.getByRole("textbox").fill(game.records);
  await visitor.press("Review it");
  await visitor.panel.getByRole("searchbox").waitFor();
  await look("open");
  await visitor.panel.getByRole("listitem").last().click();
  await visitor.press(`${game.sides[1]}’s mistakes`);
  await page.locator('[data-label="wrong"]').waitFor();
  await look("mistake");
  await visitor.press("All lessons");
  await page.getByRole("button", { name: /^Hard 0/ }).waitFor();
  await look("lessons");
  await page.getByRole("button", { name: /^Hard 0/ }).click();
  await look("puzzle");

  await visitor.open("bench/");
  // Every game has the same table, so it is enough to wait for Othello's to fill.
  await page.locator(game.path ? "#bench-json" : "#bench-json:not(:empty)").waitFor({ state: "attached", timeout: 180_000 });
  await look("bench");
}
