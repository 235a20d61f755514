//! The board as a network sees it: the mover plays upwards, with its king on the right half.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Rank, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};

use crate::Move;

/// The mover, and the other side.
pub(super) const OWN: usize = 0;
pub(super) const OTHER: usize = 1;

pub(super) const KINDS: usize = Piece::NUM;
pub(super) const KING: usize = Piece::King as usize;

/// The marks of a side's force on a square: by a pawn, a knight or bishop, a rook, a queen, the king; and by two pieces.
pub(super) const FORCES: usize = 6;
const FORCE_OF: [usize; KINDS] = [0, 1, 1, 2, 3, 4];
const TWICE: usize = FORCES - 1;

/// What a piece may attack from its new square: a knight or bishop, a rook, a queen, the king, or anything undefended.
pub(super) const THREATS: usize = 5;

/// Each bit of a byte as a byte of a word.
static SPREAD: [u64; 256] = {
    let (mut table, mut index) = ([0; 256], 0);
    while index < 256 * 8 {
        table[index / 8] |= (((index / 8) >> (index % 8)) as u64 & 1) << (8 * (index % 8));
        index += 1;
    }
    table
};

/// What a square's number is XORed with.
#[inline(always)]
pub(super) fn turn(board: &Board) -> usize {
    let mover = board.side_to_move();
    56 * usize::from(mover == Color::Black) + 7 * usize::from(board.king(mover).file() < File::E)
}

/// A move's two squares. A promotion to anything but a queen gets one of the first nine, which no pawn can reach.
#[inline(always)]
pub(super) fn squares(action: Move, turn: usize) -> [usize; 2] {
    let [from, to] = [action.source() as usize ^ turn, action.target() as usize ^ turn];
    match action.promotion() {
        None | Some(Piece::Queen) => [from, to],
        Some(piece) => [from, 3 * (piece as usize - 1) + 1 + to % 8 - from % 8],
    }
}

/// What some pawns attack to their left and to their right.
#[inline(always)]
fn pawn_attacks(pawns: u64, side: usize) -> [u64; 2] {
    let ahead = if side == OWN { pawns << 8 } else { pawns >> 8 };
    [(ahead & !File::A.bitboard().0) >> 1, (ahead & !File::H.bitboard().0) << 1]
}

/// The squares that some pawns have ahead, on their own files and those beside.
#[inline(always)]
fn span(pawns: u64, side: usize) -> u64 {
    let step = |squares: u64, by: u32| if side == OWN { squares << by } else { squares >> by };
    let [left, right] = pawn_attacks(pawns, side);
    [8, 16, 32].into_iter().fold(left | right | step(pawns, 8), |span, by| span | step(span, by))
}

pub(super) struct View {
    pub turn: usize,
    /// By side, then by kind.
    pub pieces: [[BitBoard; KINDS]; 2],
    occupied: BitBoard,
    /// The passed pawns, and the rooks that may castle.
    pub special: BitBoard,
    /// By side: the squares with each mark of force, and with any.
    pub marks: [[BitBoard; FORCES]; 2],
    pub attacked: [BitBoard; 2],
    /// By side and square: the marks as bits, and the kind of its piece. An empty square has the pawn's.
    pub force: [[u8; 64]; 2],
    pub kinds: [u8; 64],
    targets: [BitBoard; THREATS],
}

impl View {
    #[inline(always)]
    pub fn new(board: &Board) -> Self {
        let (turn, mover) = (turn(board), board.side_to_move());
        let turned = |mut squares: BitBoard| {
            squares = if turn & 56 == 0 { squares } else { squares.flip_ranks() };
            if turn & 7 == 0 { squares } else { squares.flip_files() }
        };
        let (sides, kinds) = (
            [mover, !mover].map(|each| turned(board.colors(each))),
            Piece::ALL.map(|each| turned(board.pieces(each))),
        );
        let pieces = sides.map(|side| kinds.map(|kind| kind & side));
        let mut view = Self {
            turn,
            pieces,
            occupied: sides[OWN] | sides[OTHER],
            special: BitBoard::EMPTY,
            marks: Default::default(),
            attacked: Default::default(),
            force: [[0; 64]; 2],
            kinds: [0; 64],
            targets: Default::default(),
        };
        for (side, colour) in [mover, !mover].into_iter().enumerate() {
            view.mark(side);
            view.special |= pieces[side][0] - BitBoard(span(pieces[1 - side][0].0, 1 - side));
            let rights = board.castle_rights(colour);
            for file in [rights.short, rights.long].into_iter().flatten() {
                view.special |= turned(Square::new(file, Rank::First.relative_to(colour)).bitboard());
            }
        }
        let [_, knights, bishops, rooks, queens, king] = pieces[OTHER];
        view.targets = [knights | bishops, rooks, queens, king, sides[OTHER] - king - view.attacked[OTHER]];
        view
    }

    /// A piece sees through those of its side that move along the same line, and through the other king.
    #[inline(always)]
    fn mark(&mut self, side: usize) {
        let own @ [pawns, _, bishops, rooks, queens, _] = self.pieces[side];
        let solid = self.occupied - queens - self.pieces[1 - side][KING];
        let [left, right] = pawn_attacks(pawns.0, side).map(BitBoard);
        let (mut marks, mut any) = ([BitBoard::EMPTY; FORCES], left | right);
        (marks[0], marks[TWICE]) = (any, left & right);
        for kind in 1..KINDS {
            for square in own[kind] {
                let attacks = Self::attacks(kind, square, [solid - bishops, solid - rooks]);
                marks[TWICE] |= any & attacks;
                marks[FORCE_OF[kind]] |= attacks;
                any |= attacks;
                self.kinds[square as usize] = kind as u8;
            }
        }
        for (rank, force) in self.force[side].as_chunks_mut::<8>().0.iter_mut().enumerate() {
            let bits = |mark: usize| SPREAD[usize::from((marks[mark].0 >> (8 * rank)) as u8)] << mark;
            *force = (0..FORCES).map(bits).sum::<u64>().to_le_bytes();
        }
        (self.marks[side], self.attacked[side]) = (marks, any);
    }

    /// A pawn is the mover's.
    #[inline(always)]
    fn attacks(kind: usize, square: Square, [slanting, straight]: [BitBoard; 2]) -> BitBoard {
        match Piece::index(kind) {
            Piece::Pawn => BitBoard(pawn_attacks(square.bitboard().0, OWN).into_iter().sum()),
            Piece::Knight => get_knight_moves(square),
            Piece::Bishop => get_bishop_moves(square, slanting),
            Piece::Rook => get_rook_moves(square, straight),
            Piece::Queen => get_bishop_moves(square, slanting) | get_rook_moves(square, straight),
            Piece::King => get_king_moves(square),
        }
    }

    /// The [`THREATS`] of a piece of the mover's on a square, as bits.
    #[inline(always)]
    pub fn threats(&self, kind: usize, square: usize) -> usize {
        let attacks = Self::attacks(kind, Square::index(square), [self.occupied; 2]);
        (0..THREATS).map(|bit| usize::from(!attacks.is_disjoint(self.targets[bit])) << bit).sum()
    }

    /// How many pieces of a side bear on a square, up to two.
    #[inline(always)]
    pub fn count(&self, side: usize, square: usize) -> usize {
        let force = self.force[side][square];
        usize::from(force != 0) + usize::from(force >> TWICE)
    }

    #[inline(always)]
    pub fn king(&self, side: usize) -> usize {
        self.pieces[side][KING].0.trailing_zeros() as usize
    }
}
