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
pub use generation::{init_run, train};
pub use open::Plan;
pub use worker::work;
