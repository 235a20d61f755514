//! Matches among some entrants, which go on from the games that a folder already holds.

use std::{
    collections::{BTreeMap, HashMap},
    ops::ControlFlow,
    path::Path,
    time::Duration,
};

use rand::seq::SliceRandom;
use reversi_core::{
    game::{History, Playable, variant},
    seeded,
    stored::{UNNAMED_GAME, sha256},
};

use crate::{
    ArenaError, Tally,
    any::{Entrant, Match, Played},
    ledger::{Entry, Ledger},
};

/// The games of one variant, with one seed and one list of openings. A meeting is two places in the list of entrants.
pub(crate) struct Series<'a, G: Playable> {
    entrants: &'a [Entrant<G>],
    openings: &'a [History<G>],
    jobs: usize,
    name: String,
    /// The variant, as stored games name it.
    game: Option<String>,
    ledger: Ledger,
    /// By the players' identities, and then by number.
    games: HashMap<[String; 2], BTreeMap<usize, Entry>>,
    /// How many games of each match have been asked for since it was opened.
    asked: HashMap<[String; 2], usize>,
}

/// The first eight bytes of the SHA-256 of some lines, the least significant first.
fn digest(lines: impl IntoIterator<Item = String>) -> u64 {
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    u64::from_str_radix(&sha256(text.as_bytes())[..16], 16).expect("it is hexadecimal").swap_bytes()
}

impl<'a, G: Playable> Series<'a, G> {
    pub fn open(
        folder: &Path,
        entrants: &'a [Entrant<G>],
        openings: &'a [History<G>],
        seed: u64,
        jobs: usize,
    ) -> Result<Self, ArenaError> {
        let opening =
            |opening: &History<G>| format!("{} {}", opening.position().board(), opening.position().mover());
        let start = entrants.first().map_or_else(G::default, |entrant| entrant.start.clone());
        let game = (G::NAME != UNNAMED_GAME).then(|| variant(&start));
        let board = game.clone().unwrap_or_else(|| start.size().to_string());
        let name = digest([format!("{board} {seed}")].into_iter().chain(openings.iter().map(opening)));
        let (name, (ledger, entries)) = (format!("{name:016x}"), Ledger::open(folder, G::NAME)?);
        let mut games = HashMap::<_, BTreeMap<_, _>>::new();
        for entry in entries.into_iter().filter(|entry| entry.series == name) {
            games.entry(entry.players.clone()).or_default().insert(entry.number, entry);
        }
        Ok(Self { entrants, openings, jobs, name, game, ledger, games, asked: HashMap::new() })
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

    /// The same for the games that have been asked for. A schedule that goes by these takes the same course
    /// whatever the folder already holds.
    pub fn tally_so_far(&self, meeting: [usize; 2]) -> ([usize; 2], Tally) {
        self.tally(meeting, self.asked.get(&self.ordered(meeting).1).copied().unwrap_or(0))
    }

    /// Plays what is missing of a match's first `games`, and calls `watch` after each.
    pub fn play(
        &mut self,
        meeting: [usize; 2],
        games: usize,
        watch: &mut dyn FnMut(),
    ) -> Result<(), ArenaError> {
        let (meeting, players) = self.ordered(meeting);
        let asked = self.asked.entry(players.clone()).or_default();
        *asked = games.max(*asked);
        let played = self.games.entry(players.clone()).or_default();
        if played.range(..games).count() == games {
            return Ok(());
        }
        // Each match has openings of its own, so that the matches are independent.
        let seed = digest(players.clone().into_iter().chain([self.name.clone()]));
        let mut openings = self.openings.to_vec();
        openings.shuffle(&mut seeded(seed));

        let whole = Match::new(meeting.map(|index| &self.entrants[index]), &openings, games, seed);
        let mut saved = Ok(());
        whole.without(|number| played.contains_key(&number)).play(self.jobs, |game: &Played<G>, _| {
            let entry = Entry {
                version: Entry::version_for(self.game.as_deref()),
                game: self.game.clone(),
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
