//! A round of mixing while it learns: from the channels of a position's sites to the next ones, and back.

use fearless_simd::{Level, dispatch};
use reversi_core::sites::SitesWeights;

use super::lanes::OnLines;
use crate::learn::table::{LANES, Line, lines};

const CHUNK: usize = SitesWeights::CHUNK;
const _: () = assert!(2 * LANES == CHUNK, "a line is half a chunk");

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
        let laid_out = |source: usize, [input_step, output_step]: [usize; 2]| {
            let weight = |place: usize| {
                let (input, output) = (place / CHUNK % width, place / CHUNK / width * CHUNK + place % CHUNK);
                weights[source * width * width + input * input_step + output * output_step]
            };
            lines(&(0..width * width).map(weight).collect::<Vec<_>>()).collect()
        };
        Self {
            depth: width / LANES,
            weights: [0, 1, 2].map(|source| laid_out(source, [width, 1])),
            transposed: [0, 1, 2].map(|source| laid_out(source, [1, width])),
            bias: lines(bias).collect(),
        }
    }

    /// Room for the gradient at its weights and then at its biases.
    pub fn no_gradient(&self) -> Vec<Line> {
        vec![Line::default(); 3 * self.weights[0].len() + self.depth]
    }

    /// Each site's scaled sum over its neighbours. It is theirs in turn, so this also carries a gradient back.
    fn near(&self, values: &[Line], ties: Ties) -> Vec<Line> {
        let (mut near, nothing) = (Vec::with_capacity(values.len()), [Line::default(); 2]);
        let (chunks, count) = (values.as_chunks::<2>().0, self.depth / 2);
        dispatch!(Level::new(), simd => for around in ties.neighbours {
            for chunk in 0..count {
                let [mut beside, mut all] = [simd.all(0.0); 2];
                for (index, &site) in around.iter().enumerate() {
                    let [first, second] = chunks.get(usize::from(site) * count + chunk).unwrap_or(&nothing);
                    all += simd.get(second);
                    if index < 4 {
                        beside += simd.get(first);
                    }
                }
                near.push(simd.line(beside * SitesWeights::NEAR_SHARES[0]));
                near.push(simd.line(all * SitesWeights::NEAR_SHARES[1]));
            }
        });
        near
    }

    /// Where the lines of each site start, and those of its group.
    #[inline(always)]
    fn by_group(&self, ties: Ties) -> impl Iterator<Item = [usize; 2]> {
        let depth = self.depth;
        ties.groups.iter().enumerate().map(move |(site, &group)| [site * depth, usize::from(group) * depth])
    }

    fn maxima(&self, values: &[Line], ties: Ties) -> Vec<Line> {
        let count = ties.groups.iter().max().map_or(0, |&last| usize::from(last) + 1);
        let mut maxima = vec![Line::default(); count * self.depth];
        dispatch!(Level::new(), simd => for [site, group] in self.by_group(ties) {
            for line in 0..self.depth {
                simd.raise(&mut maxima[group + line], &values[site + line]);
            }
        });
        maxima
    }

    fn transform(&self, totals: &mut [Line], inputs: &[Line], weights: &[Line]) {
        dispatch!(Level::new(), simd => simd.transform(totals, inputs, weights, self.depth));
    }

    pub fn forward(&self, values: &[Line], ties: Ties) -> Vec<Line> {
        let maxima = self.maxima(values, ties);
        let (mut shared, mut next) = (self.bias.repeat(maxima.len() / self.depth), values.to_vec());
        self.transform(&mut shared, &maxima, &self.weights[2]);
        self.transform(&mut next, values, &self.weights[0]);
        self.transform(&mut next, &self.near(values, ties), &self.weights[1]);
        dispatch!(Level::new(), simd => for [site, group] in self.by_group(ties) {
            for line in 0..self.depth {
                next[site + line] = simd.clipped(simd.get(&next[site + line]) + simd.get(&shared[group + line]));
            }
        });
        next
    }

    /// From the gradient at the outputs, before they were clipped, to the same at the inputs. Adds to its own.
    pub fn backward(&self, values: &[Line], ties: Ties, slopes: &[Line], gradient: &mut [Line]) -> Vec<Line> {
        let (depth, length) = (self.depth, self.weights[0].len());
        let (maxima, near) = (self.maxima(values, ties), self.near(values, ties));
        let (mut at_shared, (at_weights, at_bias)) =
            (vec![Line::default(); maxima.len()], gradient.split_at_mut(3 * length));
        dispatch!(Level::new(), simd => {
            for [site, group] in self.by_group(ties) {
                for (line, at_bias) in at_bias.iter_mut().enumerate() {
                    simd.add_to(&mut at_shared[group + line], simd.get(&slopes[site + line]));
                    simd.add_to(at_bias, simd.get(&slopes[site + line]));
                }
            }
            let sources = [(values, slopes), (&near, slopes), (&maxima, &at_shared)];
            for (at_weights, (inputs, at_totals)) in at_weights.chunks_exact_mut(length).zip(sources) {
                simd.correlate(at_weights, inputs, at_totals, depth);
            }
        });
        let (mut at_near, mut at_maxima) =
            (vec![Line::default(); values.len()], vec![Line::default(); maxima.len()]);
        self.transform(&mut at_near, slopes, &self.transposed[1]);
        self.transform(&mut at_maxima, &at_shared, &self.transposed[2]);
        let mut at_values = self.near(&at_near, ties);
        self.transform(&mut at_values, slopes, &self.transposed[0]);
        dispatch!(Level::new(), simd => for [site, group] in self.by_group(ties) {
            for (site, group) in (site..site + depth).zip(group..) {
                let taken = simd.claim(&mut at_maxima[group], &maxima[group], &values[site]);
                at_values[site] = simd.unclipped(simd.get(&at_values[site]) + simd.get(&slopes[site]) + taken, &values[site]);
            }
        });
        at_values
    }
}
