// bench/, whose figures are checked for their form and never for their size.

import { expect, inEveryGame, test } from "./visitor.js";

inEveryGame((game) => {
  test("bench/ reports every figure, copies them, and links back to the game", { tag: "@alone" }, async ({ visitor, page, context }) => {
    await visitor.open("bench/");
    const report = JSON.parse(await page.locator("#bench-json:not(:empty)").textContent());

    const counts = Array.from({ length: await visitor.threadsOnOffer() }, (_, index) => index + 1);
    expect(report.isolated).toBe(true);
    expect(report.threads.map((speed) => speed.threads)).toEqual(counts);
    for (const speed of report.threads) {
      expect(speed.sims_per_second).toBeGreaterThan(0);
      await expect(page.getByRole("row", { name: `Search, ${speed.threads} thread` })).toContainText(speed.sims_per_second.toLocaleString("en"));
    }

    expect([report.simd, report.move_ms.map(([think]) => think)]).toEqual([true, ["casual", "club", "strong", "max"]]);
    expect(report.solver_nodes_per_second > 0).toBe(game.hasSolver);

    await visitor.press("Also time tract");
    await page.getByRole("row", { name: "On tract" }).waitFor();
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await visitor.press("Copy");
    await expect(visitor.message).toHaveText("Copied.");
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).tract_sims_per_second).toBeGreaterThan(0);

    await page.getByRole("link", { name: "Back to the game" }).click();
    await expect(visitor.board).toHaveAttribute("data-status", "yours");
  });
});
