//! The page, the engine's worker, and the typed messages between them.
//!
//! Only [`page`] touches the browser. The rest is plain Rust, tested natively.

pub mod messages;
#[cfg(feature = "page")]
pub mod page;
pub mod state;
pub mod worker;
