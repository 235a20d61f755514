//! The rule that picks which move to look into next.

use super::{Params, node::Node, value::Packed};
use crate::board::Colour;

/// What selection needs to know of the position whose moves it weighs.
pub(super) struct Parent {
    pub mover: Colour,
    pub visits: u32,
    pub value: Packed,
    /// The margin that the mover is already sure of.
    pub floor: i8,
}

/// The child with the highest PUCT score, among those that could still beat the floor.
#[inline(always)]
pub(super) fn select<const SHARED: bool, M: Copy>(
    parent: &Parent,
    children: &[Node<M>],
    params: &Params,
) -> Option<usize> {
    let utility = params.utility_of_steps(parent.mover);
    let first_play = utility(parent.value.steps()) - params.first_play_reduction;
    let exploration = params.exploration * (parent.visits.max(1) as f32).sqrt();

    let mut best = (f32::NEG_INFINITY, usize::MAX);
    for (index, child) in children.iter().enumerate() {
        let (visits, walkers) = (child.visits(), child.walkers::<SHARED>());
        let worth = std::hint::select_unpredictable(visits == 0, first_play, utility(child.value().steps()));
        let mut urge = exploration * child.prior();
        if SHARED {
            urge -= params.virtual_loss * walkers as f32;
        }
        let score = worth + urge / (1 + visits + walkers) as f32;
        let better = (score > best.0) & (child.proof().ceiling(parent.mover) > parent.floor);
        best = std::hint::select_unpredictable(better, (score, index), best);
    }
    (best.1 != usize::MAX).then_some(best.1)
}
