//! Positions as people compare them: by their pieces and their mover, on a board that may be turned.

use reversi_core::{board::Symmetry, game::Rules};

/// What is seen of a position, without the way that led to it.
pub(super) fn looks<G: Rules>(position: &G) -> String {
    position.pieces().map_or_else(|| position.board(), String::from_iter) + position.mover().name()
}

/// That of each of its turns, by [`Symmetry::ALL`].
pub(super) fn turned_looks<G: Rules>(position: &G) -> [String; 8] {
    Symmetry::ALL.map(|symmetry| looks(&position.turned(symmetry)))
}

/// The symmetries that leave a position as it is.
pub(super) fn own_symmetries<G: Rules>(position: &G) -> Vec<Symmetry> {
    let all = turned_looks(position);
    Symmetry::ALL.into_iter().filter(|symmetry| all[symmetry.index()] == all[0]).collect()
}

/// A short name that all turns of a position share, and that is the same in every release.
pub(super) fn fingerprint<G: Rules>(position: &G) -> String {
    // FNV-1a.
    let hash = |text: &String| {
        text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
    };
    format!("{:x}", turned_looks(position).iter().map(hash).min().unwrap_or(0))
}
