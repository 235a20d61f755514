// The tests' fixtures: a host for the site, and someone who visits it.

import { test as base, expect } from "@playwright/test";
import { Host } from "./host.js";

export { expect };

/** The most threads that the worker takes. */
const MAX_THREADS = 4;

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

  /** The squares that the person may play. */
  legal() {
    return this.page.locator("[data-legal]").evaluateAll((squares) => squares.map((each) => each.dataset.square));
  }

  /** The moves that the address bar holds. */
  async moves() {
    const fragment = await this.page.evaluate(() => location.hash.slice(1));
    return new URLSearchParams(fragment).get("moves") ?? "";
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

  /** Plays a square, and waits until its disc is there. */
  async play(/** @type {string} */ name) {
    await this.square(name).click();
    await expect(this.square(name)).not.toHaveAttribute("data-disc", "none");
  }

  /** Plays the first legal square each time, until the game is over. */
  async playOut() {
    while ((await this.turn()) === "yours") await this.play(String((await this.legal())[0]));
  }

  /** The threads that the search should use on this machine when it can. */
  async threadsOnOffer() {
    return Math.min(await this.page.evaluate(() => navigator.hardwareConcurrency), MAX_THREADS);
  }
}

/** For a page to run first: a visitor who has no settings yet turns off the pause before a reply. */
export function withoutPauses() {
  const key = "reversi-zero.settings";
  if (location.protocol === "http:" && !localStorage.getItem(key)) {
    localStorage.setItem(key, '{"version":1,"value":{"pause":false}}');
  }
}

/** @type {ReturnType<typeof base.extend<{ host: Host, visitor: Visitor }>>} */
export const test = base.extend({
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
  visitor: async ({ page, host, serviceWorkers }, use) => {
    await page.addInitScript(withoutPauses);
    await use(new Visitor(page, host.url, serviceWorkers === "allow"));
  },
});
