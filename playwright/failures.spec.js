// What the page says when a link, a download or the browser lets it down.

import { readFileSync } from "node:fs";
import { DIST } from "./host.js";
import { expect, test } from "./visitor.js";

const MODEL = "models/level3.onnx";
const MISMATCH = `${MODEL} does not match its checksum`;
const halfTheModel = () => {
  const model = readFileSync(`${DIST}/${MODEL}`);
  return model.subarray(0, model.length / 2);
};

/** @type {[string, import("./host.js").Fault, string][]} */
const MODEL_FAULTS = [
  ["missing", (response) => response.writeHead(404).end(), `the server answered 404 for ${MODEL}`],
  ["truncated", (response) => response.end(halfTheModel()), MISMATCH],
  ["another level's", (response) => response.end(readFileSync(`${DIST}/models/level4.onnx`)), MISMATCH],
  ["a web page", (response) => response.end("<h1>Sign in</h1>"), MISMATCH],
  [
    "cut off midway",
    (response) => response.write(halfTheModel(), () => response.socket.end()),
    `the download of ${MODEL} broke off`,
  ],
];

for (const [name, fault, cause] of MODEL_FAULTS) {
  test(`a model that is ${name} gives a message, and a retry carries on the game`, async ({ visitor, host }) => {
    host.faults.set(MODEL, fault);
    await visitor.open("#level=3&moves=f5");
    await expect(visitor.message).toHaveText(`The network did not load: ${cause}.`);

    host.faults.clear();
    await visitor.retry.click();
    await visitor.turn();
    expect(await visitor.moves()).toMatch(/^f5(d6|f4|f6)$/);
    await expect(visitor.retry).toBeHidden();
  });
}

for (const [file, cause] of [
  ["start-worker.js", "it could not be downloaded"],
  ["worker_bg.wasm", "it could not run"],
]) {
  test(`a worker without its ${file} gives a message, and a retry carries on`, async ({ visitor, host }) => {
    host.faults.set(file, (response) => response.writeHead(503).end());
    await visitor.open("#level=2&moves=f5");
    await expect(visitor.message).toHaveText(`The engine stopped: ${cause}.`);

    host.faults.clear();
    await visitor.retry.click();
    expect(await visitor.turn()).toBe("yours");
  });
}

test("a bad link names its fault, and leaves a game to play", async ({ visitor }) => {
  await visitor.open("#level=2&moves=f5pad6");
  await expect(visitor.message).toHaveText("That link could not be opened: move 2: White cannot pass, having a move.");
  await visitor.play("f5");
  await expect(visitor.message).toHaveText(/^White played/);
});

test("a bad link keeps the game in progress, and its text stays text", async ({ visitor }) => {
  await visitor.open("#level=2&moves=f5d6");
  await visitor.open("#side=<b>red</b>");
  await expect(visitor.message).toContainText("side must be black or white, not “<b>red</b>”");
  expect(await visitor.discs()).toEqual([3, 3]);
});

test.describe("before the page's module runs", () => {
  test.use({ serviceWorkers: "block" });

  test("a browser without SIMD is told so", async ({ page, host }) => {
    await page.addInitScript(() => (WebAssembly.validate = () => false));
    await page.goto(host.url);
    await expect(page.getByText("This browser lacks WebAssembly SIMD")).toBeVisible();
  });

  test("a module that does not arrive is reported", async ({ page, host }) => {
    host.faults.set("_bg.wasm", (response) => response.writeHead(503).end());
    await page.goto(host.url);
    await expect(page.getByText("The game could not be loaded")).toBeVisible();
  });
});
