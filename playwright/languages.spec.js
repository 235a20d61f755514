// The page in its other languages.

import { expect, inEveryGame, PHONE, test } from "./visitor.js";

/** Each with its word for the menu. */
const LANGUAGES = { fr: "Menu", ja: "メニュー", zh: "菜单" };

test.describe(() => {
  test.use({ locale: "ja-JP" });

  test("the browser's language is spoken until another is chosen, and only that one is fetched", async ({ visitor, page, host }) => {
    const fetched = () => host.requests.filter((file) => file.includes("languages")).map((file) => file.slice(-6));
    await visitor.open("#level=1");
    await visitor.move();
    await expect(visitor.message).toContainText("あなたの番です");
    await visitor.cached();
    expect(fetched()).toEqual(["ja.txt"]);
    await visitor.press(LANGUAGES.ja);
    await page.getByRole("combobox", { name: "言語" }).selectOption("fr");
    await expect(visitor.message).toContainText("À vous");
    host.stop();
    await visitor.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    expect(await visitor.pieces()).toBe(6);
  });
});

/** Goes through the views and panels by their places, since their names differ. */
async function walk(visitor, game, look) {
  const { page } = visitor;
  const at = async (name, selector, index = 0) => {
    await page.locator(selector).nth(index).click();
    await look(name);
  };
  const panel = async (name, ...control) => {
    await at(name, ...control);
    await page.locator(".panel-head button").click();
  };
  await visitor.open(`#level=1&moves=${game.beforeWin}`);
  await look("game");
  await panel("set-up", "main .tools .tool", -1);
  await panel("opponent", ".more");
  await panel("menu", "header .tool");
  for (const [index, name] of ["rules", "games", "model"].entries()) {
    await page.locator("header .tool").click();
    await panel(name, ".panel .pair .plain", index);
  }
  await visitor.play(game.winning);
  await look("result");
  await at("review", "nav button", 1);
  await at("openings", ".coach .plain", 2);
  await panel("open", "main .tools .tool", 0);
  await panel("share", "main .tools .tool", 4);
  await at("editor", "main .tools .tool", 2);
  await at("lessons", "nav button", 2);
  await at("puzzle", ".cards .card");
}

inEveryGame((game) => {
  test.use(PHONE);

  for (const language of Object.keys(LANGUAGES)) {
    test(`at 360 pixels, nothing overflows in ${language}`, async ({ visitor, page }) => {
      await page.addInitScript((tag) => localStorage.setItem("reversi-zero-language.v1", tag), language);
      await walk(visitor, game, async (name) => {
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        expect.soft(await visitor.overflowing(), name).toEqual([]);
      });
    });
  }
});
