//! The line of play that a search expects.

use super::{Search, State, tree::NodeId};

impl<G: State> Search<G> {
    /// The line that begins with one of the root's moves. It follows the most visits, and through a proven win the
    /// winner's quickest way and the loser's slowest.
    pub fn line(&self, first: G::Move) -> Vec<G::Move> {
        let found = self.options(self.tree.root()).into_iter().find(|&(action, _)| action == first);
        let mut line =
            found.map(|(_, id)| self.line_back_to(id, &self.game.after(first))).unwrap_or_default();
        line.push(first);
        line.reverse();
        line
    }

    /// The moves that have a node below `id`, deferred ones included.
    fn options(&self, id: NodeId) -> Vec<(G::Move, NodeId)> {
        let Some(children) = self.tree.children(id) else { return Vec::new() };
        let options = children.nodes.iter().enumerate().flat_map(|(index, child)| match child.action() {
            Some(action) => vec![(action, children.id(index))],
            None => self.options(children.id(index)),
        });
        options.collect()
    }

    /// The line from a node, last move first.
    fn line_back_to(&self, id: NodeId, game: &G) -> Vec<G::Move> {
        let (proof, mut options) = (self.tree.node(id).proof(), self.options(id));
        let is_proven = proof.exact().is_some();
        options.retain(|&(_, child)| {
            let child = self.tree.node(child);
            if is_proven { child.proof() == proof } else { child.visits() > 0 }
        });
        let line = |(action, child)| {
            let mut line = self.line_back_to(child, &game.after(action));
            line.push(action);
            line
        };
        let options = options.into_iter();
        match proof.exact().and_then(|margin| margin.winner()) {
            Some(winner) if winner == game.mover() => options.map(line).min_by_key(Vec::len),
            Some(_) => options.map(line).max_by_key(Vec::len),
            None => options.max_by_key(|&(_, child)| self.tree.node(child).visits()).map(line),
        }
        .unwrap_or_default()
    }
}
