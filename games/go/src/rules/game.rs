//! The position as the search and the referees see it.

use std::fmt;

use rand::seq::IteratorRandom;
use reversi_core::{
    Rng,
    board::{Colour, Margin, Symmetry},
    game::{History, Rules},
    options::SpecError,
    search::State,
};

use super::{
    IllegalMove, Move, Point, Position, Score, Variant, by_width,
    point::{COLUMNS, LARGEST},
};

impl State for Position {
    type Move = Move;

    const MAX_MARGIN: i8 = Score::MOST_MARGIN;
    const MAX_MOVES: usize = 2 * LARGEST * LARGEST + 2;

    fn mover(&self) -> Colour {
        self.mover
    }

    #[inline(always)]
    fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.choices().iter().map(|choice| choice.action)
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
    const COLUMNS: &'static str = COLUMNS;
    const ROWS_RISE: bool = true;
    const UNIT: &'static str = "points";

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
        self.moves().collect()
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

    /// The mover's lead in half points, counted from the least that there can be. Of equal moves, the pass is best.
    fn greed(&self, action: Move) -> usize {
        let for_black = self.after(action).score().0;
        let lead = if self.mover == Colour::Black { for_black } else { -for_black };
        2 * usize::from(lead.abs_diff(i16::MIN)) + usize::from(action == Move::PASS)
    }

    fn lead_now(&self) -> Option<f32> {
        Some(self.score().points())
    }

    fn kind_of(action: Move) -> Option<&'static str> {
        match action {
            Move::PASS => Some("pass"),
            Move::SWAP => Some("swap"),
            _ => action.has_life().then_some("Life step"),
        }
    }

    /// Plain stones, away from the edge.
    fn random_opening(&self, plies: usize, rng: &mut Rng) -> History<Self> {
        let (mut game, margin) = (History::new(self.clone()), (self.size() / 3).min(2));
        let is_inner = |point: Point| {
            [point.column(), point.row()].iter().all(|place| (margin..self.size() - margin).contains(place))
        };
        for _ in 0..plies {
            let moves = game
                .position()
                .moves()
                .filter(|action| !action.has_life() && action.point().is_some_and(is_inner));
            let Some(action) = moves.choose(rng) else { break };
            game.play(action).expect("the move is one of the legal ones");
        }
        game
    }

    fn playout(&self, rng: &mut Rng) -> Margin {
        by_width!(self.size(), W => self.score_of(self.random_end::<W>(self.variant.has_life, rng))).margin()
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        self.mirrored(symmetry)
    }

    fn turned_move(&self, action: Move, symmetry: Symmetry) -> Move {
        action.point().map_or(action, |point| Move::place(self.image(point, symmetry), action.has_life()))
    }
}
