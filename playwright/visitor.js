// The tests' fixtures: a host for the site, and someone who visits it.

import { test as base, expect } from "@playwright/test";
import { GAMES } from "./games.js";
import { Host } from "./host.js";

export { expect };

/** The most threads that the worker takes. */
const MAX_THREADS = 4;

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export class Visitor {
  /**
   * @param {import("@playwright/test").Page} page
   * @param {string} site
   * @param {boolean} getsIsolated
   */
  constructor(page, site, getsIsolated) {
    this.page = page;
    this.site = site;
    this.getsIsolated = getsIsolated;
    this.board = page.locator("[data-status]");
    this.message = page.locator("main .message p");
    this.messages = page.locator("main .message");
    this.panel = page.getByRole("dialog");
    this.level = page.getByRole("combobox", { name: "Level" });
    this.think = page.getByRole("combobox", { name: "Thinking time" });
    this.retry = page.getByRole("button", { name: "Retry" });
    this.newGame = page.getByRole("button", { name: "New game" });
  }

  /** Opens an address below the site's, and sits out the first visit's reload. */
  async open(address = "") {
    await this.page.goto(this.site + address, { waitUntil: "commit" });
    if (this.getsIsolated) await this.page.waitForFunction(() => crossOriginIsolated);
    await this.message.waitFor();
  }

  /** @param {string} name */
  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** @param {string} name */
  option(name) {
    return this.page.getByRole("radio", { name });
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /**
   * Presses these buttons in turn.
   * @param {string[]} names
   */
  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** @param {string} name */
  async show(name) {
    await this.page.getByRole("navigation").getByRole("button", { name }).click();
  }

  /**
   * Flips a switch in the menu.
   * @param {string} name
   */
  async toggle(name) {
    await this.press("Menu");
    await this.page.getByRole("switch", { name }).click();
    await this.press("Close");
  }

  /** Waits until the review has looked closely at the whole line. */
  async analysed() {
    await this.page.locator('[data-progress="100"]').waitFor({ timeout: 180_000 });
  }

  /** Waits until the build that is open has been cached for playing offline. */
  async cached() {
    const latest = () => this.page.evaluate(async () => (await caches.match("latest-build"))?.text());
    await expect.poll(latest).toBe(await this.page.locator('meta[name="build"]').getAttribute("content"));
  }

  /**
   * The squares that match a selector, in alphabetical order.
   * @param {string} selector
   */
  marked(selector) {
    return this.page.locator(selector).evaluateAll((squares) => squares.map((each) => each.dataset.square).sort());
  }

  /** The start of each element whose contents are wider than it is. */
  overflowing() {
    return this.page.locator("html, body :not(svg *, .board *, .unseen, .bare span, .name, input)").evaluateAll((all) =>
      all.filter((it) => it.clientWidth && it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 70)),
    );
  }

  /** The squares that the person may play. */
  legal() {
    return this.page.locator("[data-legal]").evaluateAll((squares) => squares.map((each) => each.dataset.square));
  }

  /** The moves that the address bar holds. */
  async moves() {
    const fragment = await this.page.evaluate(() => location.hash.slice(1));
    return new URLSearchParams(fragment).get("moves") ?? "";
  }

  /** Waits for other moves than these. A busy Yew draws them a timer's tick after the address has them. */
  async movedOn(/** @type {string} */ before) {
    await expect.poll(() => this.moves(), { intervals: [10] }).not.toBe(before);
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }

  /** How many pieces are on the board. */
  pieces() {
    return this.page.locator('[data-disc="black"], [data-disc="white"]').count();
  }

  /** Black's discs on the board and White's, once the score has been seen to agree. */
  async discs() {
    const count = async (/** @type {string} */ colour) => {
      const discs = await this.page.locator(`[data-disc="${colour}"]`).count();
      await expect(this.page.locator(`[data-count="${colour}"]`)).toHaveText(String(discs));
      return discs;
    };
    return [await count("black"), await count("white")];
  }

  /** Waits for the opponent, and returns `yours` or `over`. */
  async turn() {
    return this.page.locator('[data-status="yours"], [data-status="over"]').getAttribute("data-status");
  }

  /**
   * Ends a move of chess whose piece is chosen: on `target`, or else on the first square that it can reach.
   * @param {(control: import("@playwright/test").Locator) => Promise<void>} choose
   * @param {string} [target]
   */
  async land(choose, target) {
    const [chosen, queen] = [this.page.locator(".chosen"), this.page.locator('[data-action="promote-q"]')];
    const piece = await chosen.getAttribute("data-piece");
    const name = target || String((await this.legal())[0]);
    await choose(this.square(name));
    if (piece?.toLowerCase() === "p" && /[18]/.test(name)) await choose(queen);
    await expect(chosen).toHaveCount(0);
  }

  /** Plays a square and waits until its disc is there, or passes. In chess it is a piece's square, and perhaps its target. */
  async play(/** @type {string} */ name) {
    if (name === "pass") return this.pass((button) => button.click());
    const hasPieces = await this.page.locator("[data-piece]").count();
    await this.square(hasPieces ? name.slice(0, 2) : name).click();
    if (hasPieces) return this.land((control) => control.click(), name.slice(2, 4));
    await expect(this.square(name)).not.toHaveAttribute("data-disc", "none");
  }

  /**
   * Passes, whatever stones are left standing.
   * @param {(button: import("@playwright/test").Locator) => Promise<void>} press
   */
  async pass(press) {
    const [before, button] = [await this.moves(), this.page.locator('main [data-action="pass"]')];
    const isDoubted = async () => Boolean((await button.textContent())?.includes("anyway"));
    await press(button);
    await expect.poll(async () => (await isDoubted()) || (await this.moves()) !== before, { intervals: [10] }).toBe(true);
    if (await isDoubted()) await press(button);
    await this.movedOn(before);
  }

  /** Makes the first legal move, or with `-1` the last, and waits for the reply. */
  async move(index = 0) {
    await this.turn();
    await this.play(String((await this.legal()).at(index)));
    await this.turn();
  }

  /** Plays the first legal square each time, until the game is over. */
  async playOut() {
    while ((await this.turn()) === "yours") await this.play(String((await this.legal())[0]));
  }

  /** The games won, drawn and lost against each level, and the text of each stored game, the latest first. */
  async record() {
    await this.press("Menu", "My games");
    const rows = await this.panel.locator("tbody tr").all();
    const tallies = await Promise.all(rows.map(async (row) => (await row.getByRole("cell").allTextContents()).map(Number)));
    const games = await this.panel.locator(".card").allTextContents();
    await this.press("Close");
    return { tallies, counted: tallies.flat().reduce((sum, count) => sum + count), games };
  }

  /** Exports a backup, and returns its path. */
  async export() {
    const download = this.page.waitForEvent("download");
    await this.press("Menu", "My games", "Export", "Close");
    return (await download).path();
  }

  /**
   * Imports a backup, and returns what the page says of that.
   * @param {string} path
   */
  async import(path) {
    await this.press("Menu", "My games");
    await this.page.getByLabel("Import").setInputFiles(path);
    const said = await this.panel.locator(".message", { hasText: /Imported|stored/ }).textContent();
    await this.press("Close");
    return said;
  }

  /**
   * Taps twice in one place, as a thumb that bounces does.
   * @param {import("@playwright/test").Locator} control
   */
  async tapTwice(control) {
    await control.tap({ trial: true });
    const { x, y, width, height } = /** @type {DOMRect} */ (await control.boundingBox());
    // The taps carry their own times, so that a busy machine cannot part them.
    const [session, now] = [await this.page.context().newCDPSession(this.page), Date.now() / 1000];
    for (const timestamp of [now, now + 0.15]) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** Leaves no room in the storage. */
  async fillStorage() {
    await this.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`${size}`, "x".repeat(size));
        } catch {
          // The next is smaller.
        }
      }
    });
  }

  /** The same person in another tab. */
  async inAnotherTab(address = "") {
    const other = new Visitor(await this.page.context().newPage(), this.site, this.getsIsolated);
    await other.open(address);
    return other;
  }

  /** The threads that the search should use on this machine when it can. */
  async threadsOnOffer() {
    return Math.min(await this.page.evaluate(() => navigator.hardwareConcurrency), MAX_THREADS);
  }
}

/** For a page to run first: a visitor who has no settings yet turns off the pause before a reply. */
export function withoutPauses() {
  const game = location.pathname.match(/reversi-zero\/(?!bench)([^/]+)\//)?.[1];
  const key = `reversi-zero${game ? `-${game}` : ""}.settings`;
  if (location.protocol === "http:" && !localStorage.getItem(key)) {
    localStorage.setItem(key, '{"version":1,"value":{"pause":false}}');
  }
}

/** @type {ReturnType<typeof base.extend<{ game: import("./games.js").Game, host: Host, visitor: Visitor }>>} */
export const test = base.extend({
  game: [GAMES[0], { option: true }],
  // Every test also checks that no request leaves the site.
  host: async ({ context }, use) => {
    const host = new Host();
    await host.start();
    /** @type {string[]} */
    const addresses = [];
    context.on("request", (request) => addresses.push(request.url()));
    await use(host);
    host.stop();
    const own = [host.url, `blob:${new URL(host.url).origin}/`];
    expect(addresses).not.toEqual([]);
    expect(addresses.filter((address) => !own.some((start) => address.startsWith(start)))).toEqual([]);
  },
  visitor: async ({ page, game, host, serviceWorkers }, use) => {
    await page.addInitScript(withoutPauses);
    await use(new Visitor(page, host.url + game.path, serviceWorkers === "allow"));
  },
});

/**
 * Declares tests once for each game.
 * @param {(game: import("./games.js").Game) => void} declare
 */
export function inEveryGame(declare) {
  for (const game of GAMES) {
    test.describe(game.title, () => {
      test.use({ game });
      declare(game);
    });
  }
}
