//! Positions and games as text: `size=15&rule=renju&moves=h8,i9`.

use reversi_core::{
    board::Colour,
    game::{History, Rules},
    notation::{plain, quoted},
};

use crate::any::hosted::Hosted;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

fn fault(cause: impl ToString) -> Fault {
    Fault(cause.to_string())
}

/// A game whose links are spelt here. Their options are its [variants](Hosted::VARIANTS).
pub trait Stones: Hosted {
    /// The start of the variant that some options of a link name.
    fn linked_start(options: &str) -> Result<Self, String>;

    /// This variant with a stone or none on each point, from `a1`.
    fn with_stones(&self, cells: &[Option<Colour>], mover: Colour) -> Result<Self, String>;
}

/// The position that is set up on `start` by a cell for each point, and then the mover.
fn set_up<G: Stones>(start: &G, text: &str) -> Result<G, Fault> {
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
    start.with_stones(&cells[..points], *mover).map_err(fault)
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

pub fn variant(position: &impl Rules) -> String {
    position.options().replace(',', "&")
}

pub fn board(position: &impl Rules) -> String {
    format!("board={}{}", position.board(), if position.mover() == Colour::Black { 'X' } else { 'O' })
}

/// Every option is always there, so that a link keeps its meaning.
pub fn link_parts<G: Stones>(game: &History<G>) -> Vec<String> {
    let start = game.start();
    let names: Vec<_> = game.plies().iter().map(|ply| ply.square.to_string()).collect();
    let moves = (!names.is_empty()).then(|| format!("moves={}", names.join(",")));
    [Some(variant(start)), (start.variant_start() != *start).then(|| board(start)), moves]
        .into_iter()
        .flatten()
        .collect()
}

pub fn read_link<G: Stones>(fragment: &str) -> Result<History<G>, Fault> {
    let (mut options, mut cells, mut moves) = (String::new(), None, String::new());
    for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
        // An ampersand that was copied from HTML leaves the rest of its entity behind.
        match key.trim_start_matches("amp;") {
            "board" => cells = Some(value),
            "moves" => moves = plain(&value),
            key if G::VARIANTS.iter().any(|variant| variant.key == key) => {
                options += &format!("{key}={},", value.replace(',', " "))
            }
            _ => {}
        }
    }
    let start = G::linked_start(&options).map_err(fault)?;
    let mut game = History::new(cells.map_or(Ok(start.clone()), |cells| set_up(&start, &cells))?);
    for (number, name) in (1..).zip(names(&moves)) {
        let action = start.read_move(name).ok_or_else(|| format!("{} is not a move", quoted(name)));
        let played = action.and_then(|action| game.play(action).map_err(|illegal| illegal.to_string()));
        played.map_err(|cause| fault(format!("move {number}: {cause}")))?;
    }
    Ok(game)
}
