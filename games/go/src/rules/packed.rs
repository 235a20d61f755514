//! A position in few bytes: of its earlier boards, only those that a network sees or that ban a move.

use reversi_core::board::Colour;
use serde::{Deserialize, Serialize};

use super::{Bits, Board, Grid, Position, Score, Variant, WIDE, by_width, trail::Trail};

/// A position as a shard keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Packed {
    size: u8,
    half_komi: i16,
    has_pie: bool,
    has_life: bool,
    ply: u16,
    passes: u8,
    is_swapped: bool,
    /// Black's words and then White's, for each board from the oldest.
    words: Box<[u64]>,
}

impl Position {
    /// The boards that a network sees, the present one included.
    pub(crate) const RECENT_BOARDS: usize = 3;

    /// The boards that some move would repeat.
    fn bans<const W: usize>(&self) -> Vec<Board<W>> {
        let (grid, board, mut bans) = (Grid::<W>::new(self.variant.size), self.stones::<W>(), Vec::new());
        board.free(&grid).for_each(|bit| {
            let placed = board.placed(Bits::only(bit), &grid);
            let stepped = placed.filter(|_| self.variant.has_life).map(|placed| placed.stepped(&grid));
            let boards = placed.into_iter().chain(stepped).map(|board| board.seen_by(self.mover));
            bans.extend(boards.filter(|&board| self.trail.has(board)));
        });
        bans
    }

    fn words<const W: usize>(&self) -> Box<[u64]> {
        let mut boards: Vec<Board<W>> =
            self.trail.boards().take(Self::RECENT_BOARDS).map(Board::resized).collect();
        for ban in self.bans() {
            if !boards.contains(&ban) {
                boards.push(ban);
            }
        }
        boards.iter().rev().flat_map(|board| [board.0.0, board.1.0]).flatten().collect()
    }

    pub(crate) fn packed(&self) -> Packed {
        let Variant { size, komi, has_pie, has_life } = self.variant;
        Packed {
            size: size as u8,
            half_komi: komi.0,
            has_pie,
            has_life,
            ply: self.ply as u16,
            passes: self.passes,
            is_swapped: self.is_swapped,
            words: by_width!(size, W => self.words::<W>()),
        }
    }
}

fn trail<const W: usize>(words: &[u64], size: usize) -> Option<Trail> {
    let (sides, all) = (words.as_chunks::<W>().0, Grid::<W>::new(size).all);
    let boards = sides.as_chunks().0.iter().map(|&[black, white]| Board(Bits(black), Bits(white)));
    let is_sound = |Board(black, white)| ((black & white) | ((black | white) - all)).is_empty();
    Trail::of(boards.clone().map(Board::resized::<WIDE>)).filter(|_| boards.clone().all(is_sound))
}

impl Packed {
    /// It has the moves and the planes of the position that was packed.
    pub(crate) fn position(&self, mover: Colour) -> Option<Position> {
        let size = Some(self.size.into()).filter(|size| Variant::SIZES.contains(size) && self.passes <= 2)?;
        let komi = Score::komi(f64::from(self.half_komi) / 2.0)?;
        Some(Position {
            variant: Variant { size, komi, has_pie: self.has_pie, has_life: self.has_life },
            trail: by_width!(size, W => trail::<W>(&self.words, size))?,
            mover,
            ply: self.ply.into(),
            passes: self.passes,
            is_swapped: self.is_swapped,
            choices: Default::default(),
        })
    }
}
