//! The legal moves of a position, listed when they are first asked for.

use std::sync::{Arc, OnceLock};

use fearless_simd::{Level, dispatch};

use super::{Bits, Board, Grid, Move, Position, by_width};

/// A legal move, and what it does to the stones.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub action: Move,
    /// How many more stones the mover has after it, and how many fewer the other side.
    pub gained: i16,
    pub taken: i16,
}

/// They follow from the rest of a position, so they never tell two apart.
#[derive(Clone, Default)]
pub(super) struct Choices(OnceLock<Arc<[Choice]>>);

impl PartialEq for Choices {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Choices {}

impl Position {
    /// In ascending order.
    #[inline(always)]
    pub(crate) fn choices(&self) -> &[Choice] {
        self.choices.0.get_or_init(|| self.list())
    }

    fn list(&self) -> Arc<[Choice]> {
        let mut choices = Vec::with_capacity(2 * self.variant.size.pow(2) + 2);
        if !self.is_over() {
            by_width!(self.variant.size, W => dispatch!(Level::new(), _simd => self.placements::<W>(&mut choices)));
            let rest = [Some(Move::PASS), self.may_swap().then_some(Move::SWAP)];
            choices.extend(rest.into_iter().flatten().map(|action| Choice { action, gained: 0, taken: 0 }));
        }
        choices.into()
    }

    pub(crate) fn may_swap(&self) -> bool {
        self.swapped().is_ok()
    }

    #[inline(always)]
    fn placements<const W: usize>(&self, choices: &mut Vec<Choice>) {
        let (grid, board) = (Grid::<W>::new(self.variant.size), self.stones::<W>());
        let (own, other) = (board.0.count(), board.1.count());
        board.free(&grid).for_each(
            #[inline(always)]
            |bit| {
                let Ok(placed) = self.placed(&grid, Bits::only(bit)) else { return };
                let choice = |after: Board<W>, with_life| Choice {
                    action: Move::place(grid.point(bit), with_life),
                    gained: after.0.count() - own,
                    taken: other - after.1.count(),
                };
                choices.push(choice(placed, false));
                if let Ok(stepped) = self.stepped(&grid, placed) {
                    choices.push(choice(stepped, true));
                }
            },
        );
    }
}
