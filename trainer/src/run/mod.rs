//! A run: opening its folder, the loop of generations, and the workers that feed it.

mod export;
mod games;
mod generation;
mod open;
mod resume;
mod schedule;
mod strength;
mod worker;

pub(crate) use export::onnx_of;
pub use export::{export, snapshots};
pub use generation::train;
pub use open::{Plan, init_run};
pub use worker::work;
