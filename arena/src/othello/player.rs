//! A player of Othello, by the size of its board.

use std::time::Duration;

use reversi_engine::rules::{History, Position, Square};

use super::Entrant;
use crate::{Limits, PlayerError, any};

/// Something that plays one game at a time.
pub trait Player<const N: usize>: Send {
    /// Forgets the last game. `seed` fixes its random choices in the next.
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError>;

    /// A move for whoever places next.
    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError>;

    /// Like [`Player::choose`]. A search keeps to the limits; a player that cannot be hurried ignores them.
    fn choose_within(&mut self, game: &History<N>, _limits: Limits) -> Result<Square, PlayerError> {
        self.choose(game)
    }

    /// The processor time that all its choices have taken.
    fn cpu_time(&mut self) -> Result<Duration, PlayerError>;
}

struct Seated<const N: usize>(Box<dyn any::Player<Position<N>>>);

impl<const N: usize> Player<N> for Seated<N> {
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        self.0.new_game(seed)
    }

    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError> {
        self.0.choose(game)
    }

    fn choose_within(&mut self, game: &History<N>, limits: Limits) -> Result<Square, PlayerError> {
        self.0.choose_within(game, limits)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        self.0.cpu_time()
    }
}

impl<const N: usize> Entrant<N> {
    /// Seats it at a board.
    pub fn start(&self) -> Result<Box<dyn Player<N>>, PlayerError> {
        Ok(Box::new(Seated(self.seat()?)))
    }
}
