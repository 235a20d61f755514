// Gets the page isolated by way of the service worker, which takes one reload on a first visit.

/** Each game has a service worker of its own, and so may need its own reload. */
const RELOADED_AT = `reversi-zero.reloaded-at.v1 ${document.baseURI}`;
/** Where a reload does not help, this keeps it from repeating. A flag would have to be cleared, and could loop. */
const RELOAD_GAP_MS = 30_000;
/** A service worker that takes longer to start serves the next visit. */
const PATIENCE_MS = 4000;

/**
 * Whether a reload would isolate the page. It is asked before the game is fetched, so the reload loses nothing.
 * @returns {Promise<boolean>}
 */
export async function needsReload() {
  try {
    const ready = navigator.serviceWorker.register("service-worker.js").then(
      (registration) => registration && navigator.serviceWorker.ready,
      (cause) => console.info("There is no service worker, for threads and for playing offline:", cause),
    );
    // A page that already came through the service worker has nothing to gain.
    if (crossOriginIsolated || navigator.serviceWorker.controller) return false;
    if (!(await Promise.race([ready, new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]))) return false;

    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_GAP_MS) return false;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    return true;
  } catch (cause) {
    console.info("The search will use one thread, for want of isolation:", cause);
    return false;
  }
}
