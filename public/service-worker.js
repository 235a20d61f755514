// Adds the headers that isolate the page, and so allow threads, on hosts that cannot send them.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

scope.addEventListener("install", () => scope.skipWaiting());

scope.addEventListener("fetch", (event) => {
  // Only pages and workers need the headers. The browser fetches the rest faster without us.
  if (event.request.mode === "navigate" || event.request.destination === "worker") {
    event.respondWith(fetch(event.request).then(isolated));
  }
});

/** @param {Response} response */
function isolated(response) {
  // A redirect is opaque, and can only be handed on as it is.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}
