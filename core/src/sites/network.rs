//! The `sites` network, packed for the kernel, as an evaluator that sums only the sites which have changed.

use std::{
    cell::RefCell,
    marker::PhantomData,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use fearless_simd::{Level, dispatch};

use super::{
    SiteSet, Sited, SitesWeights, Territory,
    board::Board,
    head::{Head, LOGIT_UNIT, Units, relu},
    kernel::{Channels, Kernel, MOST_PICKS, Portable, Row, Vectors},
    mixer::{self, Mixer},
};
use crate::{
    model::{ModelError, ModelFile, softmax_in_lanes, tanh},
    search::{EvaluationError, Evaluator, MoverValue},
};

/// Room for a list of sites.
type Room = [u16; SiteSet::CAPACITY];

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
    /// Room for the rows and the group of every site, for mixing, and for a whole policy.
    picks: Vec<u16>,
    groups: Vec<u16>,
    /// The rows of the board as a whole.
    board: Vec<u16>,
    mixing: mixer::Room,
    logits: Vec<f32>,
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
    table: Vec<[Row; 1]>,
    board: Board,
    mixer: Mixer,
    head: Head,
    /// `None` for the portable path.
    level: Option<Level>,
    game: PhantomData<fn(&G)>,
}

impl<G: Sited> SitesNetwork<G> {
    /// Loads a parsed `sites` file.
    pub fn from_file(file: &ModelFile) -> Result<Self, ModelError> {
        file.expect_game::<G>()?;
        Ok(Self::new(&SitesWeights::from_file(file, G::SHAPE)?, file.size()))
    }

    /// Packs weights for the kernel. `size` is that of the board, and matters only with territory.
    ///
    /// # Panics
    /// If their lengths do not fit the game's shape.
    pub fn new(weights: &SitesWeights, size: usize) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        const { assert!(G::SHAPE.picks <= MOST_PICKS, "a site's sum would wrap") };
        let level = Level::new();
        Self {
            id: NEXT_ID.fetch_add(1, Relaxed),
            chunks: weights.width / SitesWeights::CHUNK,
            table: weights.table.as_chunks().0.iter().map(|row| [Row::new(row)]).collect(),
            board: if G::SHAPE.board_rows > 0 { Board::new(&weights.board) } else { Board::default() },
            mixer: Mixer::new(weights, G::SHAPE.territory.map_or(0, |_| size)),
            head: Head::new(G::SHAPE, weights.width, &weights.head),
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
            let memory = &mut memories[G::SHAPE.territory.map_or(position.mover() as usize, |_| 0)];
            match self.level {
                Some(level) => {
                    dispatch!(level, simd => self.forward(Vectors(simd), memory, position, priors))
                }
                None => self.forward(Portable, memory, position, priors),
            }
        })
    }

    fn suits(&self, position: &G) -> bool {
        G::SHAPE.territory.is_none() || position.size().pow(2) == self.mixer.cells()
    }

    /// Brings the channels of the position's sites up to date.
    #[inline(always)]
    fn update(&self, kernel: impl Kernel, chunks: usize, memory: &mut Memory, position: &G, room: &mut Room) {
        let fingerprint = position.fingerprint();
        let (variant, pieces) = fingerprint.unwrap_or_default();
        if memory.owner != (self.id, variant) || fingerprint.is_none() {
            (memory.owner, memory.known, memory.pieces) = ((self.id, variant), SiteSet::default(), pieces);
            memory.channels.resize(SiteSet::CAPACITY * chunks, Channels::default());
            memory.picks.resize(SiteSet::CAPACITY * G::SHAPE.picks, 0);
            memory.groups.resize(self.mixer.cells(), 0);
        }
        let mut known = memory.known;
        for &site in ((pieces[0] ^ memory.pieces[0]) | (pieces[1] ^ memory.pieces[1])).list(room) {
            known = known - *position.reach(site.into());
        }
        (memory.known, memory.pieces) = (known | position.sites(), pieces);
        // Finding all the rows before adding any lets the processor wait for many at once.
        let stale = (position.sites() - known).list(room);
        let picks = &mut memory.picks[..stale.len() * G::SHAPE.picks];
        memory.board.clear();
        position.pick(stale, picks, &mut memory.groups, &mut memory.board);
        let (table, channels) = (&self.table[..], &mut memory.channels[..]);
        for (&site, picks) in stale.iter().zip(picks.chunks_exact(G::SHAPE.picks)) {
            for chunk in 0..chunks {
                let rows = picks.iter().map(|&row| &table[usize::from(row) * chunks + chunk]);
                [channels[usize::from(site) * chunks + chunk]] = kernel.sum(rows, SitesWeights::CEILING);
            }
        }
        if G::SHAPE.territory.is_some() {
            self.mixer.mix(kernel, chunks, &mut memory.channels, &memory.groups, &mut memory.mixing);
        }
    }

    #[inline(always)]
    fn first_layer(
        &self,
        kernel: impl Kernel,
        chunks: usize,
        Memory { channels, board, .. }: &Memory,
        position: &G,
        sites: &[u16],
    ) -> Units {
        let mut sums = self.head.begin(position.context(), position.numbers());
        for chunk in 0..chunks {
            let sites = sites.iter().map(|&site| &channels[usize::from(site) * chunks + chunk]);
            sums = self.head.add(sums, chunk, &kernel.pool(sites));
        }
        if G::SHAPE.board_rows > 0 {
            sums = self.board.add(kernel, board, sums);
        }
        relu(sums)
    }

    /// Adds to each logit the product of its site with the query at `index`.
    #[inline(always)]
    fn ask(
        &self,
        kernel: impl Kernel,
        chunks: usize,
        (channels, first): (&[Channels], &Units),
        index: usize,
        sites: &[u16],
        logits: &mut [f32],
    ) {
        for chunk in 0..chunks {
            let query = self.head.query(index * chunks + chunk, first);
            for (logit, &site) in logits.iter_mut().zip(sites) {
                *logit +=
                    kernel.dot(&channels[usize::from(site) * chunks + chunk], &query) as f32 * LOGIT_UNIT;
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
        let first = self.first_layer(kernel, chunks, memory, position, sites);
        priors.fill(0.0);
        if let Some(Territory { kinds, .. }) = G::SHAPE.territory {
            let logits = &mut memory.logits;
            logits.clear();
            logits.resize(kinds * sites.len(), 0.0);
            for (kind, logits) in logits.chunks_exact_mut(sites.len()).enumerate() {
                self.ask(kernel, chunks, (channels, &first), kind, sites, logits);
            }
            logits.extend(self.head.extras(&first));
            priors
                .iter_mut()
                .zip(position.moves())
                .for_each(|(logit, action)| *logit = logits[position.site(action)]);
        } else if priors.len() > 1 {
            // The moves are among the sites, so as many moves are the same list.
            if priors.len() != sites.len() {
                room.iter_mut()
                    .zip(position.moves())
                    .for_each(|(site, action)| *site = position.site(action) as u16);
            }
            self.ask(kernel, chunks, (channels, &first), 0, room, priors);
        }
        softmax_in_lanes(priors);
        self.head.value(&first)
    }
}

impl<G: Sited> Evaluator<G> for SitesNetwork<G> {
    fn evaluate(&self, position: &G, priors: &mut [f32]) -> Result<MoverValue, EvaluationError> {
        if !self.suits(position) {
            return Err(EvaluationError("it is for another size of board".into()));
        }
        // Many leaves are won by force, and the search would not use what the network says of them.
        if priors.len() == 1 && position.knockout().is_some() {
            priors[0] = 1.0;
            return Ok(MoverValue { result: 1.0, margin: 1.0 });
        }
        Ok(self.judge(position, priors))
    }

    fn is_quick(&self) -> bool {
        true
    }

    fn territory(&self, position: &G) -> Option<Vec<f32>> {
        let kinds = G::SHAPE.territory.filter(|_| self.suits(position))?.kinds;
        let (mut memory, room) = (Memory::default(), &mut [0; SiteSet::CAPACITY]);
        self.update(Portable, self.chunks, &mut memory, position, room);
        let (sites, mut logits) = (position.sites().list(room), vec![0.0; self.mixer.cells()]);
        let first = self.first_layer(Portable, self.chunks, &memory, position, sites);
        self.ask(Portable, self.chunks, (&memory.channels, &first), kinds, sites, &mut logits);
        Some(logits.into_iter().map(tanh).collect())
    }
}
