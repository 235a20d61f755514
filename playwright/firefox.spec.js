// A whole game in the Firefox on PATH, which Playwright's own protocol cannot drive.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Host } from "./host.js";
import { onPath } from "./programs.js";
import { withoutPauses } from "./visitor.js";

const executablePath = onPath("firefox-esr", "firefox");

test("a whole game is played in Firefox, on threads", async () => {
  test.skip(!executablePath, "Firefox is not installed");
  const host = new Host();
  await host.start();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    await page.evaluateOnNewDocument(withoutPauses);
    // The first visit's reload may cut this navigation short.
    await page.goto(`${host.url}#level=6&think=strong&seed=1`).catch(() => {});
    const board = (name) => page.$eval("[data-status]", (it, name) => it.dataset[name], name).catch(() => "loading");
    for (;;) {
      await expect.poll(() => board("status")).toMatch(/yours|over/);
      if ((await board("status")) === "over") break;
      await page.click("[data-legal]");
    }
    expect(await page.$eval("main .message p", (it) => it.textContent)).toMatch(/^White wins/);
    expect(Number(await board("threads"))).toBeGreaterThanOrEqual(2);
  } finally {
    await browser.close();
    host.stop();
  }
});
