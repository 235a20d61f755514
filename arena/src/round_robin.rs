//! A round robin that keeps its games, so that it resumes and a new entrant plays only its own.

use std::{
    io,
    path::{Path, PathBuf},
};

use reversi_core::{
    game::{History, Playable},
    players::LadderError,
};

use crate::{
    EntrantError, MatchError, Standings,
    any::Entrant,
    rating::{Fit, Pairing},
    series::Series,
};

/// Why an arena could not be finished. The games so far are kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// An entrant failed.
    #[error(transparent)]
    Match(#[from] MatchError),
    /// The file of games cannot be used.
    #[error("cannot use {}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// A line of that file is no game.
    #[error("{}, line {line}: {fault}", path.display())]
    Ledger {
        /// The file.
        path: PathBuf,
        /// Which line, from 1.
        line: usize,
        /// What is wrong with it.
        fault: String,
    },
    /// Two entrants cannot be told apart.
    #[error("{0} is entered twice")]
    Twice(String),
    /// There are too few different models to pick a ladder's from.
    #[error("a ladder needs {wanted} different models, and these are only {found}")]
    TooFew {
        /// How many it needs.
        wanted: usize,
        /// How many there are.
        found: usize,
    },
    /// What was measured makes no ladder.
    #[error(transparent)]
    Ladder(#[from] LadderError),
    /// A player that every calibration has cannot be loaded.
    #[error(transparent)]
    Entrant(#[from] EntrantError),
}

/// Matches between entrants. The first is rated 0.
#[non_exhaustive]
pub struct RoundRobin<'a, G: Playable> {
    entrants: &'a [Entrant<G>],
    openings: &'a [History<G>],
    /// The opening pairs that each two entrants play.
    pub pairs: usize,
    /// Entrants meet if they are at most this many places apart in the list.
    pub reach: usize,
    /// Fixes which openings each match takes, and the players' random choices.
    pub seed: u64,
    /// How many games are played at once.
    pub jobs: usize,
}

impl<'a, G: Playable> RoundRobin<'a, G> {
    /// Everyone against everyone, for 50 pairs each.
    pub fn new(entrants: &'a [Entrant<G>], openings: &'a [History<G>]) -> Self {
        Self { entrants, openings, pairs: 50, reach: usize::MAX, seed: 1, jobs: 1 }
    }

    /// Plays the games that `folder` does not yet hold, and rates the entrants.
    /// `watch` is told how many of those games are done, and how many there are.
    pub fn play(&self, folder: &Path, mut watch: impl FnMut(usize, usize)) -> Result<Standings, ArenaError> {
        let names: Vec<_> = self.entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
        if let Some((_, name)) = names.iter().enumerate().find(|&(index, name)| names[..index].contains(name))
        {
            return Err(ArenaError::Twice(name.clone()));
        }
        let mut series = Series::open(folder, self.entrants, self.openings, self.seed, self.jobs)?;
        let (count, games) = (names.len(), 2 * self.pairs.max(1));
        let near = |a: usize| (a + 1..count).take(self.reach.max(1)).map(move |b| [a, b]);
        let meetings: Vec<_> = (0..count).flat_map(near).collect();
        let played = |&meeting: &[usize; 2]| series.tally(meeting, games).1.score().games as usize;
        let (mut done, due) = (0, meetings.iter().map(|meeting| games - played(meeting)).sum());
        for &meeting in &meetings {
            series.play(meeting, games, &mut || {
                done += 1;
                watch(done, due);
            })?;
        }
        let tallies: Vec<_> = meetings.iter().map(|&meeting| series.tally(meeting, games)).collect();
        Ok(Standings::new(&names, &tallies, &Fit::new(count, &Pairing::of(&tallies), self.seed)))
    }
}
