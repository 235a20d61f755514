//! One thread's walk through the tree: select a leaf, then back up its evaluation.
//!
//! A walker does not return to the root after each leaf. It gives each node on its path a
//! burst of simulations, and works out the node's value again only when the burst is spent.

use super::{
    MoverValue, Params, Selection, State, Value, backup,
    family::Family,
    node::Node,
    proof::Proof,
    puct::{self, Parent},
    tree::{Claim, NodeId, Tree},
};
use crate::board::Margin;

/// The longest burst, which bounds the time between two looks at the clock.
const LONGEST_BURST: u32 = 256;

/// Visits stop here, well short of overflowing.
const MOST_VISITS: u32 = 1 << 31;

/// A node on the path, and the part of its burst that is not yet written to it.
struct Frame<G> {
    id: NodeId,
    game: G,
    burst: u32,
    visits: u32,
    /// Whether any of them went on to a child.
    descended: bool,
    /// Whether the node's proof grew stronger during this burst.
    proved: bool,
}

pub(super) struct Walker<G: State> {
    path: Vec<Frame<G>>,
    claim: Claim,
    family: Family<G>,
}

/// How many simulations the root should get next: none once it is solved.
pub(super) fn root_burst<G: State>(tree: &Tree<G>, params: &Params) -> u32 {
    let root = tree.node(tree.root());
    if root.proof().exact().is_some() || root.visits() >= MOST_VISITS {
        return 0;
    }
    params.burst_after(root.visits()).min(LONGEST_BURST)
}

impl<G: State> Walker<G> {
    const OPEN: Proof = Proof::open(G::MAX_MARGIN);

    pub fn new() -> Self {
        Self { path: Vec::with_capacity(64), claim: Claim::default(), family: Family::new() }
    }

    /// Starts a burst at a node: the root, or a child of the last node on the path.
    #[inline(always)]
    pub fn enter<const SHARED: bool>(&mut self, tree: &Tree<G>, id: NodeId, game: G, burst: u32) {
        let node = tree.node(id);
        node.enter::<SHARED>();
        let outcome = game.outcome();
        if let Some(margin) = outcome {
            node.set_proof(Proof::exactly(margin));
        }
        self.path.push(Frame { id, game, burst, visits: 0, descended: false, proved: outcome.is_some() });
    }

    /// The position at the end of the path.
    #[inline(always)]
    pub fn leaf(&self) -> &G {
        &self.path.last().expect("a leaf was selected").game
    }

    /// Walks on to the next [`Walker::leaf`] that needs evaluating, or returns false when the root's burst is spent.
    #[inline(always)]
    pub fn select<const SHARED: bool>(&mut self, tree: &Tree<G>, params: &Params) -> bool {
        loop {
            let Some(frame) = self.path.last_mut() else { return false };
            if frame.visits >= frame.burst {
                self.leave::<SHARED>(tree, params);
                continue;
            }
            let node = tree.node(frame.id);
            let proof = node.proof();
            if proof.exact().is_some() {
                frame.visits += 1;
                self.leave::<SHARED>(tree, params);
                continue;
            }
            let Some(children) = tree.children(frame.id) else { return true };

            let mover = frame.game.mover();
            let parent = Parent {
                mover,
                visits: node.visits() + frame.visits,
                value: node.value(),
                floor: proof.floor(mover),
            };
            let candidate = match params.selection {
                Selection::Puct => puct::select::<SHARED, _>(&parent, children.nodes, params),
                #[cfg(not(target_family = "wasm"))]
                Selection::Thompson => super::thompson::select::<SHARED, _>(&parent, children.nodes, params),
            };
            // Without a candidate, the children prove more than this node has heard, from another thread.
            let chosen = match candidate {
                Some(chosen) => chosen,
                None if Self::prove(tree, frame) => continue,
                None => 0,
            };
            let child = &children.nodes[chosen];
            let burst = params.burst_after(child.visits()).min(frame.burst - frame.visits);
            let game = match child.action() {
                Some(action) => frame.game.after(action),
                None => frame.game.clone(),
            };
            self.enter::<SHARED>(tree, children.id(chosen), game, burst);
        }
    }

    /// Takes the evaluation of the leaf that [`Walker::select`] last gave.
    #[inline(always)]
    pub fn back_up<const SHARED: bool>(
        &mut self,
        tree: &Tree<G>,
        params: &Params,
        priors: &[f32],
        value: MoverValue,
    ) {
        let Some((frame, above)) = self.path.split_last_mut().filter(|(frame, _)| frame.visits < frame.burst)
        else {
            return;
        };
        assert_eq!(priors.len(), frame.game.moves().len(), "each move needs a prior");
        if tree.children(frame.id).is_none() {
            let node = tree.node(frame.id);
            node.set_evaluation(Value::new(frame.game.mover(), value));
            let share = if above.is_empty() { 0.0 } else { params.defer_below };
            let is_rest = !above.is_empty() && node.action().is_none();
            if share == 0.0 && !is_rest && priors.len() <= Tree::<G>::FAMILY {
                tree.expand::<SHARED>(
                    frame.id,
                    &mut self.claim,
                    self.family.whole(&frame.game, priors, params),
                );
            } else {
                let deferred = is_rest.then(|| Self::deferred(tree, above, priors));
                self.family.choose(&frame.game, deferred.as_deref().unwrap_or(priors), share);
                tree.expand::<SHARED>(frame.id, &mut self.claim, self.family.chosen(params));
            }
            if let Some(action) = frame.game.knockout() {
                Self::knock_out(tree, frame, action);
            }
        }
        frame.visits += 1;
    }

    /// The priors for a rest below the nodes `above`: negative for the moves that already have a node there.
    #[cold]
    fn deferred(tree: &Tree<G>, above: &[Frame<G>], priors: &[f32]) -> Vec<f32> {
        let mut priors: Vec<_> = priors.iter().map(|prior| prior.max(0.0).abs()).collect();
        for frame in above.iter().rev() {
            // Children are in the order of the moves.
            let mut taken = tree.children(frame.id).map_or(&[][..], |children| children.nodes);
            for (action, prior) in frame.game.moves().zip(&mut priors) {
                if taken.first().is_some_and(|child| child.action() == Some(action)) {
                    (*prior, taken) = (-1.0, &taken[1..]);
                }
            }
            if tree.node(frame.id).action().is_some() {
                break;
            }
        }
        priors
    }

    #[cold]
    fn knock_out(tree: &Tree<G>, frame: &mut Frame<G>, action: G::Move) {
        let children = tree.children(frame.id).map_or(&[][..], |children| children.nodes);
        if let Some(child) = children.iter().find(|child| child.action() == Some(action)) {
            child.set_proof(Proof::exactly(Margin::new(frame.game.mover(), G::MAX_MARGIN)));
            Self::prove(tree, frame);
        }
    }

    /// Writes back whatever is pending, as when an evaluation has failed.
    pub fn abandon<const SHARED: bool>(&mut self, tree: &Tree<G>, params: &Params) {
        while !self.path.is_empty() {
            self.leave::<SHARED>(tree, params);
        }
    }

    /// Ends the burst of the last node on the path, and hands its visits to the one before.
    #[inline(always)]
    fn leave<const SHARED: bool>(&mut self, tree: &Tree<G>, params: &Params) {
        let Some(&Frame { id, ref game, visits, descended, proved, .. }) = self.path.last() else { return };
        let mover = game.mover();
        self.path.truncate(self.path.len() - 1);
        let node = tree.node(id);
        let proof = node.proof();
        if descended || proof != Self::OPEN {
            let children = tree.children(id).map_or(&[][..], |children| children.nodes);
            let value = backup::value(mover, node.evaluation(), children, params);
            node.set_value(if proof == Self::OPEN { value } else { proof.confine(value.into()).into() });
        }
        node.leave::<SHARED>(visits);
        if let Some(parent) = self.path.last_mut() {
            parent.visits += visits;
            parent.descended = true;
            if proved {
                Self::prove(tree, parent);
            }
        }
    }

    /// Derives a node's proof from its children's, and says whether it changed.
    fn prove(tree: &Tree<G>, frame: &mut Frame<G>) -> bool {
        let mover = frame.game.mover();
        let children = tree.children(frame.id).map_or(&[][..], |children| children.nodes);
        let proof = children.iter().map(Node::proof).reduce(|best, next| best.or(next, mover));
        let node = tree.node(frame.id);
        let Some(proof) = proof.filter(|&proof| proof != node.proof()) else { return false };
        node.set_proof(proof);
        frame.proved = true;
        true
    }
}
