// Starts the page's module, or says why the game cannot start.

import { needsReload } from "./isolate.js";

const message = /** @type {HTMLElement} */ (document.getElementById("start-up"));

/** A module with one function, which returns a 128-bit vector. */
const SIMD_PROBE = new Uint8Array([
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // header
  ...[1, 5, 1, 0x60, 0, 1, 0x7b], // type: () -> v128
  ...[3, 2, 1, 0], // function
  ...[10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b], // code: i8x16.splat(0)
]);

/** @returns {Promise<unknown>} */
function loadStyle() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("style.css", import.meta.url) });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

async function start() {
  if (await needsReload()) return location.reload();
  // These are fetched only now, or a first visit would fetch them twice.
  const [page, { listenForSounds }, { guardTaps }, { keepForOffline }] = await Promise.all([
    import(new URL("page.js", import.meta.url).href),
    import("./sound.js"),
    import("./taps.js"),
    import("./offline.js"),
    loadStyle(),
  ]);
  listenForSounds();
  guardTaps();
  keepForOffline();
  document.addEventListener("click", async ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.picture) (await import("./picture.js")).savePicture(target);
  });
  await page.default();
}

if (globalThis.WebAssembly?.validate(SIMD_PROBE)) {
  start().catch((cause) => {
    console.error(cause);
    message.textContent = "The game could not be loaded. Please reload the page.";
  });
} else {
  message.textContent = "This browser lacks WebAssembly SIMD, which the game needs. Please update it, or try another.";
}
