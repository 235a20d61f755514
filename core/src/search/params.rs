//! The search's tuned constants.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MoverValue, value::Packed};
use crate::board::Colour;

/// The constants of the search. A player spec or a training profile can set each.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Params {
    /// PUCT's c: how much a prior counts against a utility.
    pub exploration: f32,
    /// Priors are raised to one over this. Above 1, unlikely moves get a fairer hearing.
    pub prior_temperature: f32,
    /// How far below its parent's utility an unvisited move is taken to be.
    pub first_play_reduction: f32,
    /// The utility of a win, apart from its margin.
    pub result_weight: f32,
    /// The utility of each disc of margin.
    pub margin_weight: f32,
    /// The utility by which one visit may mislead. The doubt falls with the square root of the visits.
    pub doubt: f32,
    /// The visits at which a node's value is halfway from the mean of its moves to the best of them.
    pub minimax_visits: f32,
    /// A chosen move gets this share of its visits again before the choice is reviewed.
    /// That spares most simulations the walk from the root, and threads the nodes that they share.
    pub burst: f32,
    /// The utility that a move loses, as by one bad visit, for each thread that is inside it.
    pub virtual_loss: f32,
    /// Below the root, a move whose prior is under this share of the best one's gets no node until it is due.
    /// That keeps the tree small in a game of many moves.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub defer_below: f32,
    /// The rule that picks which move to look into.
    #[serde(default, skip_serializing_if = "Selection::is_usual")]
    pub selection: Selection,
}

/// How the search picks which move to look into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Selection {
    /// The best sum of a move's utility and a bonus for its prior.
    #[default]
    Puct,
    /// The best draw from a belief about each move's utility. The page does not offer it, and is spared its code.
    #[cfg(not(target_family = "wasm"))]
    Thompson,
}

impl Selection {
    fn is_usual(&self) -> bool {
        *self == Self::Puct
    }
}

fn is_zero(share: &f32) -> bool {
    *share == 0.0
}

/// One constant as specs and profiles know it: its name, its limits, and its place.
type Key = (&'static str, RangeInclusive<f64>, fn(&mut Params) -> &mut f32);

const KEYS: [Key; 10] = [
    ("exploration", 0.0..=100.0, |params| &mut params.exploration),
    ("prior_temperature", 0.1..=100.0, |params| &mut params.prior_temperature),
    ("first_play_reduction", -10.0..=10.0, |params| &mut params.first_play_reduction),
    ("result_weight", 0.0..=10.0, |params| &mut params.result_weight),
    ("margin_weight", 0.0..=10.0, |params| &mut params.margin_weight),
    ("doubt", 0.0..=100.0, |params| &mut params.doubt),
    ("minimax_visits", 0.0..=1e12, |params| &mut params.minimax_visits),
    ("burst", 0.0..=1.0, |params| &mut params.burst),
    ("virtual_loss", 0.0..=10.0, |params| &mut params.virtual_loss),
    ("defer_below", 0.0..=1.0, |params| &mut params.defer_below),
];

impl Default for Params {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Params {
    /// The default, for a game's own constants to start from.
    pub const DEFAULT: Self = Self {
        exploration: 0.7,
        prior_temperature: 2.3,
        first_play_reduction: 0.08,
        result_weight: 0.6,
        margin_weight: 0.022,
        doubt: 0.22,
        minimax_visits: 200.0,
        burst: 1.0 / 16.0,
        virtual_loss: 0.5,
        defer_below: 0.0,
        selection: Selection::Puct,
    };

    /// The name of each constant.
    pub(crate) fn names() -> [&'static str; KEYS.len()] {
        KEYS.map(|(name, ..)| name)
    }

    /// The constant of this name, and the values that it may take.
    pub fn by_name(&mut self, name: &str) -> Option<(&mut f32, RangeInclusive<f64>)> {
        KEYS.into_iter().find(|(own, ..)| *own == name).map(|(_, limits, place)| (place(self), limits))
    }

    /// The blend of result and margin that the search maximises.
    #[inline]
    pub fn utility(&self, value: MoverValue) -> f32 {
        self.result_weight * value.result + self.margin_weight * value.margin
    }

    /// The same for `mover`, of a value in a node's [steps](Packed::steps).
    #[inline(always)]
    pub(super) fn utility_of_steps(&self, mover: Colour) -> impl Fn([f32; 2]) -> f32 + Copy {
        let weights = Packed::step_weights(mover, self.result_weight, self.margin_weight);
        move |steps| weights[0] * steps[0] + weights[1] * steps[1]
    }

    /// The part of `utility` that `visits` vouch for.
    #[inline]
    pub(super) fn assured(&self, utility: f32, visits: f32) -> f32 {
        // Halving and negating a float's bits gives one over its root, to within 4%.
        let share = f32::from_bits(0x5f37_59df - (visits.to_bits() >> 1));
        let assured = utility - self.doubt * share;
        std::hint::select_unpredictable(visits > 0.0, assured, f32::NEG_INFINITY)
    }

    /// About `prior` to the power of one over the temperature: a float's bits are close to its logarithm.
    #[inline]
    pub(super) fn temper(&self, prior: f32) -> f32 {
        const ONE: i32 = 1f32.to_bits() as i32;
        let logarithm = (prior.to_bits() as i32).clamp(0, ONE) - ONE;
        f32::from_bits((ONE + (logarithm as f32 / self.prior_temperature) as i32).max(1) as u32)
    }

    /// How many simulations in a row go to a node that has had `visits`.
    #[inline]
    pub(super) fn burst_after(&self, visits: u32) -> u32 {
        1 + (visits as f32 * self.burst) as u32
    }
}
