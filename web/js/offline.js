// Caches this build for playing offline. `service-worker.js` and `page/browser/download.rs` read the same cache.

const CACHE = "reversi-zero";
/** The folder of this script, whose name changes with any file of the site. */
const BUILD = String(import.meta.url.split("/").at(-2));
/** The entry that names the latest build to be cached whole. */
const LATEST = "latest-build";

/** @param {string} path */
const address = (path) => new URL(path, document.baseURI).href;

/**
 * Data has the same name in every build, so it is cached under the build's too.
 * @param {string} path
 */
const key = (path) => (/^[^/]+\.(json|txt)$/.test(path) ? `${path}?${BUILD}` : path);

/** Resolves once this build is cached. A first visit spends nothing on that until a move is made. */
export async function keepForOffline() {
  const played = new Promise((resume) => document.addEventListener("played", resume, { once: true }));
  const cache = await caches.open(CACHE);
  const previous = await (await cache.match(LATEST))?.text();
  if (previous === BUILD) return;
  // A page that names a model is not the one whose checksum is listed.
  if (document.querySelector('meta[name="model"]:not([content=""])')) return;
  if (!previous) await played;

  /** @type {Record<string, string>} */
  const files = await (await fetch(`${BUILD}/files.json`)).json();
  // A file from another build fails its checksum, and then nothing is changed.
  const fetched = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => ({
      path,
      response: await fetch(path, { integrity, cache: path.startsWith(BUILD) ? "default" : "no-cache" }),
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
