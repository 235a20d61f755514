//! Counts the game tree, to check the rules against published figures.

use super::Position;

/// How many lines of `depth` plies start here. A pass is a ply, and a finished game is a leaf.
pub fn perft<const N: usize>(position: &Position<N>, depth: u32) -> u64 {
    if depth == 0 || position.is_over() {
        return 1;
    }
    if depth == 1 {
        return position.legal().len() as u64;
    }
    let lines_after = |square| {
        let next = position.play_unchecked(square);
        let passes = u32::from(next.mover() == position.mover());
        perft(&next, depth - 1 - passes)
    };
    position.legal().iter().map(lines_after).sum()
}
