//! Ways to choose a move, and the specs that name them.

mod baseline;
mod network;
mod spec;

pub use baseline::{Baseline, random_game};
pub use network::{NetworkPlayer, NetworkSettings};
pub use spec::{PlayerSpec, SpecError};
