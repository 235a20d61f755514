//! A round robin that keeps its games, so that it resumes and a new entrant plays only its own.

use std::{
    collections::BTreeMap,
    io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Duration,
};

use rand::seq::SliceRandom;
use reversi_engine::{notation::write_board, rules::History, seeded};
use sha2::{Digest, Sha256};

use crate::{
    Entrant, Match, MatchError, Played, Standings, Tally,
    ledger::{Entry, Ledger},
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
}

/// Matches between entrants. The first is rated 0.
#[non_exhaustive]
pub struct RoundRobin<'a, const N: usize = 8> {
    entrants: &'a [Entrant<N>],
    openings: &'a [History<N>],
    /// The opening pairs that each two entrants play.
    pub pairs: usize,
    /// Entrants meet if they are at most this many places apart in the list.
    pub reach: usize,
    /// Fixes which openings each match takes, and the players' random choices.
    pub seed: u64,
    /// How many games are played at once.
    pub jobs: usize,
}

fn digest(parts: impl IntoIterator<Item = String>) -> u64 {
    let digest =
        parts.into_iter().fold(Sha256::new(), |digest, part| digest.chain_update(part + "\n")).finalize();
    u64::from_le_bytes(*digest.first_chunk().expect("it has 32 bytes"))
}

impl<'a, const N: usize> RoundRobin<'a, N> {
    /// Everyone against everyone, for 50 pairs each.
    pub fn new(entrants: &'a [Entrant<N>], openings: &'a [History<N>]) -> Self {
        Self { entrants, openings, pairs: 50, reach: usize::MAX, seed: 1, jobs: 1 }
    }

    /// Who meets whom. Each match is ordered by identity, so that the list's order changes no game.
    fn meetings(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        let all = (0..count).flat_map(|a| (a + 1..count).take(self.reach.max(1)).map(move |b| [a, b]));
        all.map(
            |[a, b]| if self.entrants[a].identity() < self.entrants[b].identity() { [a, b] } else { [b, a] },
        )
        .collect()
    }

    /// Plays the games that `folder` does not yet hold, and rates the entrants.
    /// `watch` is told how many of those games are done, and how many there are.
    pub fn play(&self, folder: &Path, mut watch: impl FnMut(usize, usize)) -> Result<Standings, ArenaError> {
        let names: Vec<_> = self.entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
        if let Some((_, name)) = names.iter().enumerate().find(|&(index, name)| names[..index].contains(name))
        {
            return Err(ArenaError::Twice(name.clone()));
        }
        let mut ledger = Ledger::open(folder)?;
        let opening = |opening: &History<N>| {
            format!("{} {}", write_board(opening.position()), opening.position().mover())
        };
        let series =
            digest([format!("{N} {}", self.seed)].into_iter().chain(self.openings.iter().map(opening)));
        let (series, games, meetings) = (format!("{series:016x}"), 2 * self.pairs.max(1), self.meetings());
        let identities = |meeting: [usize; 2]| meeting.map(|index| self.entrants[index].identity());
        let played = |ledger: &Ledger, meeting| {
            let players = identities(meeting);
            let own =
                |entry: &&Entry| entry.players == players && entry.series == series && entry.number < games;
            ledger
                .entries
                .iter()
                .filter(own)
                .map(|entry| (entry.number, entry.clone()))
                .collect::<BTreeMap<_, _>>()
        };

        let (mut done, due) =
            (0, meetings.iter().map(|&meeting| games - played(&ledger, meeting).len()).sum());
        let mut tallies = Vec::new();
        for meeting in meetings {
            let (players, earlier) = (identities(meeting), played(&ledger, meeting));
            // Each match has openings of its own, so that the matches are independent.
            let seed = digest(players.clone().into_iter().chain([series.clone()]));
            let mut openings = self.openings.to_vec();
            openings.shuffle(&mut seeded(seed));
            let mut saved = Ok(());
            let save = |game: &Played<N>, _: &Tally| {
                let Played { number, history, cpu } = game;
                saved = ledger.add(Entry {
                    version: Entry::VERSION,
                    players: players.clone(),
                    series: series.clone(),
                    number: *number,
                    moves: history.transcript(),
                    margin: game.margin(),
                    cpu_seconds: cpu.map(|cpu| cpu.as_secs_f64()),
                });
                done += 1;
                watch(done, due);
                if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let whole = Match::new(meeting.map(|index| &self.entrants[index]), &openings, games, seed);
            whole.without(|number| earlier.contains_key(&number)).play(self.jobs, save)?;
            saved?;

            let mut tally = Tally::default();
            for entry in played(&ledger, meeting).values() {
                let cpu = entry
                    .cpu_seconds
                    .map(|seconds| Duration::try_from_secs_f64(seconds.min(1e9)).unwrap_or_default());
                tally.count(entry.number, entry.margin, cpu);
            }
            tallies.push((meeting, tally));
        }
        Ok(Standings::new(&names, &tallies, self.seed))
    }
}
