//! The one reader: it tells PGN, a FEN and a list of moves apart by their content, game by game.

use reversi_core::{
    game::History,
    notation::{
        Fault, LONGEST_GAME, RecordError,
        pgn::{Game, opens, scan},
        plain,
    },
    search::State,
};

use super::{
    Record,
    fen::split_fen,
    pgn::{self, Chess, bare},
};
use crate::Position;

type Outcome = Result<Record, Fault>;

/// What a line opens.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pgn,
    Fen,
    /// Moves without numbers.
    List,
    /// A blank, a remark or a title.
    Idle,
}

/// The first line, or as much of it as shows what it is.
fn first_line(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(1024)];
    head.split('\n').next().unwrap_or_default()
}

fn line_length(text: &str) -> usize {
    text.find('\n').map_or(text.len(), |end| end + 1)
}

/// Without the words that UCI, or a person, puts before a position.
fn unlabelled(line: &str) -> &str {
    ["position", "fen:", "fen", "startpos", "moves"].into_iter().fold(
        line.trim_matches([' ', '"']),
        |line, label| {
            let has_it = line.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label));
            let rest =
                line.get(label.len()..).filter(|rest| has_it && (rest.is_empty() || rest.starts_with(' ')));
            rest.map_or(line, str::trim_start)
        },
    )
}

fn is_like_move(word: &str) -> bool {
    let word = word.trim_end_matches(|symbol| "+#!?=qrbnQRBN".contains(symbol));
    word.len() <= 8
        && matches!(word.as_bytes(), [.., b'a'..=b'z' | b'A'..=b'H', b'0'..=b'9'] | [.., b'-', b'O' | b'o'])
        || word.starts_with("0-0")
}

fn kind(text: &str) -> Kind {
    let line = plain(first_line(text));
    let words = || unlabelled(&line).split([' ', ',']).filter(|word| !word.is_empty());
    let is_numbered =
        |word: &str| word.starts_with(|symbol: char| symbol.is_ascii_digit()) && bare(word) != Some(word);
    match line.trim_start() {
        line if opens(line) || line.starts_with('{') => Kind::Pgn,
        line if line.starts_with(['#', '%', ';']) => Kind::Idle,
        _ if words().next().is_some_and(|word| word.matches('/').count() >= 3 && !word.contains(':')) => {
            Kind::Fen
        }
        _ if !words().filter_map(bare).any(is_like_move) && !line.contains("startpos") => Kind::Idle,
        _ if words().next().is_some_and(is_numbered) => Kind::Pgn,
        _ => Kind::List,
    }
}

/// Whether a game has a whole FEN, or legal moves up to one of a piece. Othello's moves may be a pawn's.
fn shows_chess(game: &Game, text: &str) -> bool {
    let mut position = Position::default();
    if position.with_fen(game.tag("FEN").unwrap_or(unlabelled(first_line(text)))).is_ok() {
        return true;
    }
    for word in game.moves.split_whitespace().filter_map(bare) {
        let Ok(action) = position.find_move(word) else { break };
        if matches!(word.as_bytes(), [b'N' | b'B' | b'R' | b'Q' | b'K', b'a'..=b'z', ..]) {
            return true;
        }
        position = position.after(action);
    }
    false
}

/// Whether one of the first games does.
pub(super) fn is_chess(text: String) -> bool {
    let mut rest = text[..text.floor_char_boundary(1 << 13)].trim_start();
    while !rest.is_empty() {
        let (length, game) = match kind(rest) {
            Kind::Idle => (line_length(rest), None),
            _ => scan::<Chess>(rest, true).expect("the text is whole"),
        };
        if game.is_some_and(|game| shows_chess(&game, rest)) {
            return true;
        }
        rest = rest[length..].trim_start();
    }
    false
}

pub(super) struct Reader {
    text: String,
    start: Position,
    options: String,
    /// How much of the text is behind us, and the line that the rest starts in.
    used: usize,
    line: usize,
    games: usize,
    /// The end of the lines of a list that are known to be a game each.
    separate_until: usize,
}

impl Reader {
    pub fn new(text: String, start: Position, options: &str) -> Self {
        Self { text, start, options: options.into(), used: 0, line: 1, games: 0, separate_until: 0 }
    }

    /// The length of the PGN that `text` opens with, and its game unless it has only comments.
    fn pgn(&self, text: &str, start: &Position) -> (usize, Option<Outcome>) {
        let is_empty = |game: &Game| game.tags.is_empty() && game.moves.is_empty() && game.fault.is_none();
        match scan::<Chess>(text, true).expect("the text is whole") {
            (length, _) if length > LONGEST_GAME => (length, Some(Err(Fault::new("it is longer than 1 MB")))),
            (length, Some(game)) => (
                length,
                Some(game)
                    .filter(|game| !is_empty(game))
                    .map(|game| pgn::read(game, &text[..length], start, &self.options)),
            ),
            (length, None) => {
                let end = text[length..].find("\n[Event ").map_or(text.len(), |next| length + next);
                (end, Some(Err(Fault::new("its variations are nested too deeply"))))
            }
        }
    }

    /// Moves that must be all of `text`, but for remarks.
    fn moves(&self, text: &str, start: &Position) -> Outcome {
        let text = text.split(" # ").next().unwrap_or_default();
        match self.pgn(text, start) {
            (length, _) if self.pgn(&text[length..], start).1.is_some() => {
                Err(Fault::new("it has moves after its result"))
            }
            (_, game) => game.unwrap_or_else(|| Ok(History::new(start.clone()).into())),
        }
    }

    fn list(&self, lines: &str) -> Outcome {
        self.moves(unlabelled(&plain(lines)), &self.start)
    }

    /// A FEN, with the moves that follow it in its line, or else the numbered ones in the next.
    fn set_up(&self, text: &str) -> (usize, Option<Outcome>) {
        let length = line_length(text);
        let line = plain(&text[..length]);
        let (fen, moves) = split_fen(unlabelled(&line));
        let start = match self.start.with_fen(fen) {
            Ok(start) => start,
            Err(fault) => return (length, Some(Err(Fault::new(fault)))),
        };
        let next = text[length..].trim_start();
        if moves.is_empty()
            && kind(next) == Kind::Pgn
            && next.starts_with(|symbol: char| symbol.is_ascii_digit())
        {
            let (more, game) = self.pgn(next, &start);
            return (text.len() - next.len() + more, game);
        }
        (length, Some(self.moves(moves, &start)))
    }

    /// Each line is a game, unless the lines are legal only as one.
    fn lists(&mut self) -> (usize, Option<Outcome>) {
        let text = &self.text[self.used..];
        let first = line_length(text);
        if self.used >= self.separate_until {
            let mut length = first;
            while kind(&text[length..]) == Kind::List {
                length += line_length(&text[length..]);
            }
            if length > first
                && let Ok(whole) = self.list(&text[..length])
                && text[..length].lines().any(|line| self.list(line).is_err())
            {
                return (length, Some(Ok(whole)));
            }
            self.separate_until = self.used + length;
        }
        (first, Some(self.list(&text[..first])))
    }

    fn advance(&mut self, length: usize) {
        self.line += self.text[self.used..][..length].matches('\n').count();
        self.used += length;
    }
}

impl Iterator for Reader {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let rest = &self.text[self.used..];
            self.advance(
                rest.len()
                    - rest
                        .trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}')
                        .len(),
            );
            let (text, line) = (Some(&self.text[self.used..]).filter(|text| !text.is_empty())?, self.line);
            let (length, game) = match kind(text) {
                Kind::Idle => (line_length(text), None),
                Kind::Pgn => self.pgn(text, &self.start),
                Kind::Fen => self.set_up(text),
                Kind::List => self.lists(),
            };
            self.advance(length);
            if let Some(game) = game {
                self.games += 1;
                return Some(game.map_err(|fault| fault.in_game(self.games, line)));
            }
        }
    }
}
