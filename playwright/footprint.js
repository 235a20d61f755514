// Plays 50 games on the site in dist/, and prints the memory that the page takes and its longest task. Linux only.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { Host } from "./host.js";
import { Visitor, withoutPauses } from "./visitor.js";

/** In the page: plays a new game of first legal moves, and returns the longest task in it of 50 ms or more. */
async function playGame() {
  let longest = 0;
  const observer = new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  });
  observer.observe({ type: "longtask" });
  do {
    /** @type {HTMLElement | null} */ (document.querySelector("[data-legal]"))?.click();
    await new Promise((resume) => setTimeout(resume, 5));
  } while (!document.querySelector('[data-status="over"]'));
  observer.disconnect();
  return longest;
}

const host = new Host();
await host.start();
const browser = await chromium.launch(launchOptions);
try {
  const [page, system] = [await browser.newPage(), await browser.newBrowserCDPSession()];
  const visitor = new Visitor(page, host.url, true);
  await page.addInitScript(withoutPauses);
  await visitor.open("#level=6&seed=1");
  await visitor.toggle("Heat map");
  await visitor.toggle("Win bar");
  for (let game = 1; game <= 50; game++) {
    const think = game === 5 || game === 50 ? "max" : "club";
    await visitor.think.selectOption(think);
    const longest = await page.evaluate(playGame);
    if (think === "max") {
      await page.requestGC();
      const { processInfo } = await system.send("SystemInfo.getProcessInfo");
      // A renderer's private memory, with its workers' and their WebAssembly. The page's renderer is the largest.
      const sizes = processInfo
        .filter(({ type }) => type === "renderer")
        .map(({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/RssAnon:\s*(\d+)/)?.[1]));
      console.log(`Game ${game}, at Max: ${Math.round(Math.max(...sizes) / 1024)} MB, longest task ${longest || "under 50"} ms`);
    }
    await visitor.press("Play again");
  }
} finally {
  await browser.close();
  host.stop();
}
