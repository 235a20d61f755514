//! The two sides' clocks, as GTP sets them.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use reversi_core::{
    board::Colour,
    game::Tactics,
    players::{GameClock, Period},
};

use crate::protocols::seconds;

#[derive(Default)]
pub(super) struct Clocks {
    /// The clock that each side starts a game with, and Black's and White's as they stand.
    settings: Option<GameClock>,
    sides: [Option<GameClock>; 2],
}

fn period(time: &str, moves: &str) -> Result<Period> {
    let period = seconds(time).zip(moves.parse().ok()).map(|(time, moves)| Period { time, moves });
    period.context("syntax error: a time or a number of moves is not a number")
}

impl Clocks {
    /// Overtime for no moves, or no time at all, stands for a game without a clock.
    pub fn set_up(&mut self, main: &str, time: &str, moves: &str) -> Result<()> {
        let (overtime, main) = (period(time, moves)?, period(main, "0")?.time);
        let has_overtime = !overtime.time.is_zero();
        let is_timed = if has_overtime { overtime.moves > 0 } else { !main.is_zero() };
        self.settings = is_timed.then(|| GameClock::new(main, has_overtime.then_some(overtime)));
        self.reset();
        Ok(())
    }

    pub fn reset(&mut self) {
        self.sides = [self.settings; 2];
    }

    pub fn set_left(&mut self, colour: Colour, time: &str, moves: &str) -> Result<()> {
        let left = period(time, moves)?;
        self.sides[colour as usize].get_or_insert(GameClock::new(left.time, None)).set(left);
        Ok(())
    }

    /// Gives `think` the mover's time for a move, if it has a clock, and takes off what it used.
    pub fn time<G: Tactics, T>(&mut self, position: &G, think: impl FnOnce(Option<Duration>) -> T) -> T {
        let (clock, started) = (&mut self.sides[position.mover() as usize], Instant::now());
        let thought = think(clock.map(|clock| clock.allowance(position)));
        clock.iter_mut().for_each(|clock| clock.spend(started.elapsed()));
        thought
    }
}
