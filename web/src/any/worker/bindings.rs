//! A game's worker as a WebAssembly module, which `web/js/start-worker.js` drives.

/// Defines the module's exports and its `main`, for a type of worker. `wasm_bindgen` exports nothing generic.
#[doc(hidden)]
#[macro_export]
macro_rules! export_worker {
    ($worker:ty) => {
        use wasm_bindgen::prelude::*;
        #[cfg(feature = "threads")]
        pub use wasm_bindgen_rayon::init_thread_pool;

        #[wasm_bindgen]
        extern "C" {
            #[wasm_bindgen(js_namespace = performance)]
            fn now() -> f64;
        }

        struct Performance;

        impl reversi_core::search::Clock for Performance {
            fn now(&self) -> std::time::Duration {
                std::time::Duration::from_micros((now() * 1e3) as u64)
            }
        }

        /// A worker whose orders and letters are JavaScript values. `undefined` is no letter.
        #[wasm_bindgen]
        pub struct Engine($worker);

        #[wasm_bindgen]
        impl Engine {
            /// For more than one thread, the pool must be running.
            #[wasm_bindgen(constructor)]
            pub fn new(threads: usize) -> Self {
                Self(<$worker>::new(threads))
            }

            /// Takes an order, and replies if that needs no work.
            pub fn receive(&mut self, order: JsValue) -> Result<JsValue, JsValue> {
                let reply = self.0.obey(serde_wasm_bindgen::from_value(order)?);
                Ok(serde_wasm_bindgen::to_value(&reply.map(|reply| self.0.post(reply)))?)
            }

            /// Does one slice of the task in progress, and replies if it has news.
            pub fn work(&mut self) -> Result<JsValue, JsValue> {
                let reply = self.0.work(&Performance);
                Ok(serde_wasm_bindgen::to_value(&reply.map(|reply| self.0.post(reply)))?)
            }

            /// Whether there is work to do.
            pub fn is_busy(&self) -> bool {
                self.0.is_busy()
            }
        }

        fn main() {
            console_error_panic_hook::set_once();
        }
    };
}
