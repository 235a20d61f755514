//! Gomoku's positions and games as text: `size=15&rule=renju&moves=h8,i9`.

use reversi_core::{
    board::Colour,
    game::{History, Rules},
    notation::{plain, quoted},
    search::State,
};
use reversi_gomoku::{Point, Position};

use crate::any::spelling::Spelt;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

fn fault(cause: impl ToString) -> Fault {
    Fault(cause.to_string())
}

/// The position that is set up on `start` by a cell for each point, from `a1`, and then the mover.
fn set_up(start: &Position, text: &str) -> Result<Position, Fault> {
    let read = |symbol| match symbol {
        'X' | 'x' => Ok(Some(Colour::Black)),
        'O' | 'o' => Ok(Some(Colour::White)),
        '-' => Ok(None),
        other => Err(fault(format!("the board has {other:?}, not X, O or -"))),
    };
    let cells: Vec<_> = text.chars().filter(|&symbol| symbol != ' ').map(read).collect::<Result<_, _>>()?;
    let points = start.size().pow(2);
    let Some([Some(mover)]) = cells.get(points..) else {
        return Err(fault(format!(
            "a board is {points} points and then X or O, but this has {} symbols",
            cells.len()
        )));
    };
    let stones = cells.iter().zip(Point::all(start.size())).filter_map(|(&cell, point)| Some((cell?, point)));
    start.set_up(stones, *mover).map_err(fault)
}

/// The names in a list of moves, which may have commas or spaces between them, or nothing.
fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ']).flat_map(|mut rest| {
        std::iter::from_fn(move || {
            let is_next = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
            let name;
            (name, rest) =
                rest.split_at(rest.as_bytes().windows(2).position(is_next).map_or(rest.len(), |at| at + 1));
            Some(name).filter(|name| !name.is_empty())
        })
    })
}

fn variant(position: &Position) -> String {
    position.options().replace(',', "&")
}

fn board(position: &Position) -> String {
    format!("board={}{}", position.board(), if position.mover() == Colour::Black { 'X' } else { 'O' })
}

impl Spelt for Position {
    type Fault = Fault;

    fn spell(&self) -> String {
        format!("{}&{}", variant(self), board(self))
    }

    fn read_spelling(text: &str) -> Result<Self, Fault> {
        Ok(Self::read_link(text)?.position().clone())
    }

    /// The size and the rule are always there, so that a link keeps its meaning.
    fn link_parts(game: &History<Self>) -> Vec<String> {
        let start = game.start();
        let is_set_up = Self::start(start.size(), start.rule()).as_ref() != Some(start);
        let names: Vec<_> = game.plies().iter().map(|ply| ply.square.to_string()).collect();
        let moves = (!names.is_empty()).then(|| format!("moves={}", names.join(",")));
        [Some(variant(start)), is_set_up.then(|| board(start)), moves].into_iter().flatten().collect()
    }

    fn read_link(fragment: &str) -> Result<History<Self>, Fault> {
        let (mut options, mut cells, mut moves) = (String::new(), None, String::new());
        for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
            // An ampersand that was copied from HTML leaves the rest of its entity behind.
            match key.trim_start_matches("amp;") {
                key @ ("size" | "rule") => options += &format!("{key}={},", value.replace(',', " ")),
                "board" => cells = Some(value),
                "moves" => moves = plain(&value),
                _ => {}
            }
        }
        let start = Self::start_with(&options).map_err(fault)?;
        let mut game = History::new(cells.map_or(Ok(start.clone()), |cells| set_up(&start, &cells))?);
        for (number, name) in (1..).zip(names(&moves)) {
            let point = Point::named(name).ok_or_else(|| format!("{} is not a move", quoted(name)));
            let played = point.and_then(|point| game.play(point).map_err(|illegal| illegal.to_string()));
            played.map_err(|cause| fault(format!("move {number}: {cause}")))?;
        }
        Ok(game)
    }
}
