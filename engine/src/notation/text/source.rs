//! The text of a file, decoded a little at a time, so that only the game in hand is in memory.

use std::io::{self, BufRead};

use reversi_core::{
    notation::{LONGEST_GAME, plain},
    text::Encoding,
};

use super::pieces::piece_length;
use crate::notation::error::NotationError;

const CHUNK: usize = 1 << 16;

/// Files and busy pipes give at least this much at a time.
const BLOCK: usize = 1 << 12;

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
    /// Whether the last read gave less than a block.
    is_slow: bool,
    /// What to skip to before the next game, if the last one was abandoned.
    marks: &'static [&'static str],
    /// The line that the text starts in, from 1.
    pub line: usize,
    /// Whether only blanks of that line are behind us.
    pub starts_line: bool,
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
            is_slow: true,
            marks: &[],
            line: 1,
            starts_line: true,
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
        let passed = &self.buffer[self.used..][..bytes];
        self.line += passed.matches('\n').count();
        let last = passed.chars().rfind(|&symbol| symbol == '\n' || !symbol.is_whitespace());
        self.starts_line = last.map_or(self.starts_line, |symbol| symbol == '\n');
        self.used += bytes;
    }

    fn fill(&mut self) {
        self.buffer.drain(..std::mem::take(&mut self.used));
        match self.input.fill_buf() {
            Ok(bytes) => {
                let taken = bytes.len().min(CHUNK);
                self.undecoded.extend_from_slice(&bytes[..taken]);
                self.input.consume(taken);
                (self.is_ended, self.is_slow) = (taken == 0, taken < BLOCK);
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

    /// Whether all that has come is read, and the writer may be waiting for an answer before it sends more.
    pub fn is_idle(&self) -> bool {
        self.is_slow && self.text().is_empty()
    }

    /// Reads on until `scan` has seen enough. It is told whether the text reaches the end of the file.
    pub fn until<T>(&mut self, scan: impl Fn(&str, bool) -> Option<T>) -> Result<T, NotationError> {
        loop {
            let text = self.text();
            let within = &text[..text.floor_char_boundary(LONGEST_GAME)];
            match scan(within, self.is_ended && within.len() == text.len()) {
                Some(found) => return Ok(found),
                None if self.is_ended || within.len() < text.len() => return Err(NotationError::TooLong),
                None => {
                    // A long game is scanned again only when its text has doubled.
                    let wanted =
                        if text.len() < 16 * BLOCK { 0 } else { (2 * text.len()).min(LONGEST_GAME + 1) };
                    self.fill();
                    while self.text().len() < wanted && !self.is_ended {
                        self.fill();
                    }
                }
            }
        }
    }

    /// The line that starts at `from` in plain ASCII forms, and where the next one starts. It ends early at a game
    /// in a bracketed format, and there is none where one starts.
    pub fn peek_line<const N: usize>(&mut self, from: usize) -> Option<(String, usize)> {
        let end = from + self.until(|text, is_last| piece_length::<N>(text.get(from..)?, is_last)).ok()?;
        let next = end + usize::from(self.text()[end..].starts_with('\n'));
        (next > from).then(|| (plain(&self.text()[from..end]), next))
    }

    /// The lines from here on, each with where the next one starts.
    pub fn peek_lines<const N: usize>(&mut self) -> impl Iterator<Item = (String, usize)> {
        let mut from = 0;
        std::iter::from_fn(move || self.peek_line::<N>(from).inspect(|(_, next)| from = *next))
    }

    /// Gives up the text that was `seen`, and on to the next of `marks`. That is skipped later, so that an error is
    /// told at once.
    pub fn abandon(&mut self, seen: usize, marks: &'static [&'static str]) {
        self.advance(self.text().floor_char_boundary(seen));
        self.marks = marks;
    }

    /// Moves on to where a game may start, or to the end, and counts the tabs that it passed in that line.
    pub fn skip_blanks(&mut self) -> usize {
        if !self.marks.is_empty() {
            self.skip_abandoned();
        }
        let mut tabs = 0;
        loop {
            let blanks = &self.text()[..self.text().len() - self.text().trim_start().len()];
            for symbol in blanks.chars() {
                tabs = if symbol == '\n' { 0 } else { (tabs + usize::from(symbol == '\t')).min(BLOCK) };
            }
            self.advance(blanks.len());
            if self.is_ended || !self.text().is_empty() {
                return tabs;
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
