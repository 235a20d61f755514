// Records the README's animation from the site in dist/: the levels play each game.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sharp from "sharp";
import { launchOptions } from "./chromium.js";
import { GAMES } from "./games.js";
import { Host } from "./host.js";
import { Visitor, withoutPauses } from "./visitor.js";

const FILE = fileURLToPath(new URL("../docs/images/games.gif", import.meta.url));
const VIEWPORT = { width: 360, height: 560 };
const [FRAMES, FRAME_MS, LAST_FRAME_MS] = [20, 600, 3000];

/**
 * A picture after each move, and the last again once the game is over.
 * @param {Visitor} visitor
 * @param {string} moves
 */
async function film(visitor, moves) {
  await visitor.page.addInitScript(withoutPauses);
  await visitor.open();
  await visitor.toggle("Pause before a reply");
  await visitor.open(`#watch=level6,sims=2000,threads=1&player=level5,threads=1&seed=1&moves=${moves}`);
  await visitor.press("Pause");
  await visitor.messages.filter({ hasNotText: "Loading" }).waitFor();
  const frames = [];
  while (frames.length < FRAMES) {
    await visitor.page.mouse.move(0, 0);
    frames.push(await visitor.page.screenshot({ animations: "disabled" }));
    if ((await visitor.board.getAttribute("data-status")) === "over") continue;
    const before = await visitor.page.evaluate(() => location.hash);
    await visitor.press("Step");
    await visitor.page.waitForFunction((hash) => location.hash !== hash, before);
  }
  return frames;
}

const host = new Host();
await host.start();
const browser = await chromium.launch(launchOptions);
try {
  /** @type {Buffer[][]} */
  const films = [];
  for (const { path, middle } of GAMES) {
    films.push(await film(new Visitor(await browser.newPage({ viewport: VIEWPORT }), host.url + path, true), middle));
  }
  const sideBySide = (/** @type {number} */ index) => sharp(films.map((frames) => frames[index]), { join: { across: films.length } });
  const frames = await Promise.all(films[0].map((_, index) => sideBySide(index).png().toBuffer()));
  const delay = frames.map((_, index) => (index + 1 < FRAMES ? FRAME_MS : LAST_FRAME_MS));
  await sharp(frames, { join: { animated: true } }).gif({ delay, dither: 0, interFrameMaxError: 4 }).toFile(FILE);
  console.log(FILE);
} finally {
  await browser.close();
  host.stop();
}
