// A contributor's own models: from disk, from `reversi serve`, and in a ladder.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { DIST } from "./host.js";
import { file } from "./samples.js";
import { expect, PHONE, test, Visitor } from "./visitor.js";

const REVERSI = process.env.REVERSI ?? "target/release/reversi";
const LINES = "fixtures/models/lines8x8.onnx";
const tract = (host) => host.requests.filter((file) => file.includes("/tract/"));

let folder, resnet;
test.beforeAll(() => {
  folder = mkdtempSync(`${tmpdir()}/reversi-`);
  execFileSync(REVERSI, ["init-run", "-c", "resnet8x8", "--run-dir", `${folder}/run`], { stdio: "pipe" });
  resnet = `${folder}/run/model.onnx`;
});
test.afterAll(() => rmSync(folder, { recursive: true }));

async function choose(visitor, model, settings = {}) {
  await visitor.press("Menu", "Your own model");
  for (const [label, value] of Object.entries(settings)) await visitor.panel.getByLabel(label).fill(value);
  await visitor.panel.getByLabel("Choose an ONNX file").focus();
  await visitor.panel.getByLabel("Choose an ONNX file").setInputFiles(model);
}

test("a lines file runs on the kernel with its settings, and survives a reload", async ({ visitor, page, host }) => {
  await visitor.open();
  await choose(visitor, LINES, { Simulations: "50", Exploration: "1.5", Threads: "1" });
  await visitor.press("Close");
  await expect(visitor.level).toHaveValue("own");
  await visitor.play("f5");
  await visitor.turn();
  await page.reload();
  await visitor.playOut();
  await expect(visitor.level).toHaveValue("own");
  await expect(visitor.board).toHaveAttribute("data-threads", "1");
  await visitor.press("About this opponent");
  await expect(visitor.panel.getByLabel("Exploration")).toHaveValue("1.5");
  expect(tract(host)).toEqual([]);
});

test("a 6x64 ResNet from the trainer plays a whole game on tract, with two threads", async ({ visitor, host }) => {
  await visitor.open();
  await choose(visitor, resnet, { Simulations: "8", Threads: "2" });
  await visitor.press("Close");
  await expect(visitor.level).toHaveValue("own");
  await visitor.playOut();
  await expect(visitor.board).toHaveAttribute("data-threads", "2");
  expect(tract(host)).not.toEqual([]);
});

test("a file that is no model is refused, and a level can take over", async ({ visitor }) => {
  await visitor.open();
  await choose(visitor, file("notes.onnx", "f5d6"));
  await expect(visitor.panel).toContainText("notes.onnx did not load: ");
  await visitor.press("Close");
  await visitor.level.selectOption("1");
  await visitor.play("f5");
  expect(await visitor.turn()).toBe("yours");
});

test("a wrong file leaves the good model in its place, also after a reload", async ({ visitor, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await visitor.open();
  await choose(visitor, LINES, { Simulations: "8" });
  await visitor.press("Close");
  await expect(visitor.level).toHaveValue("own");
  await choose(visitor, file("notes.onnx", "f5d6"));
  await expect(visitor.panel).toContainText("Your model is still lines8x8.onnx.");
  await page.reload();
  await visitor.move();
  await expect(visitor.level.locator("option:checked")).toHaveText("lines8x8.onnx");
});

test("a site that was built without tract says how to get it", async ({ visitor, host }) => {
  const script = 'throw new Error("built without tract");';
  host.faults.set("tract/worker.js", (response) => response.writeHead(200, { "Content-Type": "text/javascript" }).end(script));
  await visitor.open();
  await choose(visitor, resnet);
  await expect(visitor.panel).toContainText("cargo xtask play --full");
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`where service workers are on ${serviceWorkers}`, () => {
    test.use({ serviceWorkers });

    test("a ladder may name a ResNet", async ({ visitor, host }) => {
      const [ladder, bytes] = [JSON.parse(readFileSync(`${DIST}/ladder.json`, "utf8")), readFileSync(resnet)];
      const sha256 = createHash("sha256").update(bytes).digest("hex");
      Object.assign(ladder.levels[5].network, { architecture: "resnet", sha256 });
      host.faults.set("ladder.json", (response) => response.end(JSON.stringify(ladder)));
      host.faults.set("level6.onnx", (response) => response.end(bytes));
      await visitor.open("#level=6&side=white");
      await visitor.turn();
      expect(await visitor.discs()).toEqual([4, 1]);
    });
  });
}

test("reversi serve opens the page with its model", async ({ page }) => {
  const server = spawn(REVERSI, ["serve", LINES, "--no-open", "--site", DIST, "--port", "0"]);
  try {
    const [line] = await once(server.stdout, "data");
    const visitor = new Visitor(page, String(line).match(/http\S+/)[0], true);
    await visitor.open();
    await expect(visitor.level.locator("option:checked")).toHaveText("lines8x8.onnx");
    await visitor.play("f5");
    await expect(visitor.message).toHaveText(/^White played/);
  } finally {
    server.kill();
  }
});
