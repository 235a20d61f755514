//! A match: each opening with both colours, on several boards at once.

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::channel,
    },
    thread,
    time::Duration,
};

use rand::Rng;
use reversi_core::{
    board::{Colour, Margin},
    game::{History, Playable},
    seeded,
};

use crate::{
    Limits, PlayerError, Score, Tally,
    any::{Entrant, Player},
    othello::{self, IllegalMove},
};

/// Why a match could not be finished.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// An entrant failed to give a move.
    #[error("{0} {1}")]
    Player(String, PlayerError),
    /// An entrant broke the rules of Othello.
    #[error("{name} played an illegal move after {transcript:?}: {cause}")]
    Illegal {
        /// Which entrant.
        name: String,
        /// The game until then.
        transcript: String,
        /// What was wrong.
        cause: IllegalMove,
    },
    /// An entrant broke the rules of any other game.
    #[error("{name} played an illegal move after {transcript:?}: {cause}")]
    #[non_exhaustive]
    Foul {
        /// Which entrant.
        name: String,
        /// The game until then.
        transcript: String,
        /// What was wrong.
        cause: String,
    },
}

/// A finished game of a match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<G: Playable> {
    /// Its place in the match, from 0. The first entrant has Black in the even games.
    pub number: usize,
    /// Its moves, those of the opening included.
    pub history: History<G>,
    /// The processor time that each entrant thought for.
    pub cpu: [Duration; 2],
    /// The side that gave it up, if one did.
    pub resigned: Option<Colour>,
}

fn first_colour(number: usize) -> Colour {
    if number.is_multiple_of(2) { Colour::Black } else { Colour::White }
}

impl<G: Playable> Played<G> {
    /// The first entrant's colour.
    pub fn colour(&self) -> Colour {
        first_colour(self.number)
    }

    /// The first entrant's margin. A resignation counts as the least.
    pub fn margin(&self) -> i8 {
        let given_up = self.resigned.map(|loser| Margin::new(loser, -1));
        self.history.position().outcome().or(given_up).map_or(0, |margin| margin.of(self.colour()))
    }
}

/// A match to be played. Where no player thinks by the clock, the seed fixes every game.
pub struct Match<'a, G: Playable> {
    entrants: [&'a Entrant<G>; 2],
    openings: &'a [History<G>],
    /// The numbers of the games to play.
    games: Vec<usize>,
    seed: u64,
    stop: &'a (dyn Fn() -> bool + Sync),
}

impl<'a, G: Playable> Match<'a, G> {
    /// A match that takes the openings in order, and again from the first if they run out.
    /// Without any, each game begins at the entrants' start.
    pub fn new(entrants: [&'a Entrant<G>; 2], openings: &'a [History<G>], games: usize, seed: u64) -> Self {
        Self { entrants, openings, games: (0..games).collect(), seed, stop: &|| false }
    }

    /// Ends the match once `stop` is true, without the games that are then under way.
    pub fn until(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, ..self }
    }

    /// Leaves out the games that `is_played` says are, by their numbers.
    pub(crate) fn without(mut self, is_played: impl Fn(usize) -> bool) -> Self {
        self.games.retain(|&number| !is_played(number));
        self
    }

    /// Plays on `jobs` boards at once. `watch` sees each game as it ends, and may end the match early.
    pub fn play(
        &self,
        jobs: usize,
        mut watch: impl FnMut(&Played<G>, &Tally) -> ControlFlow<()>,
    ) -> Result<Score, MatchError> {
        let (next, stopped) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        let (finish, finished) = channel();
        thread::scope(|scope| {
            for finish in vec![finish; jobs.max(1).min(self.games.len())] {
                scope.spawn(move || {
                    let numbers = std::iter::from_fn(|| self.games.get(next.fetch_add(1, Relaxed)).copied());
                    let board = self.play_board(numbers, stopped, |game| drop(finish.send(Ok(game))));
                    board.unwrap_or_else(|error| drop(finish.send(Err(error))));
                });
            }
            let mut tally = Tally::default();
            let mut count = || {
                for game in &finished {
                    let game = game?;
                    tally.count(game.number, game.margin(), game.cpu);
                    if watch(&game, &tally).is_break() {
                        break;
                    }
                }
                Ok(())
            };
            let counted = count();
            stopped.store(true, Relaxed);
            counted.map(|()| tally.score())
        })
    }

    fn blame(&self, side: usize) -> impl Fn(PlayerError) -> MatchError {
        move |error| MatchError::Player(self.entrants[side].name().into(), error)
    }

    fn play_board(
        &self,
        numbers: impl Iterator<Item = usize>,
        stopped: &AtomicBool,
        finish: impl Fn(Played<G>),
    ) -> Result<(), MatchError> {
        let seat = |side: usize| self.entrants[side].seat().map_err(self.blame(side));
        let mut players = [seat(0)?, seat(1)?];
        for number in numbers {
            let Some(game) = self.play_game(&mut players, number, stopped)? else { break };
            finish(game);
        }
        Ok(())
    }

    /// Referees one game, unless the match is stopped first.
    fn play_game(
        &self,
        players: &mut [Box<dyn Player<G>>; 2],
        number: usize,
        stopped: &AtomicBool,
    ) -> Result<Option<Played<G>>, MatchError> {
        let mut rng = seeded(seeded(self.seed).random::<u64>().wrapping_add(number as u64));
        let mut cpu = [Duration::ZERO; 2];
        for (side, player) in players.iter_mut().enumerate() {
            cpu[side] =
                player.new_game(rng.random()).and_then(|()| player.cpu_time()).map_err(self.blame(side))?;
        }
        let opening = (number / 2).checked_rem(self.openings.len());
        let mut history = opening.map_or_else(
            || History::new(self.entrants[0].start.clone()),
            |opening| self.openings[opening].clone(),
        );
        while let Some(mover) = history.position().to_move() {
            if stopped.load(Relaxed) || (self.stop)() {
                return Ok(None);
            }
            let side = usize::from(mover != first_colour(number));
            let action = match players[side].choose_within(&history, Limits::new(None, self.stop)) {
                Err(PlayerError::Resigned) => break,
                chosen => chosen.map_err(self.blame(side))?,
            };
            let name = self.entrants[side].name();
            history
                .play(action)
                .map_err(|cause| othello::illegal(name.into(), history.transcript(), cause))?;
        }
        for (side, player) in players.iter_mut().enumerate() {
            cpu[side] = player.cpu_time().map_err(self.blame(side))?.saturating_sub(cpu[side]);
        }
        Ok(Some(Played { number, resigned: history.position().to_move(), history, cpu }))
    }
}
