//! Othello's rules, as the core asks for them.

use rand::Rng as _;
use reversi_core::{
    Rng,
    game::Rules,
    options::{SpecError, settings},
    search::Game,
    stored::UNNAMED_GAME,
};

use super::{Colour, IllegalMove, Margin, Position, Square, Symmetry};
use crate::notation::{read_square, write_board};

impl<const N: usize> Default for Position<N> {
    fn default() -> Self {
        Self::start()
    }
}

impl<const N: usize> Game for Position<N> {
    type Move = Square;

    const MAX_MARGIN: i8 = (N * N) as i8;

    #[inline]
    fn mover(&self) -> Colour {
        Position::mover(self)
    }

    #[inline]
    fn moves(&self) -> impl ExactSizeIterator<Item = Square> {
        self.legal().iter()
    }

    #[inline(always)]
    fn after(&self, square: Square) -> Self {
        self.play_unchecked(square)
    }

    #[inline]
    fn outcome(&self) -> Option<Margin> {
        Position::outcome(self)
    }

    #[inline(always)]
    fn knockout(&self) -> Option<Square> {
        self.wipe_out()
    }
}

impl<const N: usize> Rules for Position<N> {
    const NAME: &'static str = UNNAMED_GAME;
    const SEPARATOR: &'static str = "";

    type Illegal = IllegalMove;

    /// The size is part of the type, so an option can only confirm it.
    fn start_with(options: &str) -> Result<Self, SpecError> {
        settings(options).try_for_each(|setting| match setting.key {
            "size" if setting.value.parse() == Ok(N) => Ok(()),
            "size" => Err(setting.bad("4, 6 or 8")),
            _ => Err(setting.unknown_to(Self::NAME, "size")),
        })?;
        Ok(Self::start())
    }

    fn options(&self) -> String {
        format!("size={N}")
    }

    fn size(&self) -> usize {
        N
    }

    fn legal_moves(&self) -> Vec<Square> {
        self.legal().iter().collect()
    }

    fn try_move(&self, square: Square) -> Result<Self, IllegalMove> {
        self.play(square)
    }

    fn read_move(&self, text: &str) -> Option<Square> {
        read_square(text)
    }

    fn board(&self) -> String {
        write_board(self)
    }

    fn ply(&self) -> usize {
        (N * N - 4).saturating_sub(self.empties())
    }

    fn plies_left(&self) -> usize {
        self.empties()
    }

    fn greed(&self, square: Square) -> usize {
        self.flips(square).len()
    }

    fn turned(&self, symmetry: Symmetry) -> Self {
        Position::turned(self, symmetry)
    }

    fn turned_move(&self, square: Square, symmetry: Symmetry) -> Square {
        symmetry.square(square, N)
    }

    fn manner(&self) -> &'static str {
        match self.empties() {
            _ if [Colour::Black, Colour::White].into_iter().any(|side| self.discs(side).is_empty()) => {
                "wipe-out"
            }
            0 => "full board",
            _ => "no move left",
        }
    }

    fn playout(&self, rng: &mut Rng) -> Margin {
        let mut end = *self;
        while let Some(square) = end.legal().iter().nth(rng.random_range(0..end.legal().len().max(1))) {
            end = end.play_unchecked(square);
        }
        end.outcome().expect("neither side has a move")
    }
}
