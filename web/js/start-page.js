// Says why the game cannot start, in the cases where the page's own module cannot.

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const message = /** @type {HTMLElement} */ (document.getElementById("start-up"));

/** A module with one function, which returns a 128-bit vector. */
const SIMD_PROBE = new Uint8Array([
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // header
  ...[1, 5, 1, 0x60, 0, 1, 0x7b], // type: () -> v128
  ...[3, 2, 1, 0], // function
  ...[10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b], // code: i8x16.splat(0)
]);

if (globalThis.WebAssembly?.validate(SIMD_PROBE)) {
  // The message shows only until the board does. A script that fails to load tells only those who capture.
  addEventListener("error", () => (message.textContent = "The game could not be loaded. Please reload the page."), true);
} else {
  app.hidden = true;
  message.textContent = "This browser lacks WebAssembly SIMD, which the game needs. Please update it, or try another.";
}
