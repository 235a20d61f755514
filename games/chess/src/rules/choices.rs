//! The moves that a search looks at, listed once for a position and only when they are asked for.

use std::sync::OnceLock;

use cozy_chess::{BitBoard, Piece, get_bishop_moves, get_knight_moves, get_pawn_attacks, get_rook_moves};

use reversi_core::game::Rules;

use super::{Move, Position, position::QUIET_PLIES};

#[derive(Clone)]
pub(crate) struct Listed {
    pub moves: Vec<Move>,
    /// Whether there is only one, since it mates.
    pub mates: bool,
}

#[derive(Clone, Default)]
pub(super) struct Choices(OnceLock<Listed>);

impl Position {
    #[inline]
    pub(crate) fn choices(&self) -> &Listed {
        self.choices.0.get_or_init(|| {
            self.list(if self.ending().is_some() { Vec::new() } else { self.moves_on_the_board() })
        })
    }

    /// Finds a mate that is given by the piece which moves. The search finds the others.
    fn list(&self, moves: Vec<Move>) -> Listed {
        let (board, other) = (&self.board, !self.board.side_to_move());
        let (king, occupied) = (board.king(other), board.occupied());
        let (slanting, straight) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
        let checks = [
            get_pawn_attacks(king, other),
            get_knight_moves(king),
            slanting,
            straight,
            slanting | straight,
            BitBoard::EMPTY,
        ];
        let any = checks[Piece::Knight as usize] | checks[Piece::Queen as usize];
        let mates = |action: &&Move| {
            let piece = || action.promotion().or_else(|| board.piece_on(action.source()));
            any.has(action.target())
                && piece().is_some_and(|piece| checks[piece as usize].has(action.target()))
                && {
                    let mut after = board.clone();
                    after.play_unchecked(action.on(board));
                    !after.generate_moves(|_| true)
                }
        };
        match moves.iter().find(mates) {
            Some(&mate) => Listed { moves: vec![mate], mates: true },
            None => Listed { moves, mates: false },
        }
    }

    /// The position for a search that plays on past a repetition or fifty moves, and chooses among `wanted` if any of them is legal.
    /// It equals the position with all its moves, so it needs a tree of its own.
    pub fn for_choosing(&self, wanted: &[Move]) -> Self {
        let mut root = Self { choices: Choices::default(), ..self.clone() };
        (root.repeats, root.quiet) = (self.repeats.min(1), self.quiet.min(QUIET_PLIES - 1));
        let mut moves = root.legal_moves();
        moves.retain(|action| wanted.contains(action));
        if !moves.is_empty() {
            root.choices = Choices(root.list(moves).into());
        }
        root
    }
}
