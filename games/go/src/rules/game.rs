//! The position as the search and the referees see it.

use std::fmt;

use reversi_core::{
    board::{Colour, Margin, Symmetry},
    game::Rules,
    options::SpecError,
    search::State,
};

use super::{IllegalMove, Move, Point, Position, Score, Variant, point::LARGEST};

impl State for Position {
    type Move = Move;

    const MAX_MARGIN: i8 = Score::MOST_MARGIN;
    const MAX_MOVES: usize = 2 * LARGEST * LARGEST + 2;

    fn mover(&self) -> Colour {
        self.mover
    }

    fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.legal().into_iter()
    }

    fn after(&self, action: Move) -> Self {
        self.play(action).expect("the move is legal")
    }

    fn outcome(&self) -> Option<Margin> {
        self.is_over().then(|| self.score().margin())
    }

    fn knockout(&self) -> Option<Move> {
        None
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::start_with("").expect("no option can be wrong")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} at ply {}", self.variant, self.board(), self.mover, self.ply)
    }
}

impl Rules for Position {
    const NAME: &'static str = Variant::NAME;
    const SEPARATOR: &'static str = " ";

    type Illegal = IllegalMove;

    fn start_with(options: &str) -> Result<Self, SpecError> {
        Variant::read(options).map(Self::empty)
    }

    fn options(&self) -> String {
        self.variant.to_string()
    }

    fn size(&self) -> usize {
        self.variant.size
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal()
    }

    /// Two passes leave no legal moves, but a move that is made all the same takes the game up again.
    fn try_move(&self, action: Move) -> Result<Self, IllegalMove> {
        self.play(action).map_err(|reason| IllegalMove { mover: self.mover, action, reason })
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        Move::named(text.trim())
    }

    fn board(&self) -> String {
        let cell = |point| match self.stone(point) {
            Some(Colour::Black) => 'X',
            Some(Colour::White) => 'O',
            None => '-',
        };
        Point::all(self.size()).map(cell).collect()
    }

    fn ply(&self) -> usize {
        self.ply
    }

    fn plies_left(&self) -> usize {
        self.size().pow(2).saturating_sub(self.ply).max(self.size())
    }

    /// The mover's lead in half points, counted from the least that there can be.
    fn greed(&self, action: Move) -> usize {
        let for_black = self.after(action).score().0;
        (if self.mover == Colour::Black { for_black } else { -for_black }).abs_diff(i16::MIN).into()
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        self.mirrored(symmetry)
    }

    fn turned_move(&self, action: Move, symmetry: Symmetry) -> Move {
        action.point().map_or(action, |point| Move::place(self.image(point, symmetry), action.has_life()))
    }
}
