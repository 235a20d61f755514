//! The arena for Othello, by the size of its board, and what only Othello has.

mod minimax;
mod player;
mod tuning;
mod weights_file;

use std::{any::Any, error::Error, io, path::Path, sync::Arc};

pub(crate) use minimax::load_minimax;
pub use player::Player;
pub(crate) use reversi_engine::rules::IllegalMove;
use reversi_engine::{
    players::{Ladder, LevelOptions, NetworkSettings, SpecError, Thinking},
    rules::{History, Position},
    search::{EvaluationError, Evaluator},
};
pub use tuning::Evolution;
pub use weights_file::write_weights;

use crate::{EntrantError, MatchError, Tally, any};

/// One side of a match.
pub type Entrant<const N: usize = 8> = any::Entrant<Position<N>>;

/// A match to be played.
pub type Match<'a, const N: usize = 8> = any::Match<'a, Position<N>>;

/// A finished game of a match.
pub type Played<const N: usize = 8> = any::Played<Position<N>>;

/// Matches between entrants. The first is rated 0.
pub type RoundRobin<'a, const N: usize = 8> = any::RoundRobin<'a, Position<N>>;

/// How to calibrate a ladder of the 8x8 board.
pub type Calibration<'a> = any::Calibration<'a, Position>;

/// A model that could become a level.
pub type Snapshot = any::Snapshot<Position>;

impl<const N: usize> Entrant<N> {
    /// The entrant that a player spec names, unless that is a level: see [`Entrant::level`].
    pub fn load(spec: &str) -> Result<Self, EntrantError> {
        Self::load_for(spec, &Position::start(), |_| None).map_err(|error| match error {
            EntrantError::NoLadder(_) => SpecError::UnknownPlayer(spec.into()).into(),
            other => other,
        })
    }

    /// The entrant for a level of `ladder`. `read` gives the bytes of a model that the ladder names.
    pub fn level<'a>(
        ladder: &Ladder,
        number: usize,
        options: &LevelOptions,
        read: impl FnOnce(&str) -> io::Result<&'a [u8]>,
    ) -> Result<Self, EntrantError> {
        Self::level_for(ladder, number, options, &Position::start(), read)
    }

    /// An entrant that searches with an evaluator which is already in memory.
    pub fn network(
        name: &str,
        evaluator: Arc<dyn Evaluator<Position<N>>>,
        settings: NetworkSettings,
    ) -> Self {
        Self::network_for(name, &Position::start(), evaluator, settings)
    }
}

impl<'a> Calibration<'a> {
    /// A calibration of networks that think so, with 200 games for each Max entrant.
    pub fn new(folder: &'a Path, openings: &'a [History], thinking: Thinking) -> Self {
        Self::for_start(&Position::start(), folder, openings, thinking)
    }
}

impl Snapshot {
    /// Loads a model of the 8x8 board.
    pub fn new(bytes: &[u8]) -> Result<Self, reversi_onnx::LoadError> {
        Self::load_for(bytes, &Position::start())
    }
}

impl Tally {
    /// Counts a game.
    pub fn add<const N: usize>(&mut self, game: &Played<N>) {
        self.count(game.number, game.margin(), game.cpu);
    }
}

/// Up to `count` random openings, whose positions differ even when the board is turned.
/// They have as many moves as the board has rows. The 4x4 board has fewer than a hundred.
pub fn random_openings<const N: usize>(count: usize, seed: u64) -> Vec<History<N>> {
    any::random_openings(&Position::start(), count, seed)
}

/// Those of `openings` that a search with `evaluator` finds to be within two discs of even.
pub fn near_even<const N: usize>(
    openings: &[History<N>],
    evaluator: &dyn Evaluator<Position<N>>,
) -> Result<Vec<History<N>>, EvaluationError> {
    any::near_even(openings, evaluator)
}

/// The error for an illegal move of any game. Othello's keeps its cause as a value.
pub(crate) fn illegal(name: String, transcript: String, cause: impl Error + 'static) -> MatchError {
    match (&cause as &dyn Any).downcast_ref::<IllegalMove>() {
        Some(&cause) => MatchError::Illegal { name, transcript, cause },
        None => MatchError::Foul { name, transcript, cause: cause.to_string() },
    }
}
