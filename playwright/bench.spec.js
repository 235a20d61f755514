// bench/, whose figures are checked for their form and never for their size.

import { expect, test } from "./visitor.js";

test("bench/ reports a speed for each number of threads, and links back to the game", async ({ visitor, page }) => {
  await visitor.open("bench/");
  const report = JSON.parse(await page.locator("#bench-json:not(:empty)").textContent());

  const counts = Array.from({ length: await visitor.threadsOnOffer() }, (_, index) => index + 1);
  expect(report.isolated).toBe(true);
  expect(report.threads.map((speed) => speed.threads)).toEqual(counts);
  for (const speed of report.threads) {
    expect(speed.sims_per_second).toBeGreaterThan(0);
    await expect(page.getByRole("row").nth(speed.threads)).toContainText(speed.sims_per_second.toLocaleString("en"));
  }

  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(visitor.board).toHaveAttribute("data-status", "yours");
});
