//! A search that lasts from move to move, and can be driven one leaf at a time.

use super::{
    MoverValue, Params, State,
    node::Node,
    proof::Proof,
    tree::{NodeId, Tree},
    walker::{self, Walker},
};

/// How many plies ahead a reusable subtree is looked for: our move, the reply, and another after a pass.
const REUSE_DEPTH: usize = 3;

/// A search tree, and the position at its root.
///
/// Either call [`Search::run`], or batch the leaves of many searches with
/// [`Search::grant`], [`Search::next_leaf`] and [`Search::back_up`]. Both build the same tree.
pub struct Search<G: State> {
    pub(super) tree: Tree<G>,
    pub(super) game: G,
    pub(super) params: Params,
    pub(super) walker: Walker<G>,
    granted: u32,
}

impl<G: State> Search<G> {
    /// A search of `game` that never holds more than `capacity` nodes, of 24 bytes each.
    /// A simulation adds a node for each move that is not deferred.
    /// A full tree stops growing, and goes on visiting its leaves.
    pub fn new(game: G, params: Params, capacity: usize) -> Self {
        Self::growing(game, params, capacity, capacity)
    }

    /// The same, with room for only `first` nodes until [`Search::run`] needs more.
    pub(crate) fn growing(game: G, params: Params, first: usize, capacity: usize) -> Self {
        let tree = Tree::new(first.min(capacity), capacity, Self::root_for(&game));
        Self { tree, game, params, walker: Walker::new(), granted: 0 }
    }

    /// The same, whose [`Search::run`] if `thins` forgets the least visited parts of a full tree and goes on growing.
    pub fn thinning(mut self, thins: bool) -> Self {
        self.tree.thins = thins;
        self
    }

    /// The capacity for a whole game at `simulations` a move: for the nodes that they add, and those that are kept.
    pub fn capacity_for(simulations: u32) -> usize {
        (simulations as usize).saturating_mul(G::NODES_PER_SIMULATION)
    }

    fn root_for(game: &G) -> Node<G::Move> {
        Node::new(None, 1.0, game.outcome().map_or(Proof::open(G::MAX_MARGIN), Proof::exactly))
    }

    /// The position being searched.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Starts afresh on `game`.
    pub fn restart(&mut self, game: G) {
        self.settle();
        self.tree.restart(Self::root_for(&game));
        self.game = game;
    }

    /// Turns to `game`, keeping what is known of it if it follows from the position before.
    pub fn move_to(&mut self, game: G) {
        self.settle();
        match (0..=REUSE_DEPTH).find_map(|depth| self.find(self.tree.root(), &self.game, &game, depth)) {
            Some(id) => {
                self.tree.cut_to(id);
                self.game = game;
            }
            None => self.restart(game),
        }
    }

    /// The expanded node for `wanted` that lies `depth` plies below `id`.
    fn find(&self, id: NodeId, game: &G, wanted: &G, depth: usize) -> Option<NodeId> {
        let children = self.tree.children(id)?;
        if depth == 0 {
            return (game == wanted).then_some(id);
        }
        let mut visited = children.nodes.iter().enumerate().filter(|(_, child)| child.visits() > 0);
        visited.find_map(|(index, child)| match child.action() {
            Some(action) => self.find(children.id(index), &game.after(action), wanted, depth - 1),
            None => self.find(children.id(index), game, wanted, depth),
        })
    }

    /// Drops a leaf that was never backed up, and what is left of a grant.
    pub(super) fn settle(&mut self) {
        self.walker.abandon::<false>(&self.tree, &self.params);
        self.granted = 0;
    }

    /// Allows [`Search::next_leaf`] this many more simulations.
    pub fn grant(&mut self, simulations: u32) {
        self.granted = self.granted.saturating_add(simulations);
    }

    /// The next position to evaluate, or `None` once the grant is spent or the root is solved.
    #[inline]
    pub fn next_leaf(&mut self) -> Option<G> {
        loop {
            if self.walker.select::<false>(&self.tree, &self.params) {
                // A game that lists its moves only when asked then does so once, and not again in the copy.
                let _ = self.walker.leaf().moves();
                return Some(self.walker.leaf().clone());
            }
            let burst = walker::root_burst(&self.tree, &self.params).min(self.granted);
            if burst == 0 {
                self.granted = 0;
                return None;
            }
            self.granted -= burst;
            self.walker.enter::<false>(&self.tree, self.tree.root(), self.game.clone(), burst);
        }
    }

    /// Takes the evaluation of the position that [`Search::next_leaf`] last gave.
    ///
    /// # Panics
    /// If there is not one prior for each of its moves.
    #[inline]
    pub fn back_up(&mut self, priors: &[f32], value: MoverValue) {
        self.walker.back_up::<false>(&self.tree, &self.params, priors, value);
    }

    /// Whether the root has been evaluated, so that its moves have priors.
    pub fn is_started(&self) -> bool {
        self.tree.children(self.tree.root()).is_some()
    }

    /// Whether some of the root's moves are [deferred](Params::defer_below), as they can be in a reused tree.
    pub fn defers(&self) -> bool {
        let last = self.tree.children(self.tree.root()).and_then(|children| children.nodes.last());
        last.is_some_and(|child| child.action().is_none())
    }

    /// Replaces `share` of each root move's prior with its entry in `noise`.
    pub fn mix_into_priors(&mut self, noise: &[f32], share: f32) {
        for (child, noise) in self.tree.root_children_mut().iter_mut().zip(noise) {
            child.set_prior((1.0 - share) * child.prior() + share * noise);
        }
    }
}
