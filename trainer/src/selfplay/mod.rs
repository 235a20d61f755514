//! Self-play: a network plays itself, and the searches become its next targets.

#[cfg(feature = "learn")]
mod actor;
mod batched;
mod curriculum;
mod findings;
mod game;
mod singly;

#[cfg(feature = "learn")]
pub(crate) use actor::Actor;
pub(crate) use batched::{Batching, play_batched};
pub(crate) use curriculum::Curriculum;

/// What progress reports call it.
const PLAYING: &str = "playing";

#[cfg(test)]
mod tests;
