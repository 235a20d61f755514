//! Ways to choose a move, and the specs that name them.

mod baseline;
mod endgame;
mod minimax;
mod network;
mod rollout;
mod spec;

pub use baseline::{Baseline, random_game};
pub use minimax::{Minimax, MinimaxWeights};
pub use network::{NetworkPlayer, NetworkSettings};
pub use rollout::Rollouts;
pub use spec::{PlayerSpec, SpecError};
