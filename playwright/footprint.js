// Plays each game on the site in dist/ 50 times, or as often as the argument says, and prints the memory that the page takes and its longest task. Linux only.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { GAMES } from "./games.js";
import { Host } from "./host.js";
import { Visitor, withoutPauses } from "./visitor.js";

/** In the page: plays a new game of first legal moves, with passes after 30 where it has them, and returns the longest task in it of 50 ms or more. */
async function playGame() {
  let longest = 0;
  const observer = new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  });
  observer.observe({ type: "longtask" });
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  let moves = 0;
  do {
    const [legal, pass] = [find("[data-legal]"), find('main [data-action="pass"]')];
    moves += Number(Boolean(legal));
    (find('[data-action="promote-q"]') ?? (pass && (moves > 30 || !legal) ? pass : legal))?.click();
    await new Promise((resume) => setTimeout(resume, 5));
  } while (!find('[data-status="over"]'));
  observer.disconnect();
  return longest;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} site
 * @param {string} title
 */
async function measure(browser, site, title) {
  const [page, system, games] = [await browser.newPage(), await browser.newBrowserCDPSession(), Number(process.argv[2] ?? 50)];
  const visitor = new Visitor(page, site, true);
  await page.addInitScript(withoutPauses);
  await visitor.open("#level=6&seed=1");
  await visitor.toggle("Heat map");
  await visitor.toggle("Win bar");
  for (let game = 1; game <= games; game++) {
    const think = game === 5 || game === games ? "max" : "club";
    await visitor.think.selectOption(think);
    const longest = await page.evaluate(playGame);
    if (think === "max") {
      await page.requestGC();
      const { processInfo } = await system.send("SystemInfo.getProcessInfo");
      // A renderer's private memory, with its workers' and their WebAssembly. The page's renderer is the largest.
      const sizes = processInfo
        .filter(({ type }) => type === "renderer")
        .map(({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)?.[1]));
      console.log(`${title}, game ${game}, at Max: ${Math.round(Math.max(...sizes) / 1024)} MB, longest task ${longest || "under 50"} ms`);
    }
    await visitor.press("Play again");
  }
}

const host = new Host();
await host.start();
for (const { title, path } of GAMES) {
  const browser = await chromium.launch(launchOptions);
  await measure(browser, host.url + path, title).finally(() => browser.close());
}
host.stop();
