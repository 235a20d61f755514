//! A player's clock, whether a referee keeps it or the player itself, and how much of it one move may take.

use std::time::Duration;

use super::pacing::{Pacing, even_share};
use crate::game::Tactics;

/// What a move costs beyond its thought: pipes, and the other program's own delays.
const LAG: Duration = Duration::from_millis(10);

/// The part of its time that a move is allowed, since a search stops a little late.
const SAFETY: f64 = 0.8;

/// Passes may give a side more than half of the plies that are left.
const SPARE_MOVES: usize = 1;

/// A time for so many moves, which starts anew once they are made.
#[derive(Clone, Copy)]
pub struct Period {
    /// The time for them all.
    pub time: Duration,
    /// How many moves.
    pub moves: u32,
}

/// Main time, and then any overtime in periods, as in GTP.
#[derive(Clone, Copy)]
pub struct GameClock {
    /// The main time of a whole game, and what is left of it.
    whole: Duration,
    main: Duration,
    /// A whole period, and what is left of the present one.
    overtime: Option<[Period; 2]>,
}

impl GameClock {
    /// A clock at the start of a game.
    pub fn new(main: Duration, overtime: Option<Period>) -> Self {
        Self {
            whole: main,
            main,
            overtime: overtime.filter(|period| period.moves > 0).map(|period| [period; 2]),
        }
    }

    /// A clock that gives every move the same time, and keeps none for later.
    pub fn per_move(time: Duration) -> Self {
        Self::new(Duration::ZERO, Some(Period { time, moves: 1 }))
    }

    /// Takes the referee's word: `moves` is 0 in main time.
    pub fn set(&mut self, left: Period) {
        if left.moves == 0 {
            self.main = left.time;
        } else {
            let whole = self.overtime.map_or(left, |[whole, _]| whole);
            (self.main, self.overtime) = (Duration::ZERO, Some([whole, left]));
        }
    }

    /// Counts a move that took `spent`.
    pub fn spend(&mut self, spent: Duration) {
        let over = spent.saturating_sub(self.main);
        self.main = self.main.saturating_sub(spent);
        if let Some([whole, left]) = self.overtime.as_mut().filter(|_| !over.is_zero()) {
            let rest = Period { time: left.time.saturating_sub(over), moves: left.moves - 1 };
            *left = if rest.moves == 0 { *whole } else { rest };
        }
    }

    /// The longest that a move in `position` may take, if a referee keeps this clock.
    pub fn allowance<G: Tactics>(&self, position: &G) -> Duration {
        self.allowance_for(planned_plies(position))
    }

    fn allowance_for(&self, plies: usize) -> Duration {
        let overtime = self.overtime.map_or(Duration::ZERO, |[_, left]| left.time / left.moves);
        let share = even_share(self.main, plies, SPARE_MOVES);
        share.saturating_add(overtime).mul_f64(SAFETY).saturating_sub(LAG)
    }

    /// The plan for a move in `position`, if the player keeps this clock itself and may spend it as it sees fit.
    pub(super) fn pacing<G: Tactics>(&self, position: &G, reach: fn(Duration) -> usize) -> Pacing {
        Pacing::new(self.whole, self.main, planned_plies(position), reach)
    }
}

fn planned_plies<G: Tactics>(position: &G) -> usize {
    position.plies_left().max(G::HORIZON)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_that_takes_every_allowance_and_every_move_keeps_its_flag_up() {
        let mut clock = GameClock::new(Duration::from_secs(60), None);
        assert!(clock.allowance_for(60) > Duration::from_secs(1));
        (1..=60).rev().for_each(|empties| clock.spend(clock.allowance_for(empties) + LAG));
        assert!(clock.main > Duration::ZERO);
    }

    #[test]
    fn overtime_starts_anew_with_each_period() {
        let mut clock =
            GameClock::new(Duration::ZERO, Some(Period { time: Duration::from_secs(10), moves: 2 }));
        let allowances = [9, 0, 0].map(|spent| {
            let allowance = (clock.allowance_for(30) + LAG).as_millis();
            clock.spend(Duration::from_secs(spent) + LAG / 10);
            allowance / 100
        });
        assert_eq!(allowances, [40, 7, 40]);
    }
}
