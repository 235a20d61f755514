//! The replay: the latest games as positions with targets, and random batches of them.

mod targets;
mod window;

pub(crate) use targets::{Lessons, Returns, Sample};
pub(crate) use window::Replay;

#[cfg(test)]
mod tests;
