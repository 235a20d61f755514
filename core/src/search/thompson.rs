//! Thompson sampling, the other rule that picks which move to look into next.

use super::{Params, node::Node, puct::Parent};

/// About a standard normal number, as the sum of a hash's four quarters.
fn normal(seed: u64) -> f32 {
    let mixed = (seed ^ seed >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let sum: u32 = [0, 16, 32, 48].map(|shift| u32::from((mixed >> shift) as u16)).iter().sum();
    (sum as f32 / 65536.0 - 2.0) * 3f32.sqrt()
}

/// The child whose belief gives the highest draw, among those that could still beat the floor.
///
/// A belief is normal about the child's utility. Its variance is the prior's share of `exploration` squared, and falls
/// with the visits. The draws follow from the tree, so a search can be repeated.
pub(super) fn select<const SHARED: bool, M: Copy>(
    parent: &Parent,
    children: &[Node<M>],
    params: &Params,
) -> Option<usize> {
    let utility = params.utility_of_steps(parent.mover);
    let first_play = utility(parent.value.steps()) - params.first_play_reduction;
    let seed = u64::from(parent.value.0) << 32 | u64::from(parent.visits) << 8;
    let mut best = (f32::NEG_INFINITY, None);
    for (index, child) in children.iter().enumerate() {
        let visits = child.visits();
        let worth = if visits == 0 { first_play } else { utility(child.value().steps()) };
        let (spread, crowd) = (params.exploration * child.prior().sqrt(), child.walkers::<SHARED>() as f32);
        let count = 1.0 + visits as f32 + crowd;
        let draw =
            worth + normal(seed ^ index as u64) * spread / count.sqrt() - params.virtual_loss * crowd / count;
        if draw > best.0 && child.proof().ceiling(parent.mover) > parent.floor {
            best = (draw, Some(index));
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_draws_of_neighbouring_seeds_are_standard_and_unrelated() {
        let draws: Vec<_> = (0..40_001).map(super::normal).collect();
        let mean = |term: fn(&[f32]) -> f32| draws.windows(2).map(term).sum::<f32>() / 40_000.0;
        let moments =
            [mean(|pair| pair[0]), mean(|pair| pair[0] * pair[0]) - 1.0, mean(|pair| pair[0] * pair[1])];
        assert!(moments.iter().all(|moment| moment.abs() < 0.02), "{moments:?}");
    }
}
