//! A game of random moves, on the stones alone.

use rand::Rng as _;
use reversi_core::{Rng, board::Colour, seeded};

use super::{Bits, Board, Grid, Point, Position, by_width};

/// The games that judge whether stones are dead, and in how many of them they must be lost.
const TRIALS: usize = 64;
const LOST: usize = 52;

impl Position {
    /// The stones that would count as they stand, but whose points nearly all plain random games give to the other side.
    /// It is a guess, and serves only to warn a person.
    pub fn seemingly_dead(&self) -> Vec<Point> {
        let (size, open, mut rng) =
            (self.variant.size, Self { ply: 0, ..self.handed_to(self.mover) }, seeded(0));
        let end =
            |_| by_width!(size, W => open.random_end::<W>(false, &mut rng).areas(&Grid::new(size)).resized());
        let ends: Vec<_> = (0..TRIALS).map(end).collect();
        let is_lost = |point, own: Colour| {
            ends.iter().filter(|&&end| self.colour_on(end, point) == Some(!own)).count() >= LOST
        };
        Point::all(size).filter(|&point| self.stone(point).is_some_and(|own| is_lost(point, own))).collect()
    }

    /// Neither side fills a point that its own stones enclose, and each passes only when it has no other move.
    /// Only a ko that is retaken at once is banned, since the limit of plies ends any longer cycle.
    pub(super) fn random_end<const W: usize>(&self, has_life: bool, rng: &mut Rng) -> Board<W> {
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
                let stepped = placed.filter(|_| has_life && rng.random()).map(|placed| placed.stepped(&grid));
                after = stepped.filter(|&stepped| stepped != board).or(placed);
            }
            passes = if after.is_some() { 0 } else { passes + 1 };
            let Board(own, other) = after.unwrap_or(board);
            (before, board, mover) = (Some(Board(board.1, board.0)), Board(other, own), !mover);
        }
        board.seen_by(mover)
    }
}
