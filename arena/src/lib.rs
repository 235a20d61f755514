//! Matches between players: our own, and other programs that speak GTP.

mod entrant;
mod gtp;
mod matches;
mod openings;
mod player;
mod tally;

pub use entrant::{Entrant, EntrantError};
pub use matches::{Match, MatchError, Played};
pub use openings::random_openings;
pub use player::{Player, PlayerError};
pub use tally::{Score, Tally};
