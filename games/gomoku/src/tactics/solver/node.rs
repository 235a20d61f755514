//! A position in the solver's tree, with its key in the table.

use crate::{Position, rules::scattered};

pub(super) struct Node {
    pub position: Position,
    /// It stands for the stones that were added since the root, and is too long for two to meet by chance.
    pub key: u128,
}

impl Node {
    pub fn new(root: &Position) -> Self {
        Self { position: root.clone(), key: 0 }
    }

    pub fn after(&self, site: usize) -> Self {
        let stone = 4 * site + 2 * self.position.mover as usize;
        let key = u128::from(scattered(stone)) << 64 | u128::from(scattered(stone + 1));
        Self { position: self.position.play_unchecked(site), key: self.key ^ key }
    }
}
