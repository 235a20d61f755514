//! The worker's WebAssembly module, which `web/js/start-worker.js` drives.

use std::time::Duration;

use reversi_engine::search::Clock;
use reversi_web::{messages::Reply, worker::Worker};
use wasm_bindgen::prelude::*;
#[cfg(feature = "threads")]
pub use wasm_bindgen_rayon::init_thread_pool;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

struct Performance;

impl Clock for Performance {
    fn now(&self) -> Duration {
        Duration::from_micros((now() * 1e3) as u64)
    }
}

/// A [`Worker`] whose requests and replies are JavaScript values. `undefined` is no reply.
#[wasm_bindgen]
pub struct Engine(Worker);

#[wasm_bindgen]
impl Engine {
    /// For more than one thread, the pool must be running.
    #[wasm_bindgen(constructor)]
    pub fn new(threads: usize) -> Self {
        Self(Worker::new(threads))
    }

    /// See [`Worker::receive`].
    pub fn receive(&mut self, request: JsValue) -> Result<JsValue, JsValue> {
        let reply = self.0.receive(serde_wasm_bindgen::from_value(request)?);
        self.encode(reply)
    }

    /// See [`Worker::work`].
    pub fn work(&mut self) -> Result<JsValue, JsValue> {
        let reply = self.0.work(&Performance);
        self.encode(reply)
    }

    /// See [`Worker::is_busy`].
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn encode(&mut self, reply: Option<Reply>) -> Result<JsValue, JsValue> {
        Ok(serde_wasm_bindgen::to_value(&reply.map(|reply| self.0.post(reply)))?)
    }
}

fn main() {
    console_error_panic_hook::set_once();
}
