//! cozy-chess's table of sliding moves, which would be a seventh of the page's download.
//!
//! The site's build blanks it and leaves a mark in its place, and the page fills it in again when it starts.

use cozy_chess_types::{
    BitBoard, SLIDING_MOVE_TABLE_SIZE, Square, get_bishop_moves_index, get_bishop_moves_slow,
    get_bishop_relevant_blockers, get_rook_moves_index, get_rook_moves_slow, get_rook_relevant_blockers,
};

/// The first word of a blank table.
pub const MARK: u64 = u64::from_le_bytes(*b"sliders?");

pub fn table() -> Vec<u64> {
    let mut table = vec![BitBoard::EMPTY; SLIDING_MOVE_TABLE_SIZE];
    for square in Square::ALL {
        for blockers in get_rook_relevant_blockers(square).iter_subsets() {
            table[get_rook_moves_index(square, blockers)] = get_rook_moves_slow(square, blockers);
        }
        for blockers in get_bishop_relevant_blockers(square).iter_subsets() {
            table[get_bishop_moves_index(square, blockers)] = get_bishop_moves_slow(square, blockers);
        }
    }
    table.into_iter().map(|moves| moves.0).collect()
}
