//! What a manager has said with `INFO`: the rule, the time and the memory.

use std::time::Duration;

use anyhow::{Context, Result};
use reversi_core::players::GameClock;
use reversi_gomoku::{Position, Rule};

use crate::protocols::split_word;

/// The terms of the sum that `INFO rule` gives. The others, play after a five and caro, are not played.
const EXACTLY_FIVE: u64 = 1;
const RENJU: u64 = 4;

/// A time of this much has no limit.
const ENDLESS: Duration = Duration::from_millis(i32::MAX as u64);

/// What the program and its network take, beside the tree.
const OWN_BYTES: u64 = 32 << 20;

pub struct Info {
    /// The rule, or the sum that names none of ours.
    rule: Result<Rule, u64>,
    turn: Option<Duration>,
    /// Zero stands for no limit.
    whole: Option<Duration>,
    /// The latest `time_left`, and what our moves have taken since.
    left: Option<Duration>,
    spent: Duration,
    memory: Option<u64>,
}

impl Info {
    pub fn new(start: &Position) -> Self {
        Self {
            rule: Ok(start.rule()),
            turn: None,
            whole: None,
            left: None,
            spent: Duration::ZERO,
            memory: None,
        }
    }

    /// Takes in a key and its value. One that is unknown or makes no sense changes nothing.
    pub fn hear(&mut self, entry: &str) {
        let (key, value) = split_word(entry);
        let Ok(number) = value.parse::<i64>() else { return };
        let time = Duration::from_millis(number.max(0).unsigned_abs()).min(ENDLESS);
        match (key.as_str(), u64::try_from(number)) {
            ("time_left", _) => (self.left, self.spent) = (Some(time), Duration::ZERO),
            ("timeout_turn", Ok(_)) => self.turn = Some(time),
            ("timeout_match", Ok(_)) => self.whole = Some(time),
            ("max_memory", Ok(bytes)) => self.memory = Some(bytes).filter(|&bytes| bytes > 0),
            ("rule", Ok(0)) => self.rule = Ok(Rule::Freestyle),
            ("rule", Ok(EXACTLY_FIVE)) => self.rule = Ok(Rule::Standard),
            ("rule", Ok(sum)) if sum & !EXACTLY_FIVE == RENJU => self.rule = Ok(Rule::Renju),
            ("rule", Ok(sum)) => self.rule = Err(sum),
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule> {
        let sum = self.rule.err().unwrap_or_default();
        self.rule.ok().with_context(|| format!("rule {sum} cannot be played; use 0, 1 or 4"))
    }

    /// The most that the tree may take: three quarters of what is free, since its upkeep needs room too.
    pub fn tree_bytes(&self) -> usize {
        let bytes = self.memory.map(|bytes| bytes.saturating_sub(OWN_BYTES) / 4 * 3);
        bytes.and_then(|bytes| bytes.try_into().ok()).unwrap_or(usize::MAX)
    }

    /// Forgets what the last game left of its time.
    pub fn new_game(&mut self) {
        if !std::mem::take(&mut self.spent).is_zero() {
            self.left = None;
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    /// The time for a move by the tighter of the two limits, if there is one.
    pub fn allowance(&self, position: &Position) -> Option<Duration> {
        let left =
            self.left.or(self.whole).filter(|&left| left < ENDLESS && self.whole != Some(Duration::ZERO));
        let game = left.map(|left| GameClock::new(left.saturating_sub(self.spent), None));
        let turn = self.turn.filter(|&turn| turn < ENDLESS).map(GameClock::per_move);
        game.into_iter().chain(turn).map(|clock| clock.allowance(position)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(entries: &str) -> Info {
        let mut info = Info::new(&Position::default());
        entries.split(", ").for_each(|entry| info.hear(entry));
        info
    }

    fn milliseconds(info: &Info) -> Option<u128> {
        info.allowance(&Position::default()).map(|time| time.as_millis())
    }

    #[test]
    fn the_tighter_limit_holds_with_a_margin() {
        for (entries, expected) in [
            ("folder C:\\brains", None),
            ("timeout_turn 1000", Some(790)),
            ("timeout_turn 0", Some(0)),
            ("timeout_turn 1000, timeout_turn soon, timeout_turn -1", Some(790)),
            ("timeout_turn 1000, timeout_match 3200", Some(70)),
            ("timeout_turn 1000, timeout_match 900000, time_left 3200", Some(70)),
            ("timeout_turn 1000, timeout_match 900000, time_left 900000", Some(790)),
            ("timeout_turn 1000, timeout_match 900000, time_left -5", Some(0)),
            ("timeout_turn 1000, time_left -5, timeout_match 0", Some(790)),
            ("timeout_match 0, time_left 2147483647", None),
            ("time_left 2147483647", None),
        ] {
            assert_eq!(milliseconds(&after(entries)), expected, "{entries}");
        }
    }

    #[test]
    fn without_time_left_it_keeps_the_clock_itself_and_winds_it_for_each_game() {
        let mut info = after("timeout_match 6400");
        info.spend(Duration::from_millis(3200));
        assert_eq!(milliseconds(&info), Some(70));
        info.new_game();
        assert_eq!(milliseconds(&info), Some(150));
    }

    #[test]
    fn the_tree_fits_the_memory() {
        assert!((100_000_000..300_000_000).contains(&after("max_memory 350000000").tree_bytes()));
        assert_eq!(after("max_memory 1").tree_bytes(), 0);
        assert_eq!(after("max_memory 1, max_memory 0").tree_bytes(), usize::MAX);
    }
}
