//! A run's settings: the keys, how profiles are layered, and what may change on resuming.

mod change;
mod curve;
mod keys;
mod layers;
mod limits;
mod model;
mod profile;
mod search;

pub(crate) use change::{Change, changes, entries};
pub(crate) use keys::*;
pub use layers::ConfigError;
pub(crate) use model::ModelKeys;
pub use profile::Profile;
use search::SearchKeys;

#[cfg(test)]
mod tests;
