// An engine worker: starts the build that its name asks for, and drives it one slice of work at a time.

/**
 * The export of web/src/any/worker/bindings.rs.
 * @typedef {object} Engine
 * @property {(request: unknown) => unknown} receive
 * @property {() => unknown} work
 * @property {() => boolean} is_busy
 */

/** More would gain little, and heat a phone. */
const MAX_THREADS = 4;
/** Neither a download that has stalled nor a pool whose threads fail to start ever says so. */
const PATIENCE_MS = 10_000;

/** @type {unknown[]} */
const inbox = [];
// Set before anything is awaited, or the first requests are lost.
self.onmessage = ({ data }) => inbox.push(data);

// The page takes a worker that falls silent for dead.
self.postMessage(null);
setInterval(() => self.postMessage(null), 1000);

// An error reported here reaches the page, which starts another worker or offers to.
start().then(drive).catch(reportError);

/** @returns {Promise<Engine>} */
async function start() {
  // WebKitGTK is isolated without sharing memory.
  const canShare = self.crossOriginIsolated && "SharedArrayBuffer" in self;
  const threads = canShare ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1;
  if (self.name === "tract") return withThreads("./tract/worker.js", threads);
  if (self.name === "threads" && threads > 1) return withThreads("./threads/worker.js", threads);
  return new (await load("./worker.js")).Engine(1);
}

/**
 * @param {string} bindings
 * @param {number} threads
 * @returns {Promise<Engine>}
 */
async function withThreads(bindings, threads) {
  const build = await load(bindings);
  // This thread searches too.
  if (threads > 1) await unlessStalled(build.initThreadPool(threads - 1));
  return new build.Engine(threads);
}

/** @param {string} bindings */
async function load(bindings) {
  const build = await unlessStalled(import(bindings));
  const response = await unlessStalled(fetch(bindings.replace(/\.js$/, "_bg.wasm")));
  const reader = response.clone().body?.getReader();
  while (reader && !(await unlessStalled(reader.read())).done);
  await build.default({ module_or_path: response });
  return build;
}

/**
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T>}
 */
function unlessStalled(step) {
  return Promise.race([step, new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("it stalled")))]);
}

/** @param {Engine} engine */
function drive(engine) {
  // Between slices, requests get their turn. A message to ourselves allows that without a timer's 4 ms.
  const { port1, port2 } = new MessageChannel();
  let scheduled = false;

  /** @param {unknown} reply */
  function carryOn(reply) {
    if (reply !== undefined) self.postMessage(reply);
    if (engine.is_busy() && !scheduled) {
      scheduled = true;
      port2.postMessage(null);
    }
  }

  port1.onmessage = () => {
    scheduled = false;
    carryOn(engine.work());
  };
  /** @param {any} order */
  function receive(order) {
    carryOn(engine.receive(order));
    // So little else is allocated here that a model's bytes would never be collected.
    order?.request?.LoadModel?.[1].buffer.transfer?.(0);
  }

  self.onmessage = ({ data }) => receive(data);
  inbox.splice(0).forEach(receive);
}
