//! One position's way through a `sites` network that learns, up to its pool and its logits, and back.

use fearless_simd::{f32x16, prelude::*};
use reversi_core::sites::{Picked, SitesWeights};

use super::{
    lanes::{claim, each, raise, unclip},
    round::{Round, Ties},
    table::Table,
};
use crate::learn::table::{LANES, Lanes, Line, add};

/// The rounds as one step has them, and the board that they mix.
pub(super) struct Mixing<'a> {
    pub rounds: Vec<Round>,
    pub neighbours: &'a [[u16; 8]],
}

/// The channels of one position's sites.
pub(super) struct Channels {
    pub picked: Picked,
    /// Site after site: what each round was given, and what the last gave.
    earlier: Vec<Vec<Line>>,
    values: Vec<Line>,
    /// The scaled sum of those, and then their maximum.
    pub pool: Vec<Lanes>,
}

impl Channels {
    #[inline(always)]
    pub fn new(simd: impl Simd, picked: Picked, table: &Table, mixing: &Mixing) -> Self {
        let (mut earlier, mut values) = (Vec::new(), table.sum(&picked.picks));
        for round in &mixing.rounds {
            let next =
                round.forward(simd, &values, Ties { neighbours: mixing.neighbours, groups: &picked.groups });
            earlier.push(std::mem::replace(&mut values, next));
        }
        let depth = table.depth;
        let mut pool = vec![[0.0; LANES]; 2 * depth];
        for site in values.chunks_exact(depth) {
            for (line, Line(value)) in site.iter().enumerate() {
                add(&mut pool[line], &each(|lane| value[lane] * SitesWeights::SUM_SHARE));
                raise(&mut pool[depth + line], value);
            }
        }
        Self { picked, earlier, values, pool }
    }

    /// Each site's channels times a query.
    #[inline(always)]
    pub fn logits(&self, simd: impl Simd, query: &[f32], logits: &mut Vec<f32>) {
        let query = query.as_chunks::<LANES>().0;
        for site in self.values.chunks_exact(query.len()) {
            let mut products = [0.0; LANES];
            for (Line(site), query) in site.iter().zip(query) {
                add(&mut products, &each(|lane| site[lane] * query[lane]));
            }
            logits.push(simd.reduce_sum_f32x16(f32x16::from_slice(simd, &products)));
        }
    }

    /// Adds up the gradient at a query, given that at its logits.
    #[inline(always)]
    pub fn carry_to_query(&self, at_logits: &[f32], at_query: &mut [f32]) {
        let at_query = at_query.as_chunks_mut::<LANES>().0;
        for (site, slope) in self.values.chunks_exact(at_query.len()).zip(at_logits) {
            for (total, Line(site)) in at_query.iter_mut().zip(site) {
                add(total, &each(|lane| slope * site[lane]));
            }
        }
    }

    /// The gradient at the table's sums, given that at the pool, and each query with that at its logits.
    /// Adds to the gradient of each round.
    #[inline(always)]
    pub fn backward<'a>(
        &self,
        simd: impl Simd,
        at_pool: &[f32],
        queries: impl Iterator<Item = (&'a [f32], &'a [f32])>,
        mixing: &Mixing,
        at_rounds: &mut [Vec<Line>],
    ) -> Vec<Line> {
        let depth = self.pool.len() / 2;
        let (mut at_pool, mut slopes) =
            (at_pool.as_chunks::<LANES>().0.to_vec(), Vec::with_capacity(self.values.len()));
        for site in self.values.chunks_exact(depth) {
            for (line, Line(value)) in site.iter().enumerate() {
                let taken = claim(simd, &mut at_pool[depth + line], &self.pool[depth + line], value);
                slopes.push(Line(each(|lane| at_pool[line][lane] * SitesWeights::SUM_SHARE + taken[lane])));
            }
        }
        for (query, at_logits) in queries {
            for (site, at_logit) in slopes.chunks_exact_mut(depth).zip(at_logits) {
                for (Line(slopes), query) in site.iter_mut().zip(query.as_chunks::<LANES>().0) {
                    add(slopes, &each(|lane| at_logit * query[lane]));
                }
            }
        }
        unclip(&mut slopes, &self.values);
        let ties = Ties { neighbours: mixing.neighbours, groups: &self.picked.groups };
        for ((round, values), gradient) in mixing.rounds.iter().zip(&self.earlier).zip(at_rounds).rev() {
            slopes = round.backward(simd, values, ties, &slopes, gradient);
        }
        slopes
    }
}
