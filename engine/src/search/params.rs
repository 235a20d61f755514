//! The search's tuned constants.

use serde::{Deserialize, Serialize};

use super::MoverValue;

/// The constants of the search. A player spec or a training profile can set each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// PUCT's c: how much a prior counts against a mean utility.
    pub exploration: f32,
    /// How far below its parent's utility an unvisited move is taken to be.
    pub first_play_reduction: f32,
    /// The utility of a win, apart from its margin.
    pub result_weight: f32,
    /// The utility of each disc of margin.
    pub margin_weight: f32,
    /// A chosen move gets this share of its visits again before the choice is reviewed.
    /// That spares most simulations the walk from the root, and threads the nodes that they share.
    pub burst: f32,
    /// The utility that a move loses, as by one bad visit, for each thread that is inside it.
    pub virtual_loss: f32,
}

impl Default for Params {
    fn default() -> Self {
        Self {
            exploration: 0.7,
            first_play_reduction: 0.08,
            result_weight: 0.3,
            margin_weight: 0.022,
            burst: 1.0 / 16.0,
            virtual_loss: 0.5,
        }
    }
}

impl Params {
    /// The blend of result and margin that the search maximises.
    #[inline]
    pub fn utility(&self, value: MoverValue) -> f32 {
        self.result_weight * value.result + self.margin_weight * value.margin
    }

    /// How many simulations in a row go to a node that has had `visits`.
    #[inline]
    pub(super) fn burst_after(&self, visits: u32) -> u32 {
        1 + (visits as f32 * self.burst) as u32
    }
}
