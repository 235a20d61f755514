//! One node of the tree: a move, and what the search has learned of it.

use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU32, Ordering::Relaxed};

use super::{Value, proof::Proof, value::Packed};

/// The size of a node of the tree, in any of our games.
pub const NODE_BYTES: usize = size_of::<Node<std::num::NonZeroU16>>();

const PRIOR_STEPS: f32 = u16::MAX as f32;

/// 24 bytes, for a move of one byte. Nothing in it takes a side's view.
///
/// Methods with a `SHARED` parameter use read-modify-write only when it is true.
pub(super) struct Node<M> {
    value: AtomicU32,
    /// What the evaluator made of the position itself.
    evaluation: AtomicU32,
    visits: AtomicU32,
    /// Where the children start in the arena, or 0 for a leaf. Only the tree touches it.
    pub(super) first_child: AtomicU32,
    pub(super) children: AtomicU8,
    walkers: AtomicU8,
    proof: AtomicU16,
    prior: u16,
    /// The move that leads here. The first root has none, nor has a rest. The tag fits in what would be padding.
    action: Option<M>,
}

impl<M: Copy> Node<M> {
    #[inline]
    pub fn new(action: Option<M>, prior: f32, proof: Proof) -> Self {
        Self {
            value: AtomicU32::new(Packed::default().0),
            evaluation: AtomicU32::new(Packed::default().0),
            visits: AtomicU32::new(0),
            first_child: AtomicU32::new(0),
            children: AtomicU8::new(0),
            walkers: AtomicU8::new(0),
            proof: AtomicU16::new(proof.to_bits()),
            prior: Self::quantise(prior),
            action,
        }
    }

    /// Never 0, so that every move is tried in the end.
    #[inline]
    fn quantise(prior: f32) -> u16 {
        (prior * PRIOR_STEPS + 1.0) as u16
    }

    #[inline]
    pub fn action(&self) -> Option<M> {
        self.action
    }

    #[inline]
    pub fn prior(&self) -> f32 {
        f32::from(self.prior) * (1.0 / PRIOR_STEPS)
    }

    pub fn set_prior(&mut self, prior: f32) {
        self.prior = Self::quantise(prior);
    }

    #[inline]
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// What the search makes of the position. It means nothing before a visit or a proof.
    #[inline]
    pub fn value(&self) -> Packed {
        Packed(self.value.load(Relaxed))
    }

    /// Two threads may race here. Either value is recent, and the next visit works it out again.
    #[inline]
    pub fn set_value(&self, value: Packed) {
        self.value.store(value.0, Relaxed);
    }

    /// The proven value, or the search's if there has been a visit.
    pub fn known_value(&self) -> Option<Value> {
        self.proof().exact().map(Value::from).or_else(|| (self.visits() > 0).then(|| self.value().into()))
    }

    #[inline]
    pub fn evaluation(&self) -> Packed {
        Packed(self.evaluation.load(Relaxed))
    }

    /// Takes the evaluator's opinion, which is also the value until a child has one.
    #[inline]
    pub fn set_evaluation(&self, evaluation: Value) {
        let Packed(bits) = evaluation.into();
        self.evaluation.store(bits, Relaxed);
        self.value.store(bits, Relaxed);
    }

    #[inline]
    pub fn proof(&self) -> Proof {
        Proof::from_bits(self.proof.load(Relaxed))
    }

    /// Two threads may race here, and the weaker proof may win. It is still true,
    /// and selection finds the stronger one again.
    #[inline]
    pub fn set_proof(&self, proof: Proof) {
        self.proof.store(proof.to_bits(), Relaxed);
    }

    /// How many threads are inside this node's subtree.
    #[inline]
    pub fn walkers<const SHARED: bool>(&self) -> u32 {
        if SHARED { self.walkers.load(Relaxed).into() } else { 0 }
    }

    #[inline]
    pub fn enter<const SHARED: bool>(&self) {
        if SHARED {
            self.walkers.fetch_add(1, Relaxed);
        }
    }

    /// Ends what [`Node::enter`] began, adding `visits`.
    #[inline]
    pub fn leave<const SHARED: bool>(&self, visits: u32) {
        if SHARED {
            self.visits.fetch_add(visits, Relaxed);
            self.walkers.fetch_sub(1, Relaxed);
        } else {
            self.visits.store(self.visits() + visits, Relaxed);
        }
    }
}
