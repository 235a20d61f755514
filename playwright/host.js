// Hosts dist/ as GitHub Pages would: under a sub-path, and with no special headers.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** @typedef {(response: import("node:http").ServerResponse) => void} Fault */

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const SUB_PATH = "/someone/reversi-zero/";

export class Host {
  /** The address of the front page. */
  url = "";
  /**
   * The files asked for so far, relative to the front page.
   * @type {string[]}
   */
  requests = [];
  /**
   * What to do instead of sending a file, by the end of its name.
   * @type {Map<string, Fault>}
   */
  faults = new Map();

  #files = sirv(DIST, { dev: true });
  #server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const file = request.url.slice(SUB_PATH.length);
    this.requests.push(file);
    const fault = [...this.faults].find(([ending]) => file.endsWith(ending));
    if (fault) return fault[1](response);
    request.url = `/${file}`;
    this.#files(request, response);
  });

  /**
   * Hosts another folder from now on.
   * @param {string} folder
   */
  deploy(folder) {
    this.#files = sirv(folder, { dev: true });
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${SUB_PATH}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
