//! Games for a person to read in a terminal.

use std::{
    env, fmt,
    io::{self, IsTerminal},
};

use reversi_engine::{
    notation::{Record, Verdict, write_board},
    rules::{Colour, Position, Square},
};

/// A board with the legal squares dotted, and how the game stands.
pub struct Diagram<'a, const N: usize> {
    position: &'a Position<N>,
    last: Option<Square>,
    is_painted: bool,
}

impl<'a, const N: usize> Diagram<'a, N> {
    pub fn new(position: &'a Position<N>) -> Self {
        Self { position, last: None, is_painted: false }
    }

    /// A board to play on: with the last move marked, and in colour if the terminal allows.
    pub fn for_play(position: &'a Position<N>, last: Option<Square>) -> Self {
        let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self { position, last, is_painted: io::stdout().is_terminal() && !is_plain }
    }

    /// The letters stay, so that nothing is told by colour alone.
    fn write_cell(&self, f: &mut fmt::Formatter<'_>, square: Square, cell: char) -> fmt::Result {
        let cell = if self.position.legal().contains(square) { '.' } else { cell };
        if !self.is_painted {
            return write!(f, "{}{cell}", if self.last == Some(square) { '>' } else { ' ' });
        }
        let (ink, paper) = match self.position.disc(square) {
            Some(Colour::Black) => (250, 16),
            Some(Colour::White) => (238, 231),
            None => (if cell == '.' { 226 } else { 22 }, 28),
        };
        let (before, after) = if self.last == Some(square) { ('[', ']') } else { (' ', ' ') };
        write!(f, "\x1b[38;5;{ink};48;5;{paper}m{before}{cell}{after}\x1b[0m")
    }
}

impl<const N: usize> fmt::Display for Diagram<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, gap) = (self.position, if self.is_painted { " " } else { "" });
        f.write_str(" ")?;
        ('a'..).take(N).try_for_each(|column| write!(f, "{gap} {column}"))?;
        for (square, cell) in Square::all(N).zip(write_board(position).chars()) {
            if square.column() == 0 {
                write!(f, "\n{}{gap}", square.row() + 1)?;
            }
            self.write_cell(f, square, cell)?;
        }
        let [black, white] = [Colour::Black, Colour::White].map(|colour| position.discs(colour).len());
        write!(f, "\nBlack (X) {black}, White (O) {white}. ")?;
        match position.outcome() {
            Some(margin) => write!(f, "{}.", in_words(Verdict::Margin(margin))),
            None => {
                let legal: Vec<_> = position.legal().iter().map(String::from).collect();
                write!(f, "{} to move: {}", position.mover(), legal.join(" "))
            }
        }
    }
}

pub fn in_words(verdict: Verdict) -> String {
    match verdict {
        Verdict::Winner(winner) => format!("{winner} wins"),
        Verdict::Margin(margin) => margin
            .winner()
            .map_or("A draw".into(), |winner| format!("{winner} wins by {}", margin.of(winner))),
    }
}

/// A line on who played, where and when, or nothing if the record does not say.
pub fn heading(record: &Record) -> String {
    let name = |name: &str, colour| format!("{} ({colour})", if name.is_empty() { "?" } else { name });
    let is_named = !(record.black.is_empty() && record.white.is_empty());
    let players = is_named
        .then(|| name(&record.black, Colour::Black) + " against " + &name(&record.white, Colour::White));
    let parts = [players.as_deref().unwrap_or_default(), &record.event, &record.date];
    let heading = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
    if heading.is_empty() { heading } else { heading + "\n" }
}

/// What a record says of its players, for JSON.
#[derive(serde::Serialize)]
pub struct Names<'a> {
    #[serde(skip_serializing_if = "str::is_empty")]
    black_name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    white_name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    event: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    date: &'a str,
}

impl<'a> From<&'a Record> for Names<'a> {
    fn from(record: &'a Record) -> Self {
        Self {
            black_name: &record.black,
            white_name: &record.white,
            event: &record.event,
            date: &record.date,
        }
    }
}
