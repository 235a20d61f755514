//! One position's way through a `sites` network that learns, up to its pool and its logits, and back.

use fearless_simd::{Level, dispatch, prelude::*};
use reversi_core::sites::{Picked, SitesWeights};

use super::{
    lanes::{CEILING, OnLines},
    round::{Round, Ties},
    table::Table,
};
use crate::learn::table::{Line, lines};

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
    pool: Vec<Line>,
}

impl Channels {
    /// Each site has so many `picks`.
    pub fn new(picked: Picked, table: &Table, picks: usize, mixing: &Mixing) -> Self {
        let (mut earlier, mut values) = (Vec::new(), table.sum(&picked.picks, picks, CEILING));
        for round in &mixing.rounds {
            let next = round.forward(&values, Ties { neighbours: mixing.neighbours, groups: &picked.groups });
            earlier.push(std::mem::replace(&mut values, next));
        }
        let depth = table.depth;
        let mut pool = vec![Line::default(); 2 * depth];
        dispatch!(Level::new(), simd => for site in values.chunks_exact(depth) {
            for (line, value) in site.iter().enumerate() {
                simd.add_to(&mut pool[line], simd.get(value) * SitesWeights::SUM_SHARE);
                simd.raise(&mut pool[depth + line], value);
            }
        });
        Self { picked, earlier, values, pool }
    }

    pub fn pool(&self) -> &[f32] {
        bytemuck::cast_slice(&self.pool)
    }

    /// Each site's channels times each whole query in turn.
    pub fn logits(&self, queries: &[f32]) -> Vec<f32> {
        let (depth, queries) = (self.pool.len() / 2, lines(queries).collect::<Vec<_>>());
        let mut logits = Vec::with_capacity(queries.len() / depth * self.picked.sites.len());
        dispatch!(Level::new(), simd => for query in queries.chunks_exact(depth) {
            for site in self.values.chunks_exact(depth) {
                let mut products = simd.all(0.0);
                for (site, query) in site.iter().zip(query) {
                    products += simd.get(site) * simd.get(query);
                }
                logits.push(simd.reduce_sum_f32x16(products));
            }
        });
        logits
    }

    /// The gradient at so many queries, given that at their logits.
    pub fn carry_to_queries(&self, count: usize, at_logits: &[f32]) -> Vec<f32> {
        let (depth, sites) = (self.pool.len() / 2, self.picked.sites.len());
        let mut at_queries = vec![Line::default(); count * depth];
        dispatch!(Level::new(), simd => for (index, at_query) in at_queries.iter_mut().enumerate() {
            let mut total = simd.all(0.0);
            for (site, &slope) in self.values.chunks_exact(depth).zip(&at_logits[index / depth * sites..]) {
                total += simd.get(&site[index % depth]) * slope;
            }
            *at_query = simd.line(total);
        });
        bytemuck::cast_slice(&at_queries).into()
    }

    /// The gradient at the table's sums, given that at the pool and at the logits of `queries`. Adds to each round's.
    pub fn backward(
        &self,
        at_pool: &[f32],
        [queries, at_logits]: [&[f32]; 2],
        mixing: &Mixing,
        at_rounds: &mut [Vec<Line>],
    ) -> Vec<Line> {
        let (depth, sites) = (self.pool.len() / 2, self.picked.sites.len());
        let [mut at_pool, queries] = [at_pool, queries].map(|values| lines(values).collect::<Vec<_>>());
        let mut slopes = Vec::with_capacity(self.values.len());
        dispatch!(Level::new(), simd => for (site, values) in self.values.chunks_exact(depth).enumerate() {
            for (line, value) in values.iter().enumerate() {
                let mut slope = simd.get(&at_pool[line]) * SitesWeights::SUM_SHARE
                    + simd.claim(&mut at_pool[depth + line], &self.pool[depth + line], value);
                for (index, query) in queries.chunks_exact(depth).enumerate() {
                    slope += simd.get(&query[line]) * at_logits[index * sites + site];
                }
                slopes.push(simd.unclipped(slope, value));
            }
        });
        let ties = Ties { neighbours: mixing.neighbours, groups: &self.picked.groups };
        for ((round, values), gradient) in mixing.rounds.iter().zip(&self.earlier).zip(at_rounds).rev() {
            slopes = round.backward(values, ties, &slopes, gradient);
        }
        slopes
    }
}
