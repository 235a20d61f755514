//! The text of a file, decoded a little at a time, so that only the game in hand is in memory.

use std::io::{self, BufRead};

use super::{LONGEST_GAME, NotationError, opening::line_end, plain};
use reversi_core::text::Encoding;

const CHUNK: usize = 1 << 16;

/// How far the next game is sought after one that was too long.
const LONGEST_SKIP: usize = 1 << 26;

pub(super) struct Source<R> {
    input: R,
    encoding: Encoding,
    /// Bytes that are not yet a whole character.
    undecoded: Vec<u8>,
    /// Text with LF for every line break, of which the first `used` bytes are behind us.
    buffer: String,
    used: usize,
    follows_return: bool,
    is_ended: bool,
    /// What to skip to before the next game, if the last one was abandoned.
    marks: &'static [&'static str],
    /// The line that the text starts in, from 1.
    pub line: usize,
    /// Why the input ended early.
    pub failure: Option<String>,
}

impl<R: BufRead> Source<R> {
    /// `head` is what has been taken from `input` already.
    pub fn new(head: Vec<u8>, input: R) -> Self {
        let mut source = Self {
            input,
            encoding: Encoding::of(&head),
            undecoded: head,
            buffer: String::new(),
            used: 0,
            follows_return: false,
            is_ended: false,
            marks: &[],
            line: 1,
            failure: None,
        };
        source.decode();
        source
    }

    /// What has been read and not yet passed.
    pub fn text(&self) -> &str {
        &self.buffer[self.used..]
    }

    pub fn advance(&mut self, bytes: usize) {
        self.line += self.text()[..bytes].matches('\n').count();
        self.used += bytes;
    }

    fn fill(&mut self) {
        self.buffer.drain(..std::mem::take(&mut self.used));
        match self.input.fill_buf() {
            Ok(bytes) => {
                let taken = bytes.len().min(CHUNK);
                self.undecoded.extend_from_slice(&bytes[..taken]);
                self.input.consume(taken);
                self.is_ended = taken == 0;
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => self.give_up(error.to_string()),
        }
        self.decode();
    }

    fn decode(&mut self) {
        let mut text = String::new();
        let used = self.encoding.decode(&self.undecoded, self.is_ended, &mut text);
        self.undecoded.drain(..used);
        for symbol in text.chars() {
            let follows_return = std::mem::replace(&mut self.follows_return, symbol == '\r');
            match symbol {
                '\r' => self.buffer.push('\n'),
                '\n' if follows_return => {}
                '\u{feff}' => {}
                _ => self.buffer.push(symbol),
            }
        }
    }

    fn give_up(&mut self, cause: String) {
        (self.failure, self.is_ended) = (Some(cause), true);
    }

    /// Reads on until `scan` has seen enough. It is told whether the text reaches the end of the file.
    pub fn until<T>(&mut self, scan: impl Fn(&str, bool) -> Option<T>) -> Result<T, NotationError> {
        loop {
            let text = self.text();
            let within = &text[..text.floor_char_boundary(LONGEST_GAME)];
            match scan(within, self.is_ended && within.len() == text.len()) {
                Some(found) => return Ok(found),
                None if self.is_ended || within.len() < text.len() => return Err(NotationError::TooLong),
                None => self.fill(),
            }
        }
    }

    /// The line that starts at `from` in plain ASCII forms, and where the next one starts. It ends early at a game
    /// in a bracketed format, and there is none where one starts.
    pub fn peek_line(&mut self, from: usize) -> Option<(String, usize)> {
        let end = from + self.until(|text, is_last| line_end(text.get(from..)?, is_last)).ok()?;
        let next = end + usize::from(self.text()[end..].starts_with('\n'));
        (next > from).then(|| (plain(&self.text()[from..end]), next))
    }

    /// Gives up the text from here to the next of `marks`. It is skipped later, so that an error is told at once.
    pub fn abandon(&mut self, marks: &'static [&'static str]) {
        self.advance(self.text().ceil_char_boundary(1));
        self.marks = marks;
    }

    /// Moves on to where a game may start, and says whether there is any text left.
    pub fn skip_blanks(&mut self) -> bool {
        if !self.marks.is_empty() {
            self.skip_abandoned();
        }
        loop {
            self.advance(self.text().len() - self.text().trim_start().len());
            if self.is_ended || !self.text().is_empty() {
                return !self.text().is_empty();
            }
            self.fill();
        }
    }

    fn skip_abandoned(&mut self) {
        let marks = std::mem::take(&mut self.marks);
        let mut skipped = 0;
        while skipped < LONGEST_SKIP {
            let text = self.text();
            let found =
                text.char_indices().find(|&(at, _)| marks.iter().any(|mark| text[at..].starts_with(mark)));
            if let Some(at) = found.map(|(at, _)| at).or(self.is_ended.then_some(text.len())) {
                return self.advance(at);
            }
            // A mark may be split between two chunks.
            let passed = text.floor_char_boundary(text.len().saturating_sub(16));
            self.advance(passed);
            skipped += passed;
            self.fill();
        }
        self.advance(self.text().len());
        self.give_up("no other game starts in the next 64 MB, so the rest is not read".into());
    }
}
