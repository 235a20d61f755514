//! A position as a shard keeps it.

use cozy_chess::{BitBoard, BoardBuilder, CastleRights, Color, File, Piece, Square, get_king_moves};
use reversi_core::{board::Colour, game::Rules};
use serde::{Deserialize, Serialize};

use super::Position;

/// Of the earlier positions it knows only as much as its own moves need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    occupied: u64,
    /// Four bits for each piece, in the order of their squares: its kind, and 8 for Black.
    pieces: [u8; 16],
    /// White's short and long right to castle, and Black's.
    rights: u8,
    en_passant: Option<u8>,
    quiet: u8,
    repeats: u8,
    played: u16,
    taken: Option<i16>,
    /// The places among the legal moves of those that bring a position for the third time.
    drawing: Box<[u16]>,
}

impl Position {
    pub(crate) fn packed(&self) -> Packed {
        let (board, mut pieces) = (&self.board, [0; 16]);
        for (index, square) in board.occupied().into_iter().enumerate() {
            let piece = board.piece_on(square).map_or(0, |piece| piece as u8);
            pieces[index / 2] |=
                (piece + 8 * u8::from(board.colors(Color::Black).has(square))) << (index % 2 * 4);
        }
        let rights = Color::ALL.map(|colour| board.castle_rights(colour)).map(|own| [own.short, own.long]);
        let moves = if self.trail.has_repeats() { self.counted_moves() } else { Vec::new() };
        let drawing = (0..).zip(moves).filter(|&(_, action)| self.play(action).repeats >= 2);
        Packed {
            occupied: board.occupied().0,
            pieces,
            rights: rights
                .as_flattened()
                .iter()
                .rev()
                .fold(0, |bits, right| 2 * bits + u8::from(right.is_some())),
            en_passant: self.en_passant().map(|square| square as u8),
            quiet: self.quiet.min(u8::MAX.into()) as u8,
            repeats: self.repeats.min(2),
            played: self.played.min(u16::MAX.into()) as u16,
            taken: self.taken,
            drawing: drawing.map(|(place, _)| place).collect(),
        }
    }
}

impl Packed {
    pub(crate) fn position(&self, mover: Colour) -> Option<Position> {
        let mut builder = BoardBuilder::empty();
        for (index, square) in BitBoard(self.occupied).into_iter().enumerate() {
            let code = self.pieces.get(index / 2)? >> (index % 2 * 4);
            *builder.square_mut(square) =
                Some((Piece::try_index(usize::from(code & 7))?, Color::index(usize::from(code >> 3 & 1))));
        }
        builder.side_to_move = if mover == Colour::White { Color::White } else { Color::Black };
        builder.en_passant = self.en_passant.and_then(|square| Square::try_index(square.into()));
        builder.castle_rights = [0, 2].map(|shift| {
            let right = |bit: u8, file| (self.rights >> shift & bit != 0).then_some(file);
            CastleRights { short: right(1, File::H), long: right(2, File::A) }
        });
        let board = builder.build().ok()?;
        let is_sound = |colour| {
            let king = board.king(colour);
            !get_king_moves(king).has(board.king(!colour))
                && (king.file() == File::E || *board.castle_rights(colour) == CastleRights::EMPTY)
        };
        if !Color::ALL.into_iter().all(is_sound) || self.repeats > 2 {
            return None;
        }
        let mut position = Position {
            board,
            quiet: self.quiet.into(),
            first_ply: u32::from((self.played % 2 == 1) != (mover == Colour::Black)),
            played: self.played.into(),
            taken: self.taken.map(|taken| taken.clamp(-1000, 1000)),
            repeats: self.repeats,
            trail: Default::default(),
            choices: Default::default(),
        };
        for &place in self.drawing.iter().take(u8::MAX.into()) {
            let action = *position.counted_moves().get(usize::from(place))?;
            position.trail = position.trail.with(position.play(action).board_key(), 2);
        }
        Some(position)
    }
}
