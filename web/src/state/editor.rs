//! A position that is being set up.

use reversi_engine::rules::{Colour, History, Position, Square, Squares};

use super::{game::Status, picture::Picture};
use crate::spelling::Board;

/// A change to the editor, other than to one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// What a square gets when it is chosen.
    Brush(Option<Colour>),
    /// Who is to move.
    Mover(Colour),
    /// Back to the four discs of the start.
    Reset,
}

/// Any discs on any squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    black: Squares,
    white: Squares,
    /// Who is to move.
    pub mover: Colour,
    /// What a square gets when it is chosen. One that has it already is emptied.
    pub brush: Option<Colour>,
}

impl Editor {
    pub(super) fn new(position: &Position) -> Self {
        let [black, white] = [Colour::Black, Colour::White].map(|colour| position.discs(colour));
        Self { black, white, mover: position.mover(), brush: Some(Colour::Black) }
    }

    pub(super) fn save(&self) -> (Board, Colour, Option<Colour>) {
        (Board(self.position()), self.mover, self.brush)
    }

    pub(super) fn restore((board, mover, brush): (Board, Colour, Option<Colour>)) -> Self {
        Self { mover, brush, ..Self::new(&board.0) }
    }

    pub(super) fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Mover(mover) => self.mover = mover,
            Edit::Reset => *self = Self { brush: self.brush, ..Self::new(&Position::start()) },
        }
    }

    pub(super) fn paint(&mut self, square: Square) {
        for (colour, discs) in [(Colour::Black, &mut self.black), (Colour::White, &mut self.white)] {
            let added = (self.brush == Some(colour) && !discs.contains(square)).then_some(square);
            *discs = discs.iter().filter(|&other| other != square).chain(added).collect();
        }
    }

    pub(super) fn position(&self) -> Position {
        Position::new(self.black, self.white, self.mover).expect("a square has one disc at most")
    }

    pub(super) fn picture(&self) -> Picture {
        let picture = Picture::of(&History::new(self.position()), false);
        Picture { to_move: Some(self.mover), status: Status::Yours, ..picture }
    }
}
