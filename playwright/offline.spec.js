// What a visit downloads, playing without a network, and going from one build to the next.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { GAMES } from "./games.js";
import { DIST } from "./host.js";
import { expect, inEveryGame, PHONE, test } from "./visitor.js";

const NEXT = "app-0123456789abcdef";

const fileOf = (site, path) => `${site}/${path.replace(/(^|\/)$/, "$1index.html")}`;
const gzipped = (paths) => paths.reduce((sum, path) => sum + gzipSync(readFileSync(fileOf(DIST, path))).length, 0);

/** Lays out in `site` what a build would, in which Greedy has another name. */
function buildNext(site, build) {
  const edit = (path, old, next) => writeFileSync(`${site}/${path}`, readFileSync(`${site}/${path}`, "utf8").replaceAll(old, next));
  cpSync(DIST, site, { recursive: true });
  renameSync(`${site}/${build}`, `${site}/${NEXT}`);
  for (const path of ["index.html", "bench/index.html", `${NEXT}/files.json`]) edit(path, build, NEXT);
  edit("ladder.json", "Greedy", "Grabby");
  const files = JSON.parse(readFileSync(`${site}/${NEXT}/files.json`, "utf8"));
  for (const path in files) files[path] = `sha256-${createHash("sha256").update(readFileSync(fileOf(site, path))).digest("base64")}`;
  writeFileSync(`${site}/${NEXT}/files.json`, JSON.stringify(files));
}

inEveryGame((game) => {
  test(`a first visit fetches at most ${game.firstVisit / 1000} KB and nothing of another game, and level 6 adds at most 3 MB`, async ({ visitor, host }) => {
    await visitor.open();
    await visitor.turn();
    const first = host.requests.splice(0);
    await visitor.level.selectOption("6");
    await visitor.press("Set up");
    await visitor.option(game.sides[1]).check();
    await visitor.press("Start");
    await expect.poll(() => visitor.moves()).toMatch(/^([a-z]\d+){1,2}$/);
    console.log(`Gzipped bytes: ${gzipped(first)} at first, and ${gzipped(host.requests)} more for level 6`);
    expect(gzipped(first)).toBeLessThanOrEqual(game.firstVisit);
    expect(gzipped(host.requests)).toBeLessThanOrEqual(3_000_000);
    expect([...first, ...host.requests].filter((file) => file.endsWith("files.json"))).toEqual([]);

    await visitor.move();
    await visitor.cached();
    const owner = (file) => GAMES.findLast(({ path }) => file.startsWith(path));
    expect([...first, ...host.requests].filter((file) => owner(file) !== game)).toEqual([]);
  });

  test("the app is installable, and its policy stops scripts that are not its own", async ({ visitor, page, context }) => {
    await visitor.open();
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect(JSON.parse((await session.send("Page.getAppManifest")).data).display).toBe("standalone");
    await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" })));
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});

test("offline, a level that was fetched plays on its threads, and another says that it cannot", async ({ visitor, page, host }) => {
  await visitor.open("#level=5&think=strong");
  await visitor.play("f5");
  await visitor.turn();
  await visitor.cached();
  host.stop();
  await visitor.open();
  await visitor.play((await visitor.legal())[0]);
  await visitor.turn();
  await expect(visitor.board).toHaveAttribute("data-threads", String(await visitor.threadsOnOffer()));
  await visitor.level.selectOption("6");
  await expect(visitor.message).toContainText("models/level6.onnx could not be reached");
  await visitor.show("Learn");
  await page.getByRole("button", { name: /^Easy 0 of/ }).waitFor();
});

test("an update keeps the game in progress, and never mixes two builds", async ({ visitor, page, host }, info) => {
  const opponent = page.locator(".player .name").last();
  const playOn = async () => {
    await visitor.play((await visitor.legal())[0]);
    await visitor.turn();
  };
  await visitor.open("#level=2&seed=1");
  await playOn();
  await visitor.cached();
  const old = await page.locator('meta[name="build"]').getAttribute("content");
  buildNext(info.outputPath("next"), old);
  host.deploy(info.outputPath("next"));

  // The open page starts a worker that the server no longer has.
  await visitor.press("Hint");
  await expect(visitor.message).toHaveText(/^Try/);

  // An update that breaks off leaves the old build whole.
  host.faults.set("puzzles.json", (response) => response.end("{}"));
  const gaveUp = page.waitForEvent("console", (message) => message.text().includes("not kept for playing offline"));
  await page.reload();
  await gaveUp;
  host.faults.set("", (response) => response.destroy());
  await page.reload();
  await expect(opponent).toHaveText("Greedy");
  await playOn();

  host.faults.clear();
  host.requests.length = 0;
  await page.reload();
  await visitor.cached();
  host.stop();
  await visitor.open();
  await expect(opponent).toHaveText("Grabby");
  await playOn();
  expect(await visitor.moves()).toHaveLength(12);
  expect(host.requests.filter((file) => file.includes(old))).toEqual([]);
});

test("caching is tried again after it fails, and the menu says what is ready offline", async ({ visitor, page, host }) => {
  await page.setViewportSize(PHONE.viewport);
  host.faults.set("puzzles.json", (response) => response.writeHead(503).end());
  await visitor.open("#level=4");
  const gaveUp = page.waitForEvent("console", (message) => message.text().includes("not kept for playing offline"));
  await visitor.move();
  await gaveUp;
  await visitor.press("Menu");
  await expect(visitor.panel).toContainText("Not ready offline");
  host.faults.clear();
  await visitor.press("Close");
  await visitor.move();
  await visitor.press("Menu");
  await expect(visitor.panel).toContainText("Ready offline: puzzles and levels 1, 2, 4.");
  await visitor.panel.getByText("Ready offline").scrollIntoViewIfNeeded();
});
