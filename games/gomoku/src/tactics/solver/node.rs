//! A position in the solver's tree, with its key in the table.

use crate::Position;

pub(super) struct Node {
    pub position: Position,
    /// It stands for the stones that were added since the root, and is too long for two to meet by chance.
    pub key: u128,
}

/// SplitMix64's output for a state.
fn scramble(state: u64) -> u64 {
    let mixed = (state + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl Node {
    pub fn new(root: &Position) -> Self {
        Self { position: root.clone(), key: 0 }
    }

    pub fn after(&self, site: usize) -> Self {
        let stone = 4 * site as u64 + 2 * self.position.mover as u64;
        let key = u128::from(scramble(stone)) << 64 | u128::from(scramble(stone + 1));
        Self { position: self.position.play_unchecked(site), key: self.key ^ key }
    }
}
