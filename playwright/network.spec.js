// Whole games against the network, with threads and without.

import { expect, test } from "./visitor.js";

/** What the page should say of a game that ends with these discs. */
function result([own, other], opponent) {
  if (own === other) return `A draw, ${own}–${own}`;
  return own > other ? `You win ${64 - other}–${other}` : `${opponent} wins ${64 - own}–${own}`;
}

test("a first visit gets isolated, and plays a whole game on at least two threads", async ({ visitor, page, host }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const headers = (await page.request.get(host.url)).headers();
  expect(Object.keys(headers).filter((name) => name.startsWith("cross-origin"))).toEqual([]);

  await visitor.open("#level=6&think=strong&side=black");
  await visitor.playOut();

  const threads = await visitor.threadsOnOffer();
  expect(threads).toBeGreaterThanOrEqual(2);
  await expect(visitor.board).toHaveAttribute("data-threads", String(threads));
  await expect(visitor.message).toContainText(result(await visitor.discs(), "White"));
  await visitor.cached();
  const pages = host.requests.filter((file) => file === "");
  expect(pages.length, "the check above, one visit, one reload and the offline copy").toBe(4);
  expect(errors).toEqual([]);
});

test("fifty quick undos and new games during a search leave no late move", async ({ visitor, page }) => {
  await visitor.open("#level=6&think=max&moves=f5");
  await visitor.turn();
  await visitor.newGame.click();
  // From within the page, so that each comes long before the search could end.
  await page.evaluate(async () => {
    const tool = (name) => [...document.querySelectorAll(".tool")].find((it) => it.textContent === name);
    for (let round = 0; round < 100; round++) {
      for (const target of [document.querySelector('[data-square="f5"]'), tool(round % 2 ? "Undo" : "New game")]) {
        target.click();
        await new Promise((resume) => setTimeout(resume));
      }
    }
  });
  expect(await visitor.discs()).toEqual([2, 2]);
  await visitor.play("d3");
  await visitor.turn();
  expect(await visitor.moves()).toMatch(/^d3(c3|e3|c5)$/);
});

test("a worker that dies without a word is replaced, and the game goes on", async ({ visitor, page }) => {
  await visitor.open("#level=4&moves=f5");
  await visitor.turn();
  await page.workers().find((worker) => worker.url().endsWith("start-worker.js")).evaluate(() => self.close());
  await visitor.play((await visitor.legal())[0]);
  await visitor.turn();
  expect(await visitor.moves()).toHaveLength(8);
});

test("a threaded worker that crashes is replaced by the one-thread build", async ({ visitor, page }) => {
  await visitor.open("#level=4&think=strong&moves=f5");
  await expect(visitor.board).toHaveAttribute("data-threads", String(await visitor.threadsOnOffer()));
  const worker = page.workers().find((worker) => worker.url().endsWith("start-worker.js"));
  const closed = new Promise((resume) => worker.once("close", resume));
  await worker.evaluate(() => setTimeout(() => reportError(new WebAssembly.RuntimeError("out of bounds memory access"))));
  await closed;
  await visitor.move();
  await expect(visitor.board).toHaveAttribute("data-threads", "1");
});

test("a threaded worker that cannot start gives way to the other", async ({ visitor, host }) => {
  host.faults.set("threads/worker_bg.wasm", (response) => response.writeHead(404).end());
  await visitor.open("#level=6&think=strong&side=white");
  await visitor.turn();
  await expect(visitor.board).toHaveAttribute("data-threads", "1");
});

test.describe("with service workers blocked", () => {
  test.use({ serviceWorkers: "block" });

  test("a whole game is played on one thread", async ({ visitor, page }) => {
    await visitor.open("#level=6&think=strong&side=white");
    await visitor.playOut();

    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await expect(visitor.board).toHaveAttribute("data-threads", "1");
    await expect(visitor.message).toContainText(result((await visitor.discs()).reverse(), "Black"));
  });
});
