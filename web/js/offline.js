// Caches this build for playing offline. `service-worker.js` and `page/browser/cache.rs` read the same cache.

const CACHE = "reversi-zero";
/** The folder of this script, whose name changes with any file of the site. */
const BUILD = String(import.meta.url.split("/").at(-2));
/** The entry that names the latest build to be cached whole. */
const LATEST = "latest-build";
const FIRST_WAIT_MS = 2000;
/** A try that takes longer has stalled. */
const PATIENCE_MS = 120_000;

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/**
 * Data has the same name in every build, so it is cached under the build's too.
 * @param {string} path
 */
const key = (path) => (/^[^/]+\.(json|txt)$/.test(path) ? `${path}?${BUILD}` : path);

/**
 * @param {EventTarget} target
 * @param {string} name
 */
const next = (target, name) => new Promise((resume) => target.addEventListener(name, resume, { once: true }));

/** Caches this build. After a failure it waits, ever longer, for a move to try again, or for the network's return. */
export async function keepForOffline() {
  if (!globalThis.caches) return;
  const played = next(document, "played");
  for (let wait = FIRST_WAIT_MS; ; wait *= 2) {
    try {
      await keepBuild(played);
      return document.dispatchEvent(new Event("cached"));
    } catch (cause) {
      console.info("The game is not kept for playing offline:", cause);
    }
    const rested = new Promise((resume) => setTimeout(resume, wait));
    await Promise.race([next(window, "online"), Promise.all([rested, next(document, "played")])]);
  }
}

/** @param {Promise<unknown>} played A first visit spends nothing on this until a move is made. */
async function keepBuild(played) {
  const cache = await caches.open(CACHE);
  const previous = await (await cache.match(LATEST))?.text();
  if (previous === BUILD) return;
  // A page that names a model is not the one whose checksum is listed.
  if (document.querySelector('meta[name="model"]:not([content=""])')) return;
  if (!previous) await played;

  const signal = AbortSignal.timeout(PATIENCE_MS);
  /** @type {Record<string, string>} */
  const files = await (await fetch(`${BUILD}/files.json`, { signal })).json();
  // A file from another build fails its checksum, and then nothing is changed.
  const fetched = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => ({
      path,
      response: await fetch(path, { signal, integrity, cache: path.startsWith(BUILD) ? "default" : "no-cache" }),
    })),
  );
  // The pages go in last, since they are what makes a build the one that opens offline.
  fetched.sort((a, b) => Number(a.path.endsWith("/")) - Number(b.path.endsWith("/")));
  for (const { path, response } of fetched) await cache.put(key(path), response);
  await cache.put(LATEST, new Response(BUILD));

  // Another tab may still be running the previous build. Other sites on this origin are left alone.
  for (const { url } of await cache.keys()) {
    const build = url.startsWith(address("./")) && url.slice(address("./").length).match(/^(?:[^/]+\?)?(app-\w{16})/)?.[1];
    if (build && build !== BUILD && build !== previous) await cache.delete(url);
  }
}
