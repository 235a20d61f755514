//! Matches between players, our own and other programs, and the ratings that follow from them.
//!
//! The items of [`any`] serve every game. Those of the same names at the root are Othello's, by the size of its board.

mod breakdown;
mod calibration;
mod entrant;
mod ledger;
mod loading;
mod matches;
mod neighbours;
mod openings;
mod othello;
mod player;
mod programs;
mod rating;
mod round_robin;
mod rungs;
mod series;
mod shelf;
mod sprt;
mod standings;
mod tally;

pub use breakdown::Breakdown;
pub use calibration::Calibrated;
pub use loading::EntrantError;
pub use matches::MatchError;
pub use othello::{
    Calibration, Entrant, Evolution, Match, Played, Player, RoundRobin, Snapshot, near_even, random_openings,
    write_weights,
};
pub use player::{Limits, PlayerError};
pub use round_robin::ArenaError;
pub use sprt::{Sprt, Verdict};
pub use standings::{Meeting, Standing, Standings};
pub use tally::{Score, Tally};

/// The arena for any game, by the type of its position.
pub mod any {
    pub use crate::{
        calibration::{Calibration, Snapshot},
        entrant::Entrant,
        matches::{Match, Played},
        openings::{even_openings, near_even, random_openings},
        player::Player,
        programs::Terms,
        round_robin::RoundRobin,
        shelf::{Shelf, shelf_path, shelved_ladder, shelved_model},
    };
}
