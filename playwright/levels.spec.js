// Choosing among the levels of ladder.json, and what the page says of each.

import { readFileSync } from "node:fs";
import { DIST } from "./host.js";
import { expect, test } from "./visitor.js";

const ladder = () => JSON.parse(readFileSync(`${DIST}/ladder.json`, "utf8"));
const models = (host) => host.requests.filter((file) => file.endsWith(".onnx"));

test("a visit starts on level 2, and a model is fetched only for the level chosen", async ({ visitor, page, host }) => {
  await visitor.open();
  await expect(visitor.level.getByRole("option")).toHaveText([...ladder().levels.map(({ name }, at) => `${at + 1} · ${name}`), "Match me"]);
  await expect(visitor.level).toHaveValue("2");
  await visitor.play("f5");
  await visitor.turn();
  expect(models(host)).toEqual([]);

  await visitor.level.selectOption("4");
  await visitor.think.selectOption("club");
  await visitor.playOut();
  await expect(page).toHaveURL(/#level=4&think=club&side=black&moves=f5/);
  await expect(visitor.board).toHaveAttribute("data-threads", "1");
  expect(models(host)).toEqual(["models/level4.onnx"]);
});

test("the menus follow a link, whatever was picked before", async ({ visitor }) => {
  await visitor.open("#level=3");
  for (const level of ["5", "6"]) await visitor.level.selectOption(level);
  await visitor.open("#level=5&think=strong");
  await expect(visitor.level).toHaveValue("5");
  await expect(visitor.think).toHaveValue("strong");
});

test("one click gives the checkpoint, the rating and its interval", async ({ visitor, page }) => {
  await visitor.open("#level=6&think=max");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "About this opponent" }).click();
  const { network, ratings } = ladder().levels[5];
  const [elo, low, high] = [ratings.max.rating.elo, ...ratings.max.rating.interval].map(Math.round);
  await expect(page.getByRole("dialog")).toContainText(`${elo} (95% interval ${low} to ${high})`);
  await expect(page.getByRole("dialog")).toContainText(`${network.run}, generation ${network.generation}`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("levels are ordered by rating however many there are, and their names stay text", async ({ visitor, host }) => {
  const changed = ladder();
  const [random, greedy, , , , master] = changed.levels;
  changed.levels = [{ ...master, name: "<b>Mine</b>" }, random, greedy];
  host.faults.set("ladder.json", (response) => response.end(JSON.stringify(changed)));
  await visitor.open("#level=6&side=white");
  await expect(visitor.level.getByRole("option")).toHaveText(["1 · Random", "2 · Greedy", "3 · <b>Mine</b>", "Match me"]);
  await visitor.turn();
  expect(models(host)).toEqual([master.network.file]);
});

test("a budget that the device cannot spend stops at 2 seconds, and the page says so", async ({ visitor, host }) => {
  const changed = ladder();
  changed.thinking.budgets.max.simulations = 1e9;
  host.faults.set("ladder.json", (response) => response.end(JSON.stringify(changed)));
  await visitor.open("#level=6&think=max&moves=f5");
  await visitor.turn();
  await expect(visitor.message).toHaveText(/stopped at 2 seconds, \d+% of the way through, so its rating may not hold/);
});

test("a damaged ladder is named, and can be fetched again", async ({ visitor, host }) => {
  host.faults.set("ladder.json", (response) => response.end('{"version": 1, "levels": []}'));
  await visitor.open();
  await expect(visitor.message).toContainText("The levels did not load: ladder.json: missing field `thinking`");
  host.faults.clear();
  await visitor.retry.click();
  expect(await visitor.turn()).toBe("yours");
});
