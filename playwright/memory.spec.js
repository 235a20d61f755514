// The ceiling on the memory that the page takes. offline.spec.js has those on what it downloads.

import { expect, inEveryGame, test } from "./visitor.js";

const MB = 2 ** 20;
/** Their share of the 200 MB that footprint.js may find. The browser and its workers take up to 120 MB. */
const CEILING = 80 * MB;

/** In the page or a worker: the size of a running module's memory. Starting a module again only returns its exports. */
async function memoryOf(bindings) {
  const { default: start } = await import(bindings);
  return (await start()).memory.buffer.byteLength;
}

inEveryGame(() => {
  test("level 6 at Max, with the heat map and the win bar, stays within its WebAssembly memory", async ({ visitor, page }) => {
    await visitor.open("#level=6&think=max&seed=1");
    await visitor.toggle("Heat map");
    await visitor.toggle("Win bar");
    await visitor.move();

    const build = await page.locator('meta[name="build"]').getAttribute("content");
    const sizes = [await page.evaluate(memoryOf, `${visitor.site}${build}/page.js`)];
    // The other workers are a pool's threads, which share their engine's memory.
    for (const engine of page.workers().filter((worker) => worker.url().endsWith("/start-worker.js"))) {
      const hasThreads = await engine.evaluate(() => self.name === "threads" && navigator.hardwareConcurrency > 1);
      sizes.push(await engine.evaluate(memoryOf, new URL(hasThreads ? "threads/worker.js" : "worker.js", engine.url()).href));
    }
    console.log(`WebAssembly memories, in MB: ${sizes.map((size) => (size / MB).toFixed(1)).join(", ")}`);
    expect(sizes.length).toBeGreaterThan(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(CEILING);
  });
});
