//! The commands of a GUI: those that a search must hear at once, and those that wait for its end.

use std::{
    cell::RefCell,
    collections::VecDeque,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::limits::Limits;
use crate::{
    output::print,
    protocols::{Ended, LAST_THOUGHTS, Line, listen, split_word},
};

/// A command, and the rest of its line.
type Command = (String, String);

const COMMANDS: [&str; 9] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

/// No more commands wait for a search's end.
const MOST_WAITING: usize = 1024;

pub(super) struct Inbox {
    lines: Receiver<Result<Line>>,
    ended: Ended,
    /// A line that has come and has not been looked at.
    unread: RefCell<Option<Result<Line>>>,
    waiting: VecDeque<Command>,
}

/// Unknown words before a command are skipped. A line that is too long counts as one without its arguments.
fn command(line: Result<Line>) -> Result<Command> {
    let line = line?.unwrap_or_else(|long| split_word(&long.0).0);
    let mut rest = &*line;
    loop {
        let (word, after) = split_word(rest);
        if word.is_empty() || COMMANDS.contains(&&*word) {
            return Ok((word, after.into()));
        }
        rest = after;
    }
}

impl Inbox {
    pub fn new() -> Self {
        let (lines, ended) = listen("quit", |_| {});
        Self { lines, ended, unread: RefCell::default(), waiting: VecDeque::new() }
    }

    /// The next command between two searches, or `None` at the end of the input.
    pub fn next(&mut self) -> Result<Option<Command>> {
        let line = || self.unread.take().or_else(|| self.lines.recv().ok()).map(command);
        self.waiting.pop_front().map(Ok).or_else(line).transpose()
    }

    /// Whatever follows a later `go` is meant for that one, unless this search cannot end without it.
    fn is_listening(&self, limits: &Limits) -> bool {
        limits.is_held() || self.waiting.iter().all(|(command, _)| command != "go")
    }

    /// Whether a search should pause to [attend](Inbox::attend).
    pub fn has_news(&self, limits: &Limits) -> bool {
        let mut unread = self.unread.borrow_mut();
        if unread.is_none() && self.is_listening(limits) {
            *unread = self.lines.try_recv().ok();
        }
        unread.is_some() || self.is_closed(limits)
    }

    fn is_closed(&self, limits: &Limits) -> bool {
        self.ended.get().is_some_and(|ended| limits.is_held() || ended.elapsed() > LAST_THOUGHTS)
    }

    /// Obeys what has come during a search, or within `patience`, and says whether that is to stop.
    pub fn attend(&mut self, limits: &mut Limits, mut patience: Duration) -> Result<bool> {
        loop {
            // The last lines are in the channel by the time that it is closed.
            let is_closed = self.is_closed(limits);
            let arrived = || self.is_listening(limits).then(|| self.lines.recv_timeout(patience).ok())?;
            let Some(line) = self.unread.take().or_else(arrived) else { return Ok(is_closed) };
            match command(line)? {
                (command, _) if command == "stop" => return Ok(true),
                (command, _) if command == "isready" => print("readyok")?,
                (command, _) if command == "ponderhit" => limits.start_clock(Instant::now()),
                command => self.waiting.extend((self.waiting.len() < MOST_WAITING).then_some(command)),
            }
            patience = Duration::ZERO;
        }
    }
}
