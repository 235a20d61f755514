//! What a `go` allows, and how much of a clock one move takes.

use std::time::{Duration, Instant};

use reversi_core::board::Colour;

use super::options::Options;

/// Without `movestogo`, a clock is planned for this many more moves.
const PLANNED_MOVES: u32 = 24;

/// The share of the increment that a move spends. The rest covers delays.
const INCREMENT_SHARE: f64 = 0.75;

/// The most of its clock that a move takes: the last before more time comes, and any other.
const MOST_SHARES: [f64; 2] = [0.7, 0.3];

/// `depth` stands for this many simulations, doubled with each ply up to the deepest.
const FIRST_DEPTH: u32 = 16;
const DEEPEST: i64 = 17;

/// The same for each move of `mate`.
const MATE_SIMULATIONS: u32 = 200_000;

pub(super) struct Limits {
    /// By colour: the time left, and the increment.
    clocks: [[Option<Duration>; 2]; 2],
    moves_to_go: Option<u32>,
    move_time: Option<Duration>,
    pub simulations: Option<u32>,
    pub seeks_mate: bool,
    is_infinite: bool,
    /// When the clock started, unless it ponders.
    started: Option<Instant>,
    /// The words that may be moves to choose among.
    pub moves: Vec<String>,
}

impl Limits {
    /// The words after a `go` that came at `now`. One that makes no sense is skipped.
    pub fn read(text: &str, now: Instant) -> Self {
        let words: Vec<_> = text.split_whitespace().collect();
        let after = |key| words.iter().position(|&word| word == key).map(|place| &words[place + 1..]);
        let number = |key| {
            after(key)?.first()?.parse::<f64>().ok().map(|number| (number as i64).clamp(0, 1_000_000_000))
        };
        let time = |key| number(key).map(|count| Duration::from_millis(count as u64));
        let simulations = [
            number("nodes").map(|nodes| nodes as u32),
            number("depth").map(|depth| FIRST_DEPTH << depth.min(DEEPEST)),
            number("mate").map(|moves| MATE_SIMULATIONS * moves.clamp(1, 10) as u32),
        ];
        Self {
            clocks: [["btime", "binc"], ["wtime", "winc"]].map(|keys| keys.map(time)),
            moves_to_go: number("movestogo").filter(|&moves| moves > 0).map(|moves| moves as u32),
            move_time: time("movetime"),
            simulations: simulations.into_iter().flatten().min(),
            seeks_mate: after("mate").is_some(),
            is_infinite: after("infinite").is_some(),
            started: after("ponder").is_none().then_some(now),
            moves: after("searchmoves").unwrap_or_default().iter().map(|&word| word.into()).collect(),
        }
    }

    /// Whether no move may be given before the GUI says so.
    pub fn is_held(&self) -> bool {
        self.is_infinite || self.started.is_none()
    }

    pub fn start_clock(&mut self, now: Instant) {
        self.started.get_or_insert(now);
    }

    /// When the move is due, `time` after the clock started.
    pub fn deadline(&self, time: Option<Duration>) -> Option<Instant> {
        Some(self.started? + time?).filter(|_| !self.is_infinite)
    }

    /// Whether it has a clock for the mover.
    pub fn is_clocked(&self, mover: Colour) -> bool {
        self.clocks[usize::from(mover == Colour::White)][0].is_some()
    }

    /// The time for the move, if the `go` or the options limit that.
    pub fn time(&self, mover: Colour, options: &Options) -> Option<Duration> {
        let [left, increment] = self.clocks[usize::from(mover == Colour::White)];
        let by_clock = left.map(|left| {
            let (left, moves) =
                (left.saturating_sub(options.overhead), self.moves_to_go.unwrap_or(PLANNED_MOVES));
            let share =
                left / moves.min(PLANNED_MOVES) + increment.unwrap_or_default().mul_f64(INCREMENT_SHARE);
            share.saturating_sub(options.overhead / 2).min(left.mul_f64(MOST_SHARES[usize::from(moves > 1)]))
        });
        [by_clock, self.move_time, options.search_time].into_iter().flatten().min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time(words: &str) -> Option<u128> {
        Limits::read(words, Instant::now())
            .time(Colour::White, &Options::new(""))
            .map(|time| time.as_millis())
    }

    #[test]
    fn a_move_takes_a_share_of_the_movers_clock_and_never_its_increment_in_advance() {
        assert_eq!(time("btime 5 wtime 24010 winc 1000"), Some(1745));
        assert_eq!(time("wtime 110 winc 10000"), Some(30));
        assert_eq!(time("wtime 1010 movestogo 1"), Some(700));
        assert_eq!(
            [time("wtime -2 winc 80"), time("wtime 9999 movetime 7"), time("btime 100")],
            [Some(0), Some(7), None]
        );
    }

    #[test]
    fn a_clock_lasts_for_ever_if_each_move_is_late_by_less_than_the_increment() {
        let mut left = 2000;
        for _ in 0..500 {
            left =
                u128::checked_sub(left, time(&format!("wtime {left} winc 20")).unwrap() + 15).unwrap() + 20;
        }
    }
}
