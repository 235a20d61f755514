//! All that a view shows on its board.

use reversi_engine::rules::{Colour, History, Square, Squares};

use super::game::Status;

/// A few characters on an empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    /// Where.
    pub square: Square,
    /// What is seen.
    pub text: String,
    /// What a screen reader says instead.
    pub words: String,
    /// The value of the square's `data-label`: `heat`, `estimate`, `exact` or `wrong`.
    pub kind: &'static str,
    /// How much it stands out, in percent.
    pub weight: u8,
}

/// A board, ready to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Black's discs.
    pub black: Squares,
    /// White's discs.
    pub white: Squares,
    /// Who places next, if anyone does.
    pub to_move: Option<Colour>,
    /// Whose turn that is.
    pub status: Status,
    /// Where the person may play.
    pub legal: Squares,
    /// The latest move.
    pub latest: Option<Square>,
    /// A move that is pointed out, and the words for it.
    pub ringed: Option<(Square, &'static str)>,
    /// A move that waits to be confirmed.
    pub pending: Option<Square>,
    /// Values, or the heat of a search.
    pub labels: Vec<Label>,
    /// How many quarter turns the board is given, clockwise.
    pub turns: u8,
}

impl Picture {
    /// The end of `history`, where the person may play if `is_open`.
    pub(super) fn of(history: &History, is_open: bool) -> Self {
        let position = history.position();
        let waiting = if is_open { Status::Yours } else { Status::Thinking };
        Self {
            black: position.discs(Colour::Black),
            white: position.discs(Colour::White),
            to_move: position.to_move(),
            status: if position.is_over() { Status::Over } else { waiting },
            legal: if is_open { position.legal() } else { Squares::default() },
            latest: history.plies().last().map(|ply| ply.square),
            ringed: None,
            pending: None,
            labels: Vec::new(),
            turns: 0,
        }
    }

    /// The discs of one side.
    pub fn discs(&self, colour: Colour) -> Squares {
        if colour == Colour::Black { self.black } else { self.white }
    }

    /// The disc on a square.
    pub fn disc(&self, square: Square) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&colour| self.discs(colour).contains(square))
    }

    /// Why the person cannot play `square`, which is not legal.
    pub(super) fn refusal(&self, square: Square) -> String {
        match self.status {
            Status::Over => "There is no move left to play.".into(),
            Status::Thinking => "It is not your turn.".into(),
            Status::Yours if self.disc(square).is_some() => format!("{square} is taken."),
            Status::Yours => format!("{square} would flip no disc."),
        }
    }

    /// The square that is drawn in this column and row, each from 0 to 7.
    pub fn square_at(&self, column: usize, row: usize) -> Square {
        let (column, row) = (0..self.turns % 4).fold((column, row), |(column, row), _| (row, 7 - column));
        Square::at(column, row).expect("a turned square is on the board")
    }
}
