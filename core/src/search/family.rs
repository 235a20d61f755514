//! Which of a leaf's moves become its children, and with what priors.
//!
//! Unlikely moves are deferred: one last child, the *rest*, stands for them all. It makes no move, so it is the same
//! position again, and its own children are the deferred moves. The tree stays narrow, and its proofs stay exact.

use super::{Params, State, node::Node, proof::Proof, tree::Tree};

/// Room for the children of one leaf.
pub(super) struct Family<G: State> {
    actions: Vec<Option<G::Move>>,
    tempered: Vec<f32>,
    len: usize,
}

impl<G: State> Family<G> {
    pub fn new() -> Self {
        Self { actions: vec![None; G::MAX_MOVES + 1], tempered: vec![0.0; G::MAX_MOVES + 1], len: 0 }
    }

    /// A child for every move. They must be few enough for one node.
    #[inline(always)]
    pub fn whole(
        &mut self,
        game: &G,
        priors: &[f32],
        params: &Params,
    ) -> impl Iterator<Item = Node<G::Move>> {
        let mut total = 0.0;
        for (tempered, &prior) in self.tempered.iter_mut().zip(priors) {
            *tempered = params.temper(prior);
            total += *tempered;
        }
        Self::nodes(game.moves().map(Some), &self.tempered, total)
    }

    /// Takes the moves with at least `share` of the best prior, and a rest for any others. A move whose prior is
    /// negative has a node elsewhere, and is left out.
    #[inline(always)]
    pub fn choose(&mut self, game: &G, priors: &[f32], share: f32) {
        // The bits of floats that are not negative sort as the floats do, and compare faster.
        let rank = |prior: f32| prior.to_bits() as i32;
        let best = priors.iter().map(|&prior| rank(prior)).max().unwrap_or(0);
        let least = rank(f32::from_bits(best as u32) * share).clamp(0, best.max(0));
        let (mut len, mut deferred) = (0, -1);
        for (action, &prior) in game.moves().zip(priors) {
            (self.actions[len], self.tempered[len]) = (Some(action), prior);
            let is_kept = (rank(prior) >= least) & (len < Tree::<G>::FAMILY - 1);
            deferred = deferred.max(std::hint::select_unpredictable(is_kept, -1, rank(prior)));
            len += usize::from(is_kept);
        }
        // The rest is tried when the best of its moves would have been.
        (self.actions[len], self.tempered[len]) = (None, f32::from_bits(deferred as u32));
        self.len = len + usize::from(deferred >= 0);
    }

    /// The children that [`Family::choose`] took.
    #[inline(always)]
    pub fn chosen(&mut self, params: &Params) -> impl Iterator<Item = Node<G::Move>> {
        let mut total = 0.0;
        for prior in &mut self.tempered[..self.len] {
            *prior = params.temper(*prior);
            total += *prior;
        }
        Self::nodes(self.actions[..self.len].iter().copied(), &self.tempered, total)
    }

    #[inline(always)]
    fn nodes(
        actions: impl Iterator<Item = Option<G::Move>>,
        tempered: &[f32],
        total: f32,
    ) -> impl Iterator<Item = Node<G::Move>> {
        let scale = 1.0 / total;
        actions
            .zip(tempered)
            .map(move |(action, prior)| Node::new(action, prior * scale, Proof::open(G::MAX_MARGIN)))
    }
}
