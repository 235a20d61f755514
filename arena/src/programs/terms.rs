//! What other programs are told of how to play.

use std::time::Duration;

/// What a program is told before it plays, beside the board and the rule.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terms {
    /// A Piskvork or UCI program's time for a move. That is a second by default.
    pub move_time: Duration,
    /// Further keys and values of `INFO`, or the options of UCI.
    pub info: Vec<(String, String)>,
    /// An NBoard engine's depth. That is 12 by default.
    pub depth: u8,
}

impl Default for Terms {
    fn default() -> Self {
        Self { move_time: Duration::from_secs(1), info: Vec::new(), depth: 12 }
    }
}

impl Terms {
    /// What follows each `INFO`.
    pub(crate) fn lines(&self) -> Vec<String> {
        let times = ["timeout_match 0".into(), format!("timeout_turn {}", self.move_time.as_millis())];
        times.into_iter().chain(self.info.iter().map(|(key, value)| format!("{key} {value}"))).collect()
    }
}
