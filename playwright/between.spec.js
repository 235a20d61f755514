// Going from one game to another, and what they share.

import { GAMES } from "./games.js";
import { DIST } from "./host.js";
import { expect, inEveryGame, test, Visitor } from "./visitor.js";

inEveryGame((game) => {
  const other = GAMES[(GAMES.indexOf(game) + 1) % GAMES.length];
  const isOpen = (page, { title }) => expect(page.getByRole("heading", { level: 1 })).toHaveText(`Reversi Zero: ${title}`);

  test("the switcher leads to another game, with the theme, and My games leads back", async ({ visitor, page, host }) => {
    await visitor.open("#level=2");
    await visitor.move();
    const pieces = await visitor.pieces();
    await visitor.press("Menu");
    await visitor.option("Dark").check();
    await visitor.press("Close");
    await page.locator(".switcher summary").click();
    await page.getByRole("link", { name: other.title }).click();
    await isOpen(page, other);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await new Visitor(page, host.url + other.path, true).move();
    await visitor.press("Menu", "My games");
    await visitor.panel.getByRole("link", { name: game.title }).click();
    await isOpen(page, game);
    await expect.poll(() => visitor.pieces()).toBe(pieces);
  });

  test("a link or a model of another game says which game it is for", async ({ visitor, page, host }) => {
    await visitor.open("#view=review");
    await visitor.press("Menu", "Your own model");
    await page.getByLabel("Choose an ONNX file").setInputFiles(`${DIST}/${other.path}models/level3.onnx`);
    await expect(visitor.panel.locator(".message")).toContainText(other.title, { ignoreCase: true });
    await page.getByLabel("Choose an ONNX file").setInputFiles(`${DIST}/${game.path}models/level3.onnx`);
    await expect(visitor.level).toHaveValue("own");

    await visitor.open("#view=review");
    await visitor.press("Open");
    await visitor.panel.getByRole("textbox").fill(`${host.url}${other.path}#moves=${other.beforeWin}`);
    await visitor.press("Review it");
    await expect(visitor.panel).toContainText(`That link is for ${other.title}.`);
    await visitor.panel.getByRole("link", { name: `Go to ${other.title}` }).click();
    await isOpen(page, other);
    await expect.poll(() => visitor.moves()).toBe(other.beforeWin);
  });

  test("a game that fails to download leaves the others working", async ({ visitor, page, host }) => {
    host.faults.set("page_bg.wasm", (response) => response.writeHead(503).end());
    await page.goto(host.url + other.path, { waitUntil: "commit" });
    await page.getByText("could not be loaded").waitFor();
    host.faults.clear();
    await visitor.open("#level=3");
    await visitor.move();
    await expect(visitor.message).toContainText("Your move.");
  });
});
