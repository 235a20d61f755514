//! The protocols through which other programs play against ours.

pub mod gtp;
mod mind;
pub mod nboard;
mod nboard_analysis;
pub mod piskvork;
pub mod uci;

use std::{
    io::{self, BufRead, Read},
    sync::{
        Arc, OnceLock,
        mpsc::{Receiver, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};

/// Who plays unless the command line says otherwise.
const DEFAULT_PLAYER: &str = "level6,think=max";

/// No command is longer.
const LONGEST_LINE: u64 = 1 << 20;

/// A line that is refused for its length, and as much of it as was read.
#[derive(Debug, thiserror::Error)]
#[error("the line is longer than 1 MB")]
pub struct TooLong(String);

type Line = Result<String, TooLong>;

/// The next line of standard input, without control characters but tabs.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<Line>> {
    let mut line = Vec::new();
    let mut read = input.take(LONGEST_LINE).read_until(b'\n', &mut line);
    let is_cut = line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n");
    if is_cut {
        read = input.skip_until(b'\n');
    }
    read.context("cannot read standard input")?;
    let is_dropped = |symbol: char| (symbol.is_control() || symbol == '\u{feff}') && symbol != '\t';
    let text = String::from_utf8_lossy(&line).replace(is_dropped, "");
    Ok((!line.is_empty()).then_some(if is_cut { Err(TooLong(text)) } else { Ok(text) }))
}

/// How long a search may go on once the last line has come, so that commands from a pipe get a real answer.
const LAST_THOUGHTS: Duration = Duration::from_millis(500);

/// When the last line came: the command `farewell`, or the end of the input.
type Ended = Arc<OnceLock<Instant>>;

/// The lines of standard input. They are read on a thread of their own, where `overhear` sees each at once, even
/// during a search.
fn listen(
    farewell: &'static str,
    overhear: impl Fn(&str) + Send + 'static,
) -> (Receiver<Result<Line>>, Ended) {
    let ((sender, receiver), ended) = (sync_channel(256), Ended::default());
    let end = ended.clone();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input).transpose() {
            let command = if let Ok(Ok(line)) = &line { split_word(line).0 } else { String::new() };
            overhear(&command);
            if sender.send(line).is_err() || command == farewell {
                break;
            }
        }
        end.get_or_init(Instant::now);
    });
    (receiver, ended)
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
