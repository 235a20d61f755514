//! Matches among some entrants, which go on from the games that a folder already holds.

use std::{
    collections::{BTreeMap, HashMap},
    ops::ControlFlow,
    path::Path,
    time::Duration,
};

use rand::seq::SliceRandom;
use reversi_engine::{notation::write_board, rules::History, seeded};
use sha2::{Digest, Sha256};

use crate::{
    ArenaError, Entrant, Match, Played, Tally,
    ledger::{Entry, Ledger},
};

/// The games on one board, with one seed and one list of openings. A meeting is two places in the list of entrants.
pub(crate) struct Series<'a, const N: usize> {
    entrants: &'a [Entrant<N>],
    openings: &'a [History<N>],
    jobs: usize,
    name: String,
    ledger: Ledger,
    /// By the players' identities, and then by number.
    games: HashMap<[String; 2], BTreeMap<usize, Entry>>,
}

fn digest(parts: impl IntoIterator<Item = String>) -> u64 {
    let digest =
        parts.into_iter().fold(Sha256::new(), |digest, part| digest.chain_update(part + "\n")).finalize();
    u64::from_le_bytes(*digest.first_chunk().expect("it has 32 bytes"))
}

impl<'a, const N: usize> Series<'a, N> {
    pub fn open(
        folder: &Path,
        entrants: &'a [Entrant<N>],
        openings: &'a [History<N>],
        seed: u64,
        jobs: usize,
    ) -> Result<Self, ArenaError> {
        let opening = |opening: &History<N>| {
            format!("{} {}", write_board(opening.position()), opening.position().mover())
        };
        let name = digest([format!("{N} {seed}")].into_iter().chain(openings.iter().map(opening)));
        let (name, (ledger, entries)) = (format!("{name:016x}"), Ledger::open(folder)?);
        let mut games = HashMap::<_, BTreeMap<_, _>>::new();
        for entry in entries.into_iter().filter(|entry| entry.series == name) {
            games.entry(entry.players.clone()).or_default().insert(entry.number, entry);
        }
        Ok(Self { entrants, openings, jobs, name, ledger, games })
    }

    /// Each match is ordered by identity, so that the order of the list changes no game.
    fn ordered(&self, mut meeting: [usize; 2]) -> ([usize; 2], [String; 2]) {
        meeting.sort_by_key(|&index| self.entrants[index].identity());
        (meeting, meeting.map(|index| self.entrants[index].identity()))
    }

    /// Those of a match's first `games` that are played, and the order of its players, in which they are counted.
    pub fn tally(&self, meeting: [usize; 2], games: usize) -> ([usize; 2], Tally) {
        let ((meeting, players), mut tally) = (self.ordered(meeting), Tally::default());
        for (_, entry) in self.games.get(&players).into_iter().flat_map(|played| played.range(..games)) {
            let time = |seconds: f64| Duration::try_from_secs_f64(seconds.min(1e9)).unwrap_or_default();
            tally.count(entry.number, entry.margin, entry.cpu_seconds.map(time));
        }
        (meeting, tally)
    }

    /// Plays what is missing of a match's first `games`, and calls `watch` after each.
    pub fn play(
        &mut self,
        meeting: [usize; 2],
        games: usize,
        watch: &mut dyn FnMut(),
    ) -> Result<(), ArenaError> {
        let (meeting, players) = self.ordered(meeting);
        // Each match has openings of its own, so that the matches are independent.
        let seed = digest(players.clone().into_iter().chain([self.name.clone()]));
        let mut openings = self.openings.to_vec();
        openings.shuffle(&mut seeded(seed));

        let played = self.games.entry(players.clone()).or_default();
        let whole = Match::new(meeting.map(|index| &self.entrants[index]), &openings, games, seed);
        let mut saved = Ok(());
        whole.without(|number| played.contains_key(&number)).play(self.jobs, |game: &Played<N>, _| {
            let entry = Entry {
                version: Entry::VERSION,
                players: players.clone(),
                series: self.name.clone(),
                number: game.number,
                moves: game.history.transcript(),
                margin: game.margin(),
                cpu_seconds: game.cpu.map(|cpu| cpu.as_secs_f64()),
            };
            saved = self.ledger.add(&entry);
            played.insert(game.number, entry);
            watch();
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        saved
    }
}
