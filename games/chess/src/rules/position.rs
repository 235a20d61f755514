//! A board with what the library leaves out: true counters, earlier positions, and the material that was taken.

use std::hash::{Hash, Hasher};

use cozy_chess::{Board, Color, Piece, Rank, Square, get_pawn_attacks};

use super::{Move, choices::Choices, trail::Trail};

/// The plies without a capture or a pawn move that draw a game.
pub(crate) const QUIET_PLIES: u32 = 100;

/// A position of chess. Two are equal only if the same earlier ones could be repeated from them.
#[derive(Clone)]
pub struct Position {
    pub(crate) board: Board,
    /// The plies since the last capture or pawn move.
    pub(crate) quiet: u32,
    /// The plies before the one that this game was set up at, by its move's number, and those since.
    pub(crate) first_ply: u32,
    pub(crate) played: u32,
    /// Under `goal=capture`, how much more material White has taken.
    pub(crate) taken: Option<i16>,
    /// How often it has been there before.
    pub(crate) repeats: u8,
    pub(super) trail: Trail,
    pub(super) choices: Choices,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board_key().hash(state);
    }
}

impl Position {
    fn identity(&self) -> impl Eq {
        let ply = self.first_ply + self.played;
        (
            self.board_key(),
            self.board.occupied(),
            self.quiet,
            ply,
            self.taken.map(|taken| (taken, self.played)),
            &self.trail,
        )
    }

    /// Whether the mover is in check.
    pub fn is_check(&self) -> bool {
        !self.board.checkers().is_empty()
    }

    /// A number for each earlier position that could come again, the latest first. A FEN leaves them out.
    pub fn earlier(&self) -> Vec<u64> {
        self.trail.keys().collect()
    }

    /// This board after the positions that [`Position::earlier`] gave.
    pub fn with_earlier(&self, keys: &[u64]) -> Self {
        let keys = keys.iter().take(QUIET_PLIES as usize).rev();
        let trail = keys.fold(Trail::default(), |trail, &key| trail.with(key, trail.count(key) + 1));
        Self { repeats: trail.count(self.board_key()), trail, choices: Choices::default(), ..self.clone() }
    }

    pub(super) fn start(counts_captures: bool) -> Self {
        let (board, taken) = (Board::startpos(), counts_captures.then_some(0));
        Self {
            board,
            quiet: 0,
            first_ply: 0,
            played: 0,
            taken,
            repeats: 0,
            trail: Trail::default(),
            choices: Choices::default(),
        }
    }

    /// A new game of the same variant.
    pub(crate) fn set_up(&self, board: Board, quiet: u32, first_ply: u32) -> Self {
        Self { board, quiet, first_ply, ..Self::start(self.taken.is_some()) }
    }

    /// Every move that the pieces have, also where the game is drawn. They are in no order, but always the same.
    pub fn moves_on_the_board(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.board.generate_moves(|own| {
            moves.extend(own.into_iter().map(|each| Move::of(&self.board, each)));
            false
        });
        moves
    }

    /// Where a pawn may legally take en passant. The library names the file after any double step.
    pub(crate) fn en_passant(&self) -> Option<Square> {
        let mover = self.board.side_to_move();
        let to = Square::new(self.board.en_passant()?, Rank::Sixth.relative_to(mover));
        let takers = get_pawn_attacks(to, !mover) & self.board.colored_pieces(mover, Piece::Pawn);
        self.board.generate_moves_for(takers, |own| own.to.has(to)).then_some(to)
    }

    /// What is the same in a repeated position.
    pub(crate) fn board_key(&self) -> u64 {
        if self.en_passant().is_some() { self.board.hash() } else { self.board.hash_without_ep() }
    }

    /// The material that a legal move takes, in pawns. Only `greedy` and `goal=capture` know of these values.
    pub(super) fn takes(&self, action: Move) -> u8 {
        let (from, to) = (action.source(), action.target());
        match self.board.piece_on(to) {
            Some(Piece::Queen) => 9,
            Some(Piece::Rook) => 5,
            Some(Piece::Bishop | Piece::Knight) => 3,
            Some(_) => 1,
            None => (self.board.pieces(Piece::Pawn).has(from) && from.file() != to.file()).into(),
        }
    }

    /// The move must be one of [`Position::moves_on_the_board`].
    pub(super) fn play(&self, action: Move) -> Self {
        let (mut board, takes) = (self.board.clone(), i16::from(self.takes(action)));
        board.play_unchecked(action.on(&self.board));
        let is_quiet = takes == 0 && !self.board.pieces(Piece::Pawn).has(action.source());
        let quiet = if is_quiet { self.quiet.saturating_add(1) } else { 0 };
        let gain = if board.side_to_move() == Color::Black { takes } else { -takes };
        let mut after = Self {
            board,
            quiet,
            first_ply: self.first_ply,
            played: self.played + 1,
            taken: self.taken.map(|taken| taken + gain),
            // A record may go on for ever after fifty moves, but is drawn until the count starts again.
            trail: if (1..QUIET_PLIES).contains(&quiet) {
                self.trail.with(self.board_key(), self.repeats + 1)
            } else {
                Trail::default()
            },
            repeats: 0,
            choices: Choices::default(),
        };
        after.repeats = after.trail.count(after.board_key());
        after
    }
}
