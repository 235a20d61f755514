//! Progress on standard error: lines that stay, and on a terminal a bar below them.

use std::{fmt::Display, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

use crate::output::tell;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} {wide_msg}")
            .expect("it is well formed");
        Self(ProgressBar::new(0).with_style(style))
    }

    pub fn show(&self, doing: &'static str, done: usize, total: usize) {
        if self.0.is_hidden() {
            return;
        }
        if self.0.length() != Some(total as u64) || self.0.prefix() != doing {
            self.0.set_length(total as u64);
            self.0.set_prefix(doing);
        }
        self.0.set_position(done as u64);
    }

    /// Sets the words beside the bar.
    pub fn remark(&self, words: String) {
        self.0.set_message(words);
    }

    pub fn line(&self, text: impl Display) {
        self.0.suspend(|| tell(text));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// A length of time, to the two largest units.
pub fn roughly(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..60 => format!("{seconds}s"),
        seconds @ ..3600 => format!("{}m {:02}s", seconds / 60, seconds % 60),
        seconds => format!("{}h {:02}m", seconds / 3600, seconds / 60 % 60),
    }
}
