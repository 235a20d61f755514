// The page says what is going on.

import { readFileSync } from "node:fs";
import { DIST } from "./host.js";
import { expect, PHONE, test } from "./visitor.js";

test.use(PHONE);

const missing = (response) => response.writeHead(404).end();

test("a standing problem hides neither the turn, a pass, nor an import's result", async ({ visitor, host }) => {
  host.faults.set(".onnx", missing);
  await visitor.open("#level=3&side=white&moves=d3c3b3b2f5a3a1");
  await expect(visitor.messages).toContainText(/did not load.*Your move/);
  const tools = await visitor.newGame.boundingBox();
  await visitor.play("c1");
  await expect(visitor.messages).toContainText(/did not load.*Black has no move/);
  expect(await visitor.newGame.boundingBox()).toEqual(tools);
  expect(await visitor.import("fixtures/page/v1-backup.json")).toMatch(/did not load.*Imported 2 new games/);
});

test("a download shows how far it has come, and once it stalls can be tried again", async ({ visitor, host }) => {
  const model = readFileSync(`${DIST}/models/level3.onnx`);
  host.faults.set("level3.onnx", (response) => {
    response.writeHead(200, { "Content-Length": model.length }).write(model.subarray(0, 0.456 * model.length));
  });
  await visitor.open("#level=3");
  await expect(visitor.messages).toContainText(/Loading the network….*Your move.*4\d%/);
  await expect(visitor.message).toContainText("stalled");
  host.faults.clear();
  await visitor.retry.click();
  await visitor.move();
});

test("an engine whose download stalls can be tried again", async ({ visitor, host }) => {
  host.faults.set("worker_bg.wasm", (response) => response.writeHead(200, { "Content-Type": "application/wasm" }).write("\0asm"));
  await visitor.open("#level=2&moves=f5");
  await expect(visitor.message).toHaveText("The engine stopped: its download stalled.");
  host.faults.clear();
  await visitor.retry.click();
  expect(await visitor.turn()).toBe("yours");
});

test("a hint that failed can be asked for again", async ({ visitor, host }) => {
  host.faults.set(".onnx", missing);
  await visitor.open("#level=2");
  await visitor.press("Hint");
  await expect(visitor.message).toContainText("did not load");
  host.faults.clear();
  await visitor.press("Hint");
  await expect(visitor.message).toHaveText(/^Try/);
});

test("a tap on an illegal square gets a reason", async ({ visitor }) => {
  await visitor.open("#level=2");
  for (const [name, reason] of [["d4", "d4 is taken."], ["a1", "a1 would flip no disc."]]) {
    await visitor.square(name).tap();
    await expect(visitor.message).toHaveText(reason);
  }
});

test("a first visit points to the rules, which say who gets the empty squares", async ({ visitor }) => {
  await visitor.open();
  await expect(visitor.button("Rules")).toBeInViewport();
  await visitor.press("Rules");
  await expect(visitor.panel).toContainText("empty squares go to the winner");
  await visitor.press("Close");
  await visitor.move();
  await expect(visitor.button("Rules")).toBeHidden();
});
