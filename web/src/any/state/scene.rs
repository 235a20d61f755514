//! All that a view shows on its board.

use reversi_core::{board::Colour, game::History};

use super::game::Status;
use crate::any::hosted::Hosted;

/// A few characters on an empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<M> {
    /// Where.
    pub square: M,
    /// What is seen.
    pub text: String,
    /// What a screen reader says instead.
    pub words: String,
    /// The value of the square's `data-label`: `heat`, `estimate`, `exact` or `wrong`.
    pub kind: &'static str,
    /// How much it stands out, in percent.
    pub weight: u8,
}

/// A board, ready for its game to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene<G: Hosted> {
    pub position: G,
    /// The moves that led to it.
    pub moves: Vec<G::Move>,
    /// Who moves next, if anyone does.
    pub to_move: Option<Colour>,
    pub status: Status,
    /// What the person may play, in ascending order.
    pub legal: Vec<G::Move>,
    /// A move that is pointed out, and the words for it.
    pub ringed: Option<(G::Move, &'static str)>,
    /// A move that waits to be confirmed.
    pub pending: Option<G::Move>,
    /// Values, or the heat of a search.
    pub labels: Vec<Label<G::Move>>,
    /// How many of the moves come before a side line, if one is shown.
    pub side_line_from: Option<usize>,
    /// How many quarter turns the board is given, clockwise.
    pub turns: u8,
}

impl<G: Hosted> Scene<G> {
    /// The end of `history`, where the person may play if `is_open`.
    pub(crate) fn of(history: &History<G>, is_open: bool) -> Self {
        let position = history.position();
        let waiting = if is_open { Status::Yours } else { Status::Thinking };
        Self {
            position: position.clone(),
            moves: history.plies().iter().map(|ply| ply.square).collect(),
            to_move: position.to_move(),
            status: if position.outcome().is_some() { Status::Over } else { waiting },
            legal: if is_open { position.legal_moves() } else { Vec::new() },
            ringed: None,
            pending: None,
            labels: Vec::new(),
            side_line_from: None,
            turns: 0,
        }
    }

    pub fn is_legal(&self, action: G::Move) -> bool {
        self.legal.binary_search(&action).is_ok()
    }

    /// Why the person cannot play a move that is not legal.
    pub(super) fn refusal(&self, action: G::Move) -> String {
        match self.status {
            Status::Over => say::no_move_left().into(),
            Status::Thinking => say::not_your_turn().into(),
            Status::Yours => self.position.refusal(action),
        }
    }
}
