//! A game of random moves, on the stones alone.

use rand::Rng as _;
use reversi_core::Rng;

use super::{Bits, Board, Grid, Position, Score};

impl Position {
    /// Neither side fills a point that its own stones enclose, and each passes only when it has no other move.
    /// Only a ko that is retaken at once is banned, since the limit of plies ends any longer cycle.
    pub(super) fn random_end<const W: usize>(&self, rng: &mut Rng) -> Score {
        let (grid, mut mover, mut passes) = (Grid::<W>::new(self.variant.size), self.mover, self.passes);
        let (mut board, mut before, mut open) = (self.stones::<W>(), None, Vec::new());
        for _ in self.ply..self.variant.most_plies() {
            if passes == 2 {
                break;
            }
            open.clear();
            (board.free(&grid) & grid.beside(grid.all - board.0)).for_each(|bit| open.push(bit));
            let mut after = None;
            while after.is_none() && !open.is_empty() {
                let stone = Bits::only(open.swap_remove(rng.random_range(0..open.len())));
                let placed = board.placed(stone, &grid).filter(|&placed| Some(placed) != before);
                let stepped = placed
                    .filter(|_| self.variant.has_life && rng.random())
                    .map(|placed| placed.stepped(&grid));
                after = stepped.filter(|&stepped| stepped != board).or(placed);
            }
            passes = if after.is_some() { 0 } else { passes + 1 };
            let Board(own, other) = after.unwrap_or(board);
            (before, board, mover) = (Some(Board(board.1, board.0)), Board(other, own), !mover);
        }
        self.score_of(board.seen_by(mover))
    }
}
