//! Ways to choose a move in any game, and the specs that name them.

mod baseline;
mod clock;
mod ladder;
mod network;
mod pacing;
mod pick;
mod rollout;
mod rung;
mod settings;
mod spec;
mod think;
mod timer;

pub use baseline::Baseline;
pub use clock::{GameClock, Period};
pub use ladder::{Checkpoint, Estimate, Ladder, LadderError, Level, Mind, Rating, Thinking};
pub use network::NetworkPlayer;
pub use rollout::Rollouts;
pub use rung::Rung;
pub use settings::NetworkSettings;
pub use spec::{LevelOptions, PlayerSpec};
pub use think::Think;
