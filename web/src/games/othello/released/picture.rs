//! The state in Othello's own terms: sets of squares, and its formats.

use reversi_engine::{
    notation::Format,
    rules::{Colour, Position, Square, Squares},
};

use crate::{
    any::state::{App, Game, Label, Scene, Status, Study},
    games::othello::hosted::write,
};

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
    pub labels: Vec<Label<Square>>,
    /// How many quarter turns the board is given, clockwise.
    pub turns: u8,
}

impl Picture {
    /// The discs of one side.
    pub fn discs(&self, colour: Colour) -> Squares {
        if colour == Colour::Black { self.black } else { self.white }
    }

    /// The disc on a square.
    pub fn disc(&self, square: Square) -> Option<Colour> {
        [Colour::Black, Colour::White].into_iter().find(|&colour| self.discs(colour).contains(square))
    }

    /// The square that is drawn in this column and row, each from 0 to 7.
    pub fn square_at(&self, column: usize, row: usize) -> Square {
        let (column, row) = (0..self.turns % 4).fold((column, row), |(column, row), _| (row, 7 - column));
        Square::at(column, row).expect("a turned square is on the board")
    }
}

impl App<Position> {
    /// The board, unless the view has none.
    pub fn picture(&self) -> Option<Picture> {
        let Scene { position, moves, to_move, status, legal, ringed, pending, labels, turns, .. } =
            self.scene()?;
        let [black, white] = [Colour::Black, Colour::White].map(|colour| position.discs(colour));
        let (legal, latest) = (legal.into_iter().collect(), moves.last().copied());
        Some(Picture { black, white, to_move, status, legal, latest, ringed, pending, labels, turns })
    }
}

impl Game<Position> {
    /// Where the person may play now.
    pub fn legal(&self) -> Squares {
        if self.status() == Status::Yours { self.line.position().legal() } else { Squares::default() }
    }
}

impl Study<Position> {
    /// The whole line in a format, or as a board the position that is shown.
    pub fn write(&self, format: Format) -> String {
        write(self.sheet(), self.line.position(), format)
    }
}
