// A whole game in WebKitGTK, which is the nearest thing to Safari that Linux has, by way of its WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { Host } from "./host.js";
import { onPath } from "./programs.js";
import { withoutPauses } from "./visitor.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("a game is played in WebKit on threads, and Back closes a panel", async () => {
  test.skip(!onPath("WebKitWebDriver") || !onPath("xvfb-run"), "WebKitWebDriver or Xvfb is not installed");
  const [host, port] = [new Host(), await freePort()];
  await host.start();
  // Safari shares memory with any isolated page, and WebKitGTK only when told to.
  const env = { ...process.env, JSC_useSharedArrayBuffer: "1" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const post = async (path, body = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect.poll(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, () => false)).toBe(true);
    const session = `session/${(await post("session", { capabilities: {} })).sessionId}`;
    // The first visit's reload may cut a script short.
    const run = (code) => post(`${session}/execute/sync`, { script: `return (${code})()`, args: [] }).catch(String);
    const board = () => run(() => ({ ...document.querySelector("[data-status]")?.dataset, isolated: crossOriginIsolated }));

    await post(`${session}/url`, { url: `${host.url}icon.svg` });
    await run(withoutPauses);
    await post(`${session}/url`, { url: `${host.url}#level=6&think=strong&seed=1` });
    for (;;) {
      await expect.poll(board).toMatchObject({ status: expect.stringMatching(/yours|over/), isolated: true });
      if ((await board()).status === "over") break;
      await run(() => document.querySelector("[data-legal]").click());
    }
    expect(await run(() => document.querySelector("main .message p").textContent)).toMatch(/^White wins/);
    expect(Number((await board()).threads)).toBeGreaterThanOrEqual(2);

    const isOpen = () => run(() => document.querySelector("dialog").open);
    await run(() => document.querySelector("header .tool").click());
    await expect.poll(isOpen).toBe(true);
    await run(() => history.back());
    await expect.poll(isOpen).toBe(false);
    expect((await board()).status).toBe("over");
  } finally {
    process.kill(-driver.pid);
    host.stop();
  }
});
