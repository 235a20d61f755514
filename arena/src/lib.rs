//! Matches between players, our own and other programs that speak GTP, and the ratings that follow from them.

mod calibration;
mod entrant;
mod gtp;
mod ledger;
mod matches;
mod neighbours;
mod openings;
mod player;
mod rating;
mod round_robin;
mod series;
mod sprt;
mod standings;
mod tally;
mod tuning;
mod weights_file;

pub use calibration::{Calibrated, Calibration, Snapshot};
pub use entrant::{Entrant, EntrantError};
pub use matches::{Match, MatchError, Played};
pub use openings::{near_even, random_openings};
pub use player::{Limits, Player, PlayerError};
pub use round_robin::{ArenaError, RoundRobin};
pub use sprt::{Sprt, Verdict};
pub use standings::{Meeting, Standing, Standings};
pub use tally::{Score, Tally};
pub use tuning::Evolution;
pub use weights_file::write_weights;
