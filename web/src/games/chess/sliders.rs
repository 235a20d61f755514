//! cozy-chess's tables of sliding moves and of lines, which would be a sixth of the page's download.
//!
//! The site's build blanks each and leaves a mark in its place, and the page fills it in again when it starts.

use cozy_chess_types::{
    BitBoard, SLIDING_MOVE_TABLE_SIZE, Square, get_bishop_moves_index, get_bishop_moves_slow,
    get_bishop_relevant_blockers, get_rook_moves_index, get_rook_moves_slow, get_rook_relevant_blockers,
};

/// The first word of the first blank table. Those of the others count up from it.
const MARK: u64 = u64::from_le_bytes(*b"sliders?");

/// Each table, with its mark.
pub fn tables() -> impl Iterator<Item = (u64, Vec<u64>)> {
    (MARK..).zip([moves(), lines(true), lines(false)])
}

/// For each two squares that are in line, those between them, or else the whole line.
fn lines(is_between: bool) -> Vec<u64> {
    let line = |pair: usize| {
        let (from, to) = (Square::index(pair / Square::NUM), Square::index(pair % Square::NUM));
        let ends = from.bitboard() | to.bitboard();
        let (blockers, added) = if is_between { (ends, BitBoard::EMPTY) } else { (BitBoard::EMPTY, ends) };
        let slides = [get_rook_moves_slow, get_bishop_moves_slow];
        let slide = slides.into_iter().find(|slide| slide(from, blockers).has(to));
        slide.map_or(0, |slide| (slide(from, blockers) & slide(to, blockers) | added).0)
    };
    (0..Square::NUM * Square::NUM).map(line).collect()
}

fn moves() -> Vec<u64> {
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
