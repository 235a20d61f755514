// Gets the page isolated by way of the service worker, which takes one reload on a first visit.

const RELOADED_AT = "reversi-zero.reloaded-at.v1";
/** Where a reload does not help, this keeps it from repeating. A flag would have to be cleared, and could loop. */
const RELOAD_GAP_MS = 30_000;

async function isolate() {
  // A page that already came through the service worker has nothing to gain.
  if (crossOriginIsolated || navigator.serviceWorker.controller) return;
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;

  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < RELOAD_GAP_MS) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  // The address holds every move so far. One made from here on would be lost.
  document.body.inert = true;
  location.reload();
}

isolate().catch((cause) => console.info("The search will use one thread, for want of isolation:", cause));
