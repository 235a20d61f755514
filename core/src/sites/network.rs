//! The `sites` network, packed for the kernel, as an evaluator that sums only the sites which have changed.

use std::{
    cell::RefCell,
    marker::PhantomData,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use fearless_simd::{Level, dispatch};

use super::{
    SiteSet, Sited, SitesWeights,
    kernel::{Channels, Kernel, MOST_PICKS, Portable, Row, Vectors},
};
use crate::{
    model::{ModelError, ModelFile, softmax_in_lanes, tanh},
    search::{EvaluationError, Evaluator, MoverValue},
};

const CHUNK: usize = SitesWeights::CHUNK;
const HIDDEN: usize = SitesWeights::HIDDEN;

/// The kernel holds a query as 16-bit multiples of one over this.
const QUERY_SCALE: f32 = 1024.0;

const LOGIT_UNIT: f32 = 1.0 / (QUERY_SCALE * SitesWeights::SCALE);

/// Room for a list of sites.
type Room = [u16; SiteSet::CAPACITY];

/// The outputs of a layer are worked out this many at a time.
type Units = [f32; HIDDEN];

/// The channels of the last position that a thread evaluated for one mover. The next leaf differs by a few moves.
#[derive(Default)]
struct Memory {
    /// The network and the variant that they are of.
    owner: (u64, u32),
    pieces: [SiteSet; 2],
    /// The sites whose channels are up to date.
    known: SiteSet,
    /// By site, then by chunk.
    channels: Vec<Channels>,
    /// Room for the rows of every site.
    picks: Vec<u16>,
}

thread_local! {
    static MEMORIES: RefCell<[Memory; 2]> = RefCell::default();
}

/// A `sites` network. It gives the same bits on every processor, whatever it evaluated before.
pub struct SitesNetwork<G> {
    /// Tells its [`Memory`] from another network's. Never 0.
    id: u64,
    chunks: usize,
    /// By row, then by chunk.
    table: Vec<Row>,
    /// By chunk: what a unit of each channel's sum adds to the first layer, and a unit of its maximum.
    first: Vec<[[Units; CHUNK]; 2]>,
    contexts: Vec<Units>,
    second: ([Units; HIDDEN], Units),
    result: (Units, f32),
    /// By chunk, in the kernel's units.
    queries: Vec<([Units; HIDDEN], Units)>,
    /// `None` for the portable path.
    level: Option<Level>,
    game: PhantomData<fn(&G)>,
}

fn units(values: &[f32], scale: f32) -> Units {
    std::array::from_fn(|unit| values[unit] * scale)
}

/// `COUNT` rows of a matrix whose rows are `stride` long, from the start of `values`.
fn matrix<const COUNT: usize>(values: &[f32], stride: usize, scale: f32) -> [Units; COUNT] {
    std::array::from_fn(|row| units(&values[row * stride..], scale))
}

/// Each output is summed in the order of the inputs, so vectors of any length give the same bits.
#[inline(always)]
fn accumulate(mut totals: Units, inputs: &[f32; 32], weights: &[Units; 32]) -> Units {
    for (input, weights) in inputs.iter().zip(weights) {
        for unit in 0..HIDDEN {
            totals[unit] += input * weights[unit];
        }
    }
    totals
}

#[inline(always)]
fn relu(mut units: Units) -> Units {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

impl<G: Sited> SitesNetwork<G> {
    /// Loads a parsed `sites` file.
    pub fn from_file(file: &ModelFile) -> Result<Self, ModelError> {
        file.expect_game::<G>()?;
        Ok(Self::new(&SitesWeights::from_file(file, G::SHAPE)?))
    }

    /// Packs weights for the kernel.
    ///
    /// # Panics
    /// If their lengths do not fit the game's shape.
    pub fn new(SitesWeights { width, table, head }: &SitesWeights) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        const { assert!(G::SHAPE.picks <= MOST_PICKS, "a site's sum would wrap") };
        let [first, contexts, second, second_bias, result, result_bias, query, query_bias] = head;
        let (chunks, unit, level) = (width / CHUNK, 1.0 / SitesWeights::SCALE, Level::new());
        let first = |chunk: usize| {
            [(0, unit * SitesWeights::SUM_SHARE), (*width, unit)]
                .map(|(start, scale)| matrix(&first[(start + chunk * CHUNK) * HIDDEN..], HIDDEN, scale))
        };
        let query = |chunk: usize| {
            (
                matrix(&query[chunk * CHUNK..], *width, QUERY_SCALE),
                units(&query_bias[chunk * CHUNK..], QUERY_SCALE),
            )
        };
        Self {
            id: NEXT_ID.fetch_add(1, Relaxed),
            chunks,
            table: table.as_chunks().0.iter().map(Row::new).collect(),
            first: (0..chunks).map(first).collect(),
            contexts: contexts.as_chunks().0.into(),
            second: (matrix(second, HIDDEN, 1.0), units(second_bias, 1.0)),
            result: (units(result, 1.0), result_bias[0]),
            queries: (0..chunks).map(query).collect(),
            level: (!level.is_fallback()).then_some(level),
            game: PhantomData,
        }
    }

    /// The same network on another instruction set, or with `None` without SIMD.
    pub fn on(self, level: Option<Level>) -> Self {
        Self { level, ..self }
    }

    /// The network's own opinion, even where the game knows better. `priors` has an entry for each move.
    pub fn judge(&self, position: &G, priors: &mut [f32]) -> MoverValue {
        MEMORIES.with_borrow_mut(|memories| {
            let memory = &mut memories[position.mover() as usize];
            match self.level {
                Some(level) => {
                    dispatch!(level, simd => self.forward(Vectors(simd), memory, position, priors))
                }
                None => self.forward(Portable, memory, position, priors),
            }
        })
    }

    /// Brings the channels of the position's sites up to date.
    #[inline(always)]
    fn update(&self, kernel: impl Kernel, chunks: usize, memory: &mut Memory, position: &G, room: &mut Room) {
        let (variant, pieces) = position.fingerprint();
        if memory.owner != (self.id, variant) {
            (memory.owner, memory.known, memory.pieces) = ((self.id, variant), SiteSet::default(), pieces);
            memory.channels.resize(SiteSet::CAPACITY * chunks, Channels::default());
            memory.picks.resize(SiteSet::CAPACITY * G::SHAPE.picks, 0);
        }
        let mut known = memory.known;
        for &site in ((pieces[0] ^ memory.pieces[0]) | (pieces[1] ^ memory.pieces[1])).list(room) {
            known = known - *position.reach(site.into());
        }
        (memory.known, memory.pieces) = (known | position.sites(), pieces);
        // Finding all the rows before adding any lets the processor wait for many at once.
        let stale = (position.sites() - known).list(room);
        let picks = &mut memory.picks[..stale.len() * G::SHAPE.picks];
        position.pick(stale, picks);
        let (table, channels) = (&self.table[..], &mut memory.channels[..]);
        for (&site, picks) in stale.iter().zip(picks.chunks_exact(G::SHAPE.picks)) {
            for chunk in 0..chunks {
                channels[usize::from(site) * chunks + chunk] =
                    kernel.sum(picks.iter().map(|&row| &table[usize::from(row) * chunks + chunk]));
            }
        }
    }

    #[inline(always)]
    fn forward(
        &self,
        kernel: impl Kernel,
        memory: &mut Memory,
        position: &G,
        priors: &mut [f32],
    ) -> MoverValue {
        // The usual width gets loops of its own.
        if self.chunks == 1 {
            self.forward_in(kernel, 1, memory, position, priors)
        } else {
            self.forward_in(kernel, self.chunks, memory, position, priors)
        }
    }

    #[inline(always)]
    fn forward_in(
        &self,
        kernel: impl Kernel,
        chunks: usize,
        memory: &mut Memory,
        position: &G,
        priors: &mut [f32],
    ) -> MoverValue {
        let room = &mut [0; SiteSet::CAPACITY];
        self.update(kernel, chunks, memory, position, room);
        let (sites, channels) = (position.sites().list(room), &memory.channels[..]);
        let mut first = self.contexts[position.context()];
        for (chunk, weights) in self.first[..chunks].iter().enumerate() {
            let sites = sites.iter().map(|&site| &channels[usize::from(site) * chunks + chunk]);
            for (pooled, weights) in kernel.pool(sites).iter().zip(weights) {
                let mut inputs = [0.0; CHUNK];
                inputs.iter_mut().zip(&pooled.0).for_each(|(input, &value)| *input = f32::from(value as u16));
                first = accumulate(first, &inputs, weights);
            }
        }
        let first = relu(first);
        priors.fill(0.0);
        if priors.len() > 1 {
            // The moves are among the sites, so as many moves are the same list.
            if priors.len() != sites.len() {
                room.iter_mut()
                    .zip(position.moves())
                    .for_each(|(site, action)| *site = G::site(action) as u16);
            }
            for chunk in 0..chunks {
                let query = self.query(chunk, &first);
                for (logit, &site) in priors.iter_mut().zip(&*room) {
                    *logit +=
                        kernel.dot(&channels[usize::from(site) * chunks + chunk], &query) as f32 * LOGIT_UNIT;
                }
            }
        }
        softmax_in_lanes(priors);

        let second = relu(accumulate(self.second.1, &first, &self.second.0));
        let mut sums = [0.0; 8];
        for unit in 0..HIDDEN {
            sums[unit % 8] += second[unit] * self.result.0[unit];
        }
        let result = tanh(sums.iter().sum::<f32>() + self.result.1);
        MoverValue { result, margin: result }
    }

    #[inline(always)]
    fn query(&self, chunk: usize, first: &Units) -> Channels {
        // Adding this leaves a sum's nearest integer in its low bits.
        const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
        let ((weights, bias), mut query) = (&self.queries[chunk], Channels::default());
        let exact = accumulate(*bias, first, weights);
        for (rounded, exact) in query.0.iter_mut().zip(&exact) {
            *rounded = (exact.clamp(-32767.0, 32767.0) + ROUNDER).to_bits() as i16;
        }
        query
    }
}

impl<G: Sited> Evaluator<G> for SitesNetwork<G> {
    fn evaluate(&self, position: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        // Many leaves are won by force, and the search would not use what the network says of them.
        if priors.len() == 1 && position.knockout().is_some() {
            priors[0] = 1.0;
            return Ok(MoverValue { result: 1.0, margin: 1.0 });
        }
        Ok(self.judge(position, priors))
    }
}
