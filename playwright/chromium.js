// How the tests and the benchmark start the browser.

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  // Set by `cargo xtask`. Without it, Playwright uses its own download.
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
};
