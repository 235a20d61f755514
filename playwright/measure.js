// Opens bench/ at the address given, and prints its report.

import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";

const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  await page.goto(process.argv[2]);
  const report = page.locator("#bench-json:not(:empty)");
  const problem = page.locator('[data-tone="problem"] p');
  await report.or(problem).waitFor({ timeout: 300_000 });
  if (await problem.count()) {
    console.error(await problem.textContent());
    process.exitCode = 1;
  } else {
    console.log(await report.textContent());
  }
} finally {
  await browser.close();
}
