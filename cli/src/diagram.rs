//! Games for a person to read in a terminal.

use std::{
    env, fmt,
    io::{self, IsTerminal},
};

use reversi_core::{
    board::Colour,
    game::{Features, Rules},
    notation::{Record, Verdict},
    search::MAX_MOVES,
};
pub use reversi_host::names_of;

/// A board with the legal moves dotted, and how the game stands.
pub struct Diagram<'a, G: Features> {
    position: &'a G,
    last: Option<G::Move>,
    is_painted: bool,
}

impl<'a, G: Features> Diagram<'a, G> {
    pub fn new(position: &'a G) -> Self {
        Self { position, last: None, is_painted: false }
    }

    /// A board to play on: with the last move marked, and in colour if the terminal allows.
    pub fn for_play(position: &'a G, last: Option<G::Move>) -> Self {
        let is_plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self { position, last, is_painted: io::stdout().is_terminal() && !is_plain }
    }

    /// The letters stay, so that nothing is told by colour alone.
    fn write_cell(&self, f: &mut fmt::Formatter<'_>, index: usize, cell: char) -> fmt::Result {
        let is_last = self.last.is_some_and(|last| self.position.spot(last) == Some(index));
        if !self.is_painted {
            return write!(f, "{}{cell}", if is_last { '>' } else { ' ' });
        }
        let (ink, paper) = match cell {
            _ if self.position.pieces().is_some() => (
                if cell.is_uppercase() { 231 } else { 16 },
                if (index + index / 8).is_multiple_of(2) { 94 } else { 137 },
            ),
            'X' => (250, 16),
            'O' => (238, 231),
            _ => (if cell == '.' { 226 } else { 22 }, 28),
        };
        let (before, after) = if is_last { ('[', ']') } else { (' ', ' ') };
        write!(f, "\x1b[38;5;{ink};48;5;{paper}m{before}{cell}{after}\x1b[0m")
    }

    fn write_standing(&self, f: &mut fmt::Formatter<'_>, cells: &[char]) -> fmt::Result {
        let (position, mover) = (self.position, self.position.mover());
        if position.pieces().is_some() {
            let standing = ending(position).unwrap_or(format!("{mover} to move"));
            return write!(f, "\n{}\nWhite has the capitals. {standing}.", position.board());
        }
        let [black, white] = ['X', 'O'].map(|piece| cells.iter().filter(|&&cell| cell == piece).count());
        write!(f, "\nBlack (X) {black}, White (O) {white}. ")?;
        if let Some(lead) = position.lead_now().filter(|_| position.outcome().is_none()) {
            write!(
                f,
                "As it stands, {} after komi. ",
                by_points(lead, "leads").unwrap_or("it is even".into())
            )?;
        }
        match ending(position) {
            Some(ending) => write!(f, "{ending}."),
            None if G::MAX_MOVES <= MAX_MOVES => {
                write!(f, "{mover} to move: {}", names_of(&position.legal_moves()).join(" "))
            }
            None if cells.contains(&'-') => write!(f, "{mover} to move, but not where there is a dash."),
            None => write!(f, "{mover} to move."),
        }
    }
}

impl<G: Features> fmt::Display for Diagram<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (position, gap) = (self.position, if self.is_painted { " " } else { "" });
        let dotted = || {
            let mut cells: Vec<_> = position.board().chars().collect();
            for spot in position.legal_moves().into_iter().filter_map(|action| position.spot(action)) {
                cells[spot] = '.';
            }
            cells
        };
        let (size, cells) = (position.size(), position.pieces().unwrap_or_else(dotted));
        let width = size.to_string().len();
        write!(f, "{:width$}", "")?;
        G::COLUMNS.chars().take(size).try_for_each(|column| write!(f, "{gap} {column}"))?;
        for row in (0..size).map(|line| if G::ROWS_RISE { size - 1 - line } else { line }) {
            write!(f, "\n{:width$}{gap}", row + 1)?;
            (row * size..(row + 1) * size).try_for_each(|index| self.write_cell(f, index, cells[index]))?;
        }
        self.write_standing(f, &cells)
    }
}

/// Who is ahead and by how much, given Black's lead, unless nobody is.
fn by_points(lead: f32, verb: &str) -> Option<String> {
    let leader = if lead > 0.0 { Colour::Black } else { Colour::White };
    (lead != 0.0).then(|| format!("{leader} {verb} by {}", lead.abs()))
}

/// How a game has ended, if it has.
pub fn ending<G: Rules>(position: &G) -> Option<String> {
    let verdict = Verdict::of(position)?;
    Some(position.lead_now().and_then(|lead| by_points(lead, "wins")).unwrap_or_else(|| in_words(verdict)))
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
pub fn heading<G: Rules>(record: &Record<G>) -> String {
    let name = |name: &str, colour| format!("{} ({colour})", if name.is_empty() { "?" } else { name });
    let is_named = !(record.black.is_empty() && record.white.is_empty());
    let mut names = [name(&record.black, Colour::Black), name(&record.white, Colour::White)];
    names.rotate_left(usize::from(G::default().mover() == Colour::White));
    let players = is_named.then(|| names.join(" against "));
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

impl<'a, G: Rules> From<&'a Record<G>> for Names<'a> {
    fn from(record: &'a Record<G>) -> Self {
        let [black_name, white_name, event, date] = record.names();
        Self { black_name, white_name, event, date }
    }
}
