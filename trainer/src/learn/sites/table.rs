//! The table of a `sites` network while it learns: from a position's rows to its pool and its logits, and back.

use fearless_simd::{Level, dispatch};
use reversi_core::sites::{Picked, SitesWeights};

use crate::learn::table::{Contents, LANES, Lanes, Line, add, descend_row, lines};

const CEILING: f32 = SitesWeights::CEILING as f32 / SitesWeights::SCALE;

pub(super) struct Table {
    /// The lines in a row.
    depth: usize,
    /// The rows that a site picks.
    picks: usize,
    weights: Vec<Line>,
    squares: Vec<f32>,
    /// The gradient of the batch at hand, and which rows have any.
    gradient: Vec<Line>,
    is_touched: Vec<bool>,
}

/// The channels of one position's sites.
pub(super) struct Channels {
    pub picked: Picked,
    /// Site after site.
    values: Vec<Line>,
    /// Their scaled sum, and then their maximum.
    pub pool: Vec<Lanes>,
}

#[inline(always)]
fn each(work: impl FnMut(usize) -> f32) -> Lanes {
    std::array::from_fn(work)
}

impl Channels {
    /// Each site's channels times a query.
    pub fn logits(&self, query: &[Lanes]) -> Vec<f32> {
        let logit = |site: &[Line]| {
            let mut products = [0.0; LANES];
            site.iter()
                .zip(query)
                .for_each(|(Line(site), query)| add(&mut products, &each(|lane| site[lane] * query[lane])));
            let halves: [f32; 4] = std::array::from_fn(|lane| products[lane..].iter().step_by(4).sum());
            halves.iter().sum()
        };
        self.values.chunks_exact(query.len()).map(logit).collect()
    }

    /// Adds up the gradient at the query, given that at the logits.
    pub fn carry_to_query(&self, at_logits: &[f32], at_query: &mut [Lanes]) {
        for (site, slope) in self.values.chunks_exact(at_query.len()).zip(at_logits) {
            at_query
                .iter_mut()
                .zip(site)
                .for_each(|(total, Line(site))| add(total, &each(|lane| slope * site[lane])));
        }
    }
}

impl Table {
    pub fn new(Contents { weights, squares }: Contents, picks: usize) -> Self {
        let weights: Vec<_> = lines(&weights).collect();
        let (gradient, is_touched) = (vec![Line::default(); weights.len()], vec![false; squares.len()]);
        Self { depth: weights.len() / squares.len(), picks, weights, squares, gradient, is_touched }
    }

    pub fn contents(&self) -> Contents {
        Contents {
            weights: self.weights.iter().flat_map(|line| line.0).collect(),
            squares: self.squares.clone(),
        }
    }

    pub fn channels(&self, picked: Picked) -> Channels {
        dispatch!(Level::new(), _simd => self.sum(picked))
    }

    #[inline(always)]
    fn sum(&self, picked: Picked) -> Channels {
        let depth = self.depth;
        let (mut values, mut pool) =
            (Vec::with_capacity(picked.sites.len() * depth), vec![[0.0; LANES]; 2 * depth]);
        for rows in picked.picks.chunks_exact(self.picks) {
            for line in 0..depth {
                let mut sum = [0.0; LANES];
                for &row in rows {
                    add(&mut sum, &self.weights[usize::from(row) * depth + line].0);
                }
                let clipped = each(|lane| sum[lane].clamp(0.0, CEILING));
                add(&mut pool[line], &each(|lane| clipped[lane] * SitesWeights::SUM_SHARE));
                let most = &mut pool[depth + line];
                *most = each(|lane| if clipped[lane] > most[lane] { clipped[lane] } else { most[lane] });
                values.push(Line(clipped));
            }
        }
        Channels { picked, values, pool }
    }

    /// Adds a position's share to the gradient, given that at its pool and at its logits.
    pub fn add_gradient(
        &mut self,
        channels: &Channels,
        at_pool: &[Lanes],
        at_logits: &[f32],
        query: &[Lanes],
    ) {
        dispatch!(Level::new(), _simd => self.spread(channels, at_pool, at_logits, query));
    }

    #[inline(always)]
    fn spread(&mut self, channels: &Channels, at_pool: &[Lanes], at_logits: &[f32], query: &[Lanes]) {
        let depth = self.depth;
        channels.picked.picks.iter().for_each(|&row| self.is_touched[usize::from(row)] = true);
        for line in 0..depth {
            let (at_sum, query) = (each(|lane| at_pool[line][lane] * SitesWeights::SUM_SHARE), query[line]);
            // The first site that has a channel's maximum takes its gradient.
            let (most, mut at_most) = (channels.pool[depth + line], at_pool[depth + line]);
            let sites = channels.values.chunks_exact(depth).zip(at_logits);
            for (rows, (site, at_logit)) in channels.picked.picks.chunks_exact(self.picks).zip(sites) {
                let Line(value) = &site[line];
                let taken = each(|lane| if value[lane] == most[lane] { at_most[lane] } else { 0.0 });
                at_most = each(|lane| at_most[lane] - taken[lane]);
                let slopes = each(|lane| {
                    let slope = at_sum[lane] + taken[lane] + at_logit * query[lane];
                    if (value[lane] > 0.0) & (value[lane] < CEILING) { slope } else { 0.0 }
                });
                for &row in rows {
                    add(&mut self.gradient[usize::from(row) * depth + line].0, &slopes);
                }
            }
        }
    }

    /// Takes the step that the gradient so far asks for.
    pub fn descend(&mut self, rate: f32) {
        let rows = self.weights.chunks_exact_mut(self.depth).zip(self.gradient.chunks_exact_mut(self.depth));
        for ((row, gradient), (square, is_touched)) in
            rows.zip(self.squares.iter_mut().zip(&mut self.is_touched))
        {
            if std::mem::take(is_touched) {
                descend_row(row, square, gradient, rate);
            }
        }
    }

    #[cfg(test)]
    pub fn gradient(&self) -> Vec<f32> {
        self.gradient.iter().flat_map(|line| line.0).collect()
    }
}
