//! A run's settings: the keys, how profiles are layered, and what may change on resuming.

mod change;
mod curve;
mod keys;
mod limits;
mod profile;

pub(crate) use change::{Change, changes};
pub(crate) use keys::*;
pub use profile::{ConfigError, Profile};

#[cfg(test)]
mod tests;
