//! A round of mixing while it learns: from the channels of a position's sites to the next ones, and back.

use fearless_simd::Simd;
use reversi_core::sites::SitesWeights;

use super::lanes::{claim, clipped, correlate, each, raise, transform, unclip};
use crate::learn::table::{LANES, Line, add, lines};

const _: () = assert!(2 * LANES == SitesWeights::CHUNK, "a line is half a chunk");

/// How one position's sites are joined.
#[derive(Clone, Copy)]
pub(super) struct Ties<'a> {
    pub neighbours: &'a [[u16; 8]],
    pub groups: &'a [u16],
}

/// The weights of one round, as one step has them.
pub(super) struct Round {
    /// The lines of a site.
    depth: usize,
    /// For the site itself, its neighbours and its group; and the same transposed.
    weights: [Vec<Line>; 3],
    transposed: [Vec<Line>; 3],
    bias: Vec<Line>,
}

impl Round {
    pub fn new([weights, bias]: &[Vec<f32>; 2]) -> Self {
        let width = bias.len();
        let part = |source: usize| &weights[source * width * width..][..width * width];
        let transposed = |part: &[f32]| {
            (0..part.len()).map(|place| part[place % width * width + place / width]).collect::<Vec<_>>()
        };
        Self {
            depth: width / LANES,
            weights: [0, 1, 2].map(|source| lines(part(source)).collect()),
            transposed: [0, 1, 2].map(|source| lines(&transposed(part(source))).collect()),
            bias: lines(bias).collect(),
        }
    }

    /// Room for the gradient at its weights and then at its biases.
    pub fn no_gradient(&self) -> Vec<Line> {
        vec![Line::default(); 3 * self.weights[0].len() + self.depth]
    }

    /// Each site's scaled sum over its neighbours. They are its neighbours in turn, so this also carries a gradient back.
    #[inline(always)]
    fn near(&self, values: &[Line], ties: Ties) -> Vec<Line> {
        let (mut near, nothing) = (vec![Line::default(); values.len()], [Line::default(); 2]);
        let (chunks, depth) = (values.as_chunks::<2>().0, self.depth / 2);
        for (around, near) in ties.neighbours.iter().zip(near.chunks_exact_mut(self.depth)) {
            for (chunk, near) in near.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let [mut beside, mut all] = [[0.0; LANES]; 2];
                for (index, &site) in around.iter().enumerate() {
                    let [first, second] = chunks.get(usize::from(site) * depth + chunk).unwrap_or(&nothing);
                    add(&mut all, &second.0);
                    if index < 4 {
                        add(&mut beside, &first.0);
                    }
                }
                let [one, other] = SitesWeights::NEAR_SHARES;
                *near = [Line(each(|lane| beside[lane] * one)), Line(each(|lane| all[lane] * other))];
            }
        }
        near
    }

    /// Where the lines of each site start, and those of its group.
    #[inline(always)]
    fn by_group(&self, ties: Ties) -> impl Iterator<Item = [usize; 2]> {
        let depth = self.depth;
        ties.groups.iter().enumerate().map(move |(site, &group)| [site * depth, usize::from(group) * depth])
    }

    #[inline(always)]
    fn maxima(&self, values: &[Line], ties: Ties) -> Vec<Line> {
        let count = ties.groups.iter().max().map_or(0, |&last| usize::from(last) + 1);
        let mut maxima = vec![Line::default(); count * self.depth];
        for [site, group] in self.by_group(ties) {
            for (site, group) in (site..site + self.depth).zip(group..) {
                raise(&mut maxima[group].0, &values[site].0)
            }
        }
        maxima
    }

    #[inline(always)]
    pub fn forward(&self, simd: impl Simd, values: &[Line], ties: Ties) -> Vec<Line> {
        let maxima = self.maxima(values, ties);
        let (mut shared, mut next) = (self.bias.repeat(maxima.len() / self.depth), values.to_vec());
        transform(simd, &mut shared, &maxima, &self.weights[2], self.depth);
        transform(simd, &mut next, values, &self.weights[0], self.depth);
        transform(simd, &mut next, &self.near(values, ties), &self.weights[1], self.depth);
        for [site, group] in self.by_group(ties) {
            for (site, group) in (site..site + self.depth).zip(group..) {
                next[site] = clipped(&each(|lane| next[site].0[lane] + shared[group].0[lane]))
            }
        }
        next
    }

    /// From the gradient at the outputs, before they were clipped, to the same at the inputs. Adds to its own.
    #[inline(always)]
    pub fn backward(
        &self,
        simd: impl Simd,
        values: &[Line],
        ties: Ties,
        slopes: &[Line],
        gradient: &mut [Line],
    ) -> Vec<Line> {
        let (depth, length, maxima) = (self.depth, self.weights[0].len(), self.maxima(values, ties));
        let mut at_shared = vec![Line::default(); maxima.len()];
        for [site, group] in self.by_group(ties) {
            for (site, group) in (site..site + self.depth).zip(group..) {
                add(&mut at_shared[group].0, &slopes[site].0)
            }
        }
        for (at_weights, (inputs, at_totals)) in gradient.chunks_exact_mut(length).zip([
            (values, slopes),
            (&self.near(values, ties), slopes),
            (&maxima, &at_shared),
        ]) {
            correlate(simd, at_weights, inputs, at_totals, depth);
        }
        for (place, shared) in at_shared.iter().enumerate() {
            add(&mut gradient[3 * length + place % depth].0, &shared.0);
        }
        let mut at_near = vec![Line::default(); values.len()];
        transform(simd, &mut at_near, slopes, &self.transposed[1], depth);
        let (mut at_values, mut at_maxima) = (self.near(&at_near, ties), vec![Line::default(); maxima.len()]);
        transform(simd, &mut at_values, slopes, &self.transposed[0], depth);
        transform(simd, &mut at_maxima, &at_shared, &self.transposed[2], depth);
        for [site, group] in self.by_group(ties) {
            for (site, group) in (site..site + self.depth).zip(group..) {
                let taken = claim(simd, &mut at_maxima[group].0, &maxima[group].0, &values[site].0);
                add(&mut at_values[site].0, &each(|lane| slopes[site].0[lane] + taken[lane]));
            }
        }
        unclip(&mut at_values, values);
        at_values
    }
}
