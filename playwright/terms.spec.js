// Custom opponents, watching, the clock, resigning and the rematch, in each game.

import { expect, inEveryGame, PHONE, test } from "./visitor.js";

test.use({ viewport: PHONE.viewport });

inEveryGame(({ sides: [, second] }) => {
  test("a custom opponent plays as it is set, and a link and a reload keep it", async ({ visitor, page }) => {
    await visitor.open("#level=2");
    await visitor.press("Set up");
    await page.getByRole("switch", { name: "Custom opponent" }).click();
    await page.getByRole("combobox", { name: "Opponent" }).selectOption({ index: 1 });
    await page.getByLabel("Simulations a move").fill("3000");
    await page.getByLabel("Exploration").fill("2.5");
    await visitor.press("Start");
    await expect(page).toHaveURL(/player=level5,sims=3000,exploration=2.5,threads=2/);
    await visitor.move();
    await page.reload();
    await visitor.move();
    await expect(visitor.board).toHaveAttribute("data-threads", String(Math.min(2, await visitor.threadsOnOffer())));
    await expect(visitor.level).toHaveValue("custom");
  });

  test("two players are watched, paused and stepped", async ({ visitor, page }) => {
    await visitor.open();
    await visitor.toggle("Pause before a reply");
    await visitor.press("Set up");
    await visitor.option("Watch").check();
    await page.getByRole("combobox", { name: "Black’s player" }).selectOption({ label: "Rollout" });
    await page.getByRole("group", { name: "Black’s player" }).getByLabel("Simulations a move").fill("5");
    await visitor.press("Start", "Pause");
    await visitor.button("Go on").waitFor();
    const mover = await visitor.board.getAttribute("data-mover");
    await visitor.press("Step");
    await expect(visitor.board).toHaveAttribute("data-mover", mover === "black" ? "white" : "black");
    expect(await visitor.legal()).toEqual([]);
    await visitor.toggle("Pause before a reply");
    await visitor.press("Go on");
    await expect(visitor.message).toHaveText(/^White wins/);
    expect((await visitor.record()).games).toEqual([]);
  });

  test("the clock runs, a resignation counts, and the rematch changes the colours", async ({ visitor, page }) => {
    await visitor.open("#level=2");
    await expect(page.getByRole("timer")).toHaveCount(0);
    await visitor.press("Set up");
    await visitor.option("3 min").check();
    await visitor.press("Start");
    await visitor.move();
    await expect(page.getByRole("timer").first()).toHaveText(/^2:/);
    await visitor.press("Resign", "Yes, resign");
    await expect(visitor.message).toHaveText(`${second} wins by resignation.`);
    await visitor.press("Rematch");
    await expect(page).toHaveURL(new RegExp(`side=${second.toLowerCase()}&clock=3.*moves=`));
    expect((await visitor.record()).tallies[1]).toEqual([0, 0, 1]);
  });
});
