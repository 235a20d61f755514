//! The rounds that mix each site with its neighbours and its group, packed for the kernel.

use std::array;

use super::{
    SitesWeights,
    kernel::{Block, Channels, Kernel, MIXING_BITS, Totals},
};

const CHUNK: usize = SitesWeights::CHUNK;

/// For each cell of a board, the four cells beside it and then the four diagonally. Beyond the edge is `size * size`.
pub fn neighbours(size: usize) -> Vec<[u16; 8]> {
    let steps = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
    let around = |cell: usize| {
        steps.map(|[right, up]| {
            let (column, row) =
                ((cell % size).wrapping_add_signed(right), (cell / size).wrapping_add_signed(up));
            (if column < size && row < size { row * size + column } else { size * size }) as u16
        })
    };
    (0..size * size).map(around).collect()
}

struct Round {
    /// By the chunk of outputs, then by that of inputs: for the site itself, its neighbours and its group.
    blocks: Vec<[Block; 3]>,
    /// By chunk, with the half that rounds the totals.
    bias: Vec<Totals>,
}

impl Round {
    fn new(width: usize, [weights, bias]: &[Vec<f32>; 2]) -> Self {
        let (chunks, scale) = (width / CHUNK, (1 << MIXING_BITS) as f32);
        let block = |source: usize, outputs: usize, inputs: usize| {
            Block::new(|input, output| {
                let share = if source == 1 { SitesWeights::NEAR_SHARES[2 * input / CHUNK] } else { 1.0 };
                let row = source * width + inputs * CHUNK + input;
                weights[row * width + outputs * CHUNK + output] * share * scale
            })
        };
        let blocks = (0..chunks * chunks)
            .map(|index| array::from_fn(|source| block(source, index / chunks, index % chunks)));
        let total = |bias: f32| ((bias * SitesWeights::SCALE + 0.5) * scale) as i32;
        let bias = bias.as_chunks().0.iter().map(|bias| Totals(bias.map(total)));
        Self { blocks: blocks.collect(), bias: bias.collect() }
    }
}

/// What a thread needs for mixing. Each list goes by site or by group, and then by chunk.
#[derive(Default)]
pub(super) struct Room {
    near: Vec<Channels>,
    next: Vec<Channels>,
    maxima: Vec<Channels>,
    totals: Vec<Totals>,
}

pub(super) struct Mixer {
    rounds: Vec<Round>,
    neighbours: Vec<[u16; 8]>,
}

impl Mixer {
    pub fn new(weights: &SitesWeights, size: usize) -> Self {
        let rounds = weights.rounds.iter().map(|round| Round::new(weights.width, round)).collect();
        Self { rounds, neighbours: neighbours(size) }
    }

    /// The cells of its board.
    pub fn cells(&self) -> usize {
        self.neighbours.len()
    }

    /// Mixes the channels of every cell, which go by cell and then by chunk.
    #[inline(always)]
    pub fn mix(
        &self,
        kernel: impl Kernel,
        chunks: usize,
        channels: &mut Vec<Channels>,
        groups: &[u16],
        room: &mut Room,
    ) {
        let (length, count) =
            (self.cells() * chunks, groups.iter().max().map_or(0, |&last| usize::from(last) + 1));
        let Room { near, next, maxima, totals } = room;
        for list in [&mut *near, next] {
            list.resize(channels.len(), Channels::default());
        }
        totals.resize(length, Totals::default());
        for Round { blocks, bias } in &self.rounds {
            channels[length..][..chunks].fill(Channels::default());
            maxima.clear();
            maxima.resize(count * chunks, Channels::default());
            for (cell, (around, &group)) in self.neighbours.iter().zip(groups).enumerate() {
                for chunk in 0..chunks {
                    let at = |site: u16| usize::from(site) * chunks + chunk;
                    near[at(cell as u16)] = kernel.near(array::from_fn(|index| &channels[at(around[index])]));
                    maxima[at(group)] =
                        kernel.pool([&maxima[at(group)], &channels[at(cell as u16)]].into_iter())[1];
                }
            }
            for (outputs, blocks) in blocks.chunks_exact(chunks).enumerate() {
                for (total, maxima) in totals.iter_mut().zip(maxima.chunks_exact(chunks)) {
                    *total = bias[outputs];
                    for (inputs, [.., block]) in maxima.iter().zip(blocks) {
                        *total = kernel.mix(*total, inputs, block);
                    }
                }
                let sites = channels.chunks_exact(chunks).zip(near.chunks_exact(chunks));
                for (((own, near), next), &group) in sites.zip(next.chunks_exact_mut(chunks)).zip(groups) {
                    let mut total = totals[usize::from(group)];
                    for ((own, near), blocks) in own.iter().zip(near).zip(blocks) {
                        total = kernel.mix(kernel.mix(total, own, &blocks[0]), near, &blocks[1]);
                    }
                    next[outputs] = kernel.settle(&own[outputs], total);
                }
            }
            std::mem::swap(channels, next);
        }
    }
}
