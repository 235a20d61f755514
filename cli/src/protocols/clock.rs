//! A player's clock, and how much of it one move may take.

use std::time::Duration;

/// What a move costs beyond its thought: pipes, and the other program's own delays.
const LAG: Duration = Duration::from_millis(10);

/// The part of its time that a move is allowed, since a search stops a little late.
const SAFETY: f64 = 0.8;

/// A time for so many moves, which starts anew once they are made.
#[derive(Clone, Copy)]
pub struct Period {
    pub time: Duration,
    pub moves: u32,
}

/// Main time, and then any overtime in periods, as in GTP.
#[derive(Clone, Copy)]
pub struct GameClock {
    main: Duration,
    /// A whole period, and what is left of the present one.
    overtime: Option<[Period; 2]>,
}

impl GameClock {
    pub fn new(main: Duration, overtime: Option<Period>) -> Self {
        Self { main, overtime: overtime.map(|period| [period; 2]) }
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

    /// The time for a move with so many empties. Passes may give a side more than half of them.
    pub fn allowance(&self, empties: usize) -> Duration {
        let overtime = self.overtime.map_or(Duration::ZERO, |[_, left]| left.time / left.moves);
        (self.main / (empties as u32 / 2 + 2)).saturating_add(overtime).mul_f64(SAFETY).saturating_sub(LAG)
    }
}

/// A number of seconds. A negative one is a flag that has fallen.
pub fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite())?;
    Some(Duration::from_secs_f64(seconds.clamp(0.0, 1e9)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_that_takes_every_allowance_and_every_move_keeps_its_flag_up() {
        let mut clock = GameClock::new(Duration::from_secs(60), None);
        assert!(clock.allowance(60) > Duration::from_secs(1));
        (1..=60).rev().for_each(|empties| clock.spend(clock.allowance(empties) + LAG));
        assert!(clock.main > Duration::ZERO);
    }

    #[test]
    fn overtime_starts_anew_with_each_period() {
        let mut clock =
            GameClock::new(Duration::ZERO, Some(Period { time: Duration::from_secs(10), moves: 2 }));
        let allowances = [9, 0, 0].map(|spent| {
            let allowance = (clock.allowance(30) + LAG).as_millis();
            clock.spend(Duration::from_secs(spent) + LAG / 10);
            allowance / 100
        });
        assert_eq!(allowances, [40, 7, 40]);
    }
}
