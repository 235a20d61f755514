//! The rule that gives a position its value from those of its moves.

use std::hint::select_unpredictable;

use super::{Params, node::Node, value::Packed};
use crate::board::Colour;

/// The mean of the evaluation and the children by their visits, drawn towards the surest child as visits grow.
///
/// A mean cancels the evaluator's noise, but counts the bad moves that were only tried. Minimax does the reverse.
#[inline(always)]
pub(super) fn value<M: Copy>(
    mover: Colour,
    evaluation: Packed,
    children: &[Node<M>],
    params: &Params,
) -> Packed {
    let utility = params.utility_of_steps(mover);
    let (mut total, mut sum) = (1.0, evaluation.steps());
    let (mut assured, mut surest) = (f32::NEG_INFINITY, 0);
    for child in children {
        let (visits, value) = (child.visits() as f32, child.value());
        let steps = value.steps();
        total += visits;
        sum = [sum[0] + steps[0] * visits, sum[1] + steps[1] * visits];
        let own = params.assured(utility(steps), visits);
        surest = select_unpredictable(own > assured, value.0, surest);
        assured = if own > assured { own } else { assured };
    }
    let (mean, surest) = (sum.map(|sum| sum / total), Packed(surest).steps());
    // Only the part of its lead that the child is sure of counts.
    let sure_lead = (assured - utility(mean)).max(0.0);
    let lead = (utility(surest) - utility(mean)).max(sure_lead).max(f32::MIN_POSITIVE);
    let share = sure_lead / lead * (total / (total + params.minimax_visits));
    Packed::from_steps([0, 1].map(|part| mean[part] + (surest[part] - mean[part]) * share))
}
