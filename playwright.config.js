import { defineConfig } from "@playwright/test";
import { launchOptions } from "./playwright/chromium.js";

export default defineConfig({
  testDir: "playwright",
  forbidOnly: true,
  // A page's search takes all the cores that it can get. `cargo xtask test` runs the tests that bear it two at a time.
  workers: 1,
  reporter: "list",
  // Generous, since they guard against a hang and are not tests of speed.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  // A click waits for its target to stand still, and each frame is drawn on the CPU. A test that needs motion turns it on.
  use: { launchOptions, contextOptions: { reducedMotion: "reduce" } },
});
