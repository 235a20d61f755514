//! The position as alpha-beta sees it.

use cozy_chess::Piece;
use reversi_core::search::Deepening;

use super::{Move, Position, choices::Choices, position::QUIET_PLIES, trail::Trail};

/// Counts of quiet plies are told apart in steps of this many, and exactly once the draw is as near.
const QUIET_STEP: u32 = 16;

impl Deepening for Position {
    fn key(&self) -> u64 {
        let is_late = self.quiet >= QUIET_PLIES - QUIET_STEP;
        let quiet = if is_late { self.quiet } else { self.quiet / QUIET_STEP };
        let taken =
            self.taken.map_or(0, |taken| (u64::from(self.played) + 1) << 48 | u64::from(taken as u16) << 32);
        let counts = (taken | u64::from(quiet)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.board_key() ^ counts ^ counts >> 32
    }

    fn is_repeated(&self) -> bool {
        self.repeats > 0 && self.taken.is_none()
    }

    /// A side with few men, or none but pawns, may well wish that it could pass.
    fn passed(&self) -> Option<Self> {
        let own = self.board.colors(self.board.side_to_move());
        let is_free = self.board.occupied().len() > 10 && (own - self.board.pieces(Piece::Pawn)).len() > 1;
        let board = self.board.null_move().filter(|_| is_free && self.taken.is_none())?;
        Some(Self { board, repeats: 0, trail: Trail::default(), choices: Choices::default(), ..*self })
    }

    fn number(action: Move) -> usize {
        let [from, to] = action.squares();
        64 * from + to
    }
}
