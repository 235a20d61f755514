//! The one reader: it tells the formats apart by their content, game by game.

use reversi_core::notation::{Fault, LONGEST_GAME, RecordError, plain, tree};

use super::{Given, Outcome, Record, pos, psq, sgf};

/// The plain text of the first line, which ends early where a tree opens, and the length to pass for it.
fn first_line(text: &str) -> (String, usize) {
    let end = tree::line_length(text);
    (plain(&text[..end]), end + usize::from(text[end..].starts_with('\n')))
}

/// The lines before the next tree, each with the length that reaches to its end.
fn lines(text: &str) -> impl Iterator<Item = (String, usize)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (line, length) = first_line(&text[end..]);
        end += length;
        (length > 0).then_some((line, end))
    })
}

fn is_remark(text: &str) -> bool {
    text.trim_start_matches([' ', '\t']).starts_with(['#', '%'])
}

/// The length of the blanks and remarks that `text` opens with.
fn idle_length(text: &str) -> usize {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        if !is_remark(rest) {
            return text.len() - rest.len();
        }
        rest = rest.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

/// Whether the first game of a text says that it is Gomoku.
pub(super) fn is_named(mut text: &str) -> bool {
    loop {
        text = &text[idle_length(text)..];
        match first_line(text) {
            (_, 0) => return sgf::is_named(text),
            (line, _) if psq::stated_size(&line).is_some() => return true,
            (line, _) if pos::has_moves(&line) => return false,
            (_, length) => text = &text[length..],
        }
    }
}

pub(super) struct Reader {
    text: String,
    given: Given,
    /// How much of the text is behind us, and the line that the rest starts in.
    used: usize,
    line: usize,
    games: usize,
    /// Whether the last game was in SGF, whose files may have any text after a game.
    follows_tree: bool,
    /// Whether lines of numbers are Gomocup's openings. Only a negative one tells them from other coordinates.
    has_offsets: bool,
}

impl Reader {
    pub fn new(text: String, given: Given) -> Self {
        let has_offsets = text.lines().any(|line| line.contains('-') && pos::offsets(line).is_some());
        Self { text, given, used: 0, line: 1, games: 0, follows_tree: false, has_offsets }
    }

    fn advance(&mut self, length: usize) {
        self.line += self.text[self.used..][..length].matches('\n').count();
        self.used += length;
    }

    /// The length of what comes next, and its game unless it is a title.
    fn step(&mut self) -> (usize, Option<Outcome>) {
        let (text, given) = (&self.text[self.used..], self.given);
        let (line, length) = first_line(text);
        let with_game = |(length, game)| (length, Some(game));
        if length == 0 {
            self.follows_tree = true;
            let (length, tree) = tree::take::<sgf::Gomoku>(text);
            (length, Some(tree.and_then(|tree| sgf::read(&tree, given))))
        } else if line.len() > LONGEST_GAME {
            (length, Some(Err(Fault::new("it is longer than 1 MB"))))
        } else if psq::stated_size(&line).is_some() {
            self.follows_tree = false;
            with_game(psq::read(lines(text), given))
        } else if sgf::has_move(&line) {
            let length = lines(text).take_while(|(line, _)| !line.trim().is_empty()).last();
            let fault = Fault::new("it has moves of SGF outside any game, which opens with \"(;\"");
            (length.map_or(text.len(), |(_, end)| end), Some(Err(fault)))
        } else if self.follows_tree {
            (
                length,
                Some(&line)
                    .filter(|line| pos::is_all_moves(line))
                    .map(|_| pos::read(lines(text).take(1), given).1),
            )
        } else if line.starts_with('[') && line.contains(" \"") && line.trim_end().ends_with("\"]") {
            (text.len(), Some(Err(Fault::new("it is PGN, and gomoku is read from pos, psq and SGF"))))
        } else if let Some(offsets) = pos::offsets(&line).filter(|_| self.has_offsets) {
            (length, Some(pos::read_offsets(&offsets, given)))
        } else if psq::is_move(&line) {
            let length = lines(text).take_while(|(line, _)| psq::is_move(line)).last();
            let fault =
                "its moves are numbers: write them as h8, or put \"Piskvorky 15x15\" above a psq game";
            (length.map_or(text.len(), |(_, end)| end), Some(Err(Fault::new(fault))))
        } else if pos::has_moves(&line) {
            with_game(pos::read(lines(text), given))
        } else {
            (length, None)
        }
    }
}

impl Iterator for Reader {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.advance(idle_length(&self.text[self.used..]));
            if self.used == self.text.len() {
                return None;
            }
            let (line, (length, game)) = (self.line, self.step());
            self.advance(length);
            if let Some(game) = game {
                self.games += 1;
                return Some(game.map_err(|fault| fault.in_game(self.games, line)));
            }
        }
    }
}
