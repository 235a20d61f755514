//! The protocols through which other programs play against ours.

pub mod gtp;
pub mod nboard;
mod nboard_analysis;
pub mod piskvork;

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{Receiver, sync_channel},
    thread,
    time::Duration,
};

use anyhow::{Context, Result};

/// Who plays unless the command line says otherwise.
const DEFAULT_PLAYER: &str = "level6,think=max";

/// No command is longer, and the rest of a longer line is skipped.
const LONGEST_LINE: u64 = 1 << 20;

/// The next line of standard input, without control characters but tabs.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let mut read = input.take(LONGEST_LINE).read_until(b'\n', &mut line);
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        read = input.skip_until(b'\n');
    }
    read.context("cannot read standard input")?;
    let is_dropped = |symbol: char| (symbol.is_control() || symbol == '\u{feff}') && symbol != '\t';
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).replace(is_dropped, "")))
}

/// The lines of standard input. They are read on a thread of their own, where `overhear` sees each at once,
/// even during a search, and then `None` when they end.
fn listen(overhear: impl Fn(Option<&str>) + Send + 'static) -> Receiver<Result<String>> {
    let (sender, receiver) = sync_channel(256);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input).transpose() {
            overhear(line.as_deref().ok());
            if sender.send(line).is_err() {
                break;
            }
        }
        overhear(None);
    });
    receiver
}

/// Splits the first word, in lower case, from the rest.
fn split_word(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once([' ', '\t']).unwrap_or((line.trim(), ""));
    (word.to_ascii_lowercase(), rest.trim())
}

/// A number of seconds. A negative one is a flag that has fallen.
fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite())?;
    Some(Duration::from_secs_f64(seconds.clamp(0.0, 1e9)))
}
