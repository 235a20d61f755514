// Serves what the page has cached when there is no network, and adds the headers that allow threads.
//
// It holds no list of files, so it is the same for every build. `offline.js` fills the cache.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "reversi-zero";
/** A build's code is in a folder named after the build, so a cached copy is never out of date. */
const CODE = /\/app-[0-9a-f]{16}\//;
/** A network that takes longer for a page counts as none, if the page is cached. */
const PATIENCE_MS = 4000;

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", (event) => event.waitUntil(scope.clients.claim()));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (CODE.test(request.url)) {
    event.respondWith(cacheFirst(event).then(isolated));
  } else if (request.destination !== "") {
    // The rest are the page's own fetches of data and models, which it looks up by version.
    event.respondWith(networkFirst(request).then(isolated));
  }
});

/** @param {string} address */
function cached(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {FetchEvent} event */
async function cacheFirst(event) {
  const { request } = event;
  const kept = await cached(request.url);
  if (kept) return kept;
  const response = await fetch(request);
  // tract and the languages are not fetched ahead, so each is kept once it has been used. A web page in its place is not.
  if (response.ok && /\/(tract|languages)\//.test(request.url) && !response.headers.get("Content-Type")?.includes("html")) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request.url, copy)));
  }
  return response;
}

/** @param {Request} request */
async function networkFirst(request) {
  // A page that the browser has kept could name a build that the server no longer has.
  const fetched = fetch(request, { cache: "no-cache" });
  const answer = fetched.catch(() => undefined);
  const kept = await cached(request.url.replace(/(index\.html)?([?#].*)?$/, ""));
  if (!kept) return fetched;
  /** @type {Response | undefined} */
  const response = await Promise.race([answer, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  return response && response.status < 500 ? response : kept;
}

/** @param {Response} response */
function isolated(response) {
  // A redirect is opaque, and can only be handed on as it is.
  if (response.status === 0) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, statusText: response.statusText, headers });
}
