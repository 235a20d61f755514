//! How a game ends. Nobody has to claim a draw.

use cozy_chess::{BitBoard, Board, Piece};
use reversi_core::board::{Colour, Margin};

use super::{Position, position::QUIET_PLIES};

/// The plies of a game under `goal=capture`.
pub(crate) const CAPTURE_PLIES: u32 = 50;

/// Why a game is over. Where several hold, it is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The mover has lost.
    Mate,
    /// The mover has no move, and is not in check.
    Stalemate,
    /// The kings are alone, with one knight, or with bishops that all stand on one colour.
    InsufficientMaterial,
    /// The position has come for the third time.
    Repetition,
    /// Each side has made fifty moves without a capture or a pawn move.
    FiftyMoves,
    /// Under `goal=capture`, each side has made its 25 moves.
    MoveLimit,
}

fn is_insufficient(board: &Board) -> bool {
    let (rest, bishops) = (board.occupied() - board.pieces(Piece::King), board.pieces(Piece::Bishop));
    let shades = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES];
    rest.len() == 1 && rest == board.pieces(Piece::Knight)
        || shades.into_iter().any(|shade| rest.is_subset(bishops & shade))
}

impl Position {
    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        if !self.board.generate_moves(|_| true) {
            Some(if self.board.checkers().is_empty() { Ending::Stalemate } else { Ending::Mate })
        } else if is_insufficient(&self.board) {
            Some(Ending::InsufficientMaterial)
        } else if self.repeats >= 2 {
            Some(Ending::Repetition)
        } else if self.quiet >= QUIET_PLIES {
            Some(Ending::FiftyMoves)
        } else {
            (self.taken.is_some() && self.played >= CAPTURE_PLIES).then_some(Ending::MoveLimit)
        }
    }

    pub(super) fn margin(&self, ending: Ending, mover: Colour) -> Margin {
        match ending {
            Ending::Mate => Margin::new(mover, -1),
            _ => Margin::new(Colour::White, self.taken.unwrap_or(0).signum() as i8),
        }
    }
}
