//! An exact look for a wipe-out that lies a few moves ahead, where a network's priors never send the search.

use crate::rules::{Colour, Position, Square};

/// How many plies after the move are looked at.
const PLIES: u32 = 5;

/// A side with more discs than this is not looked at.
const FEW_DISCS: usize = 12;

fn is_forced<const N: usize>(position: &Position<N>, victim: Colour, plies: u32) -> bool {
    if plies == 0 || position.is_over() {
        return position.discs(victim).is_empty();
    }
    let is_lost = |square| is_forced(&position.play_unchecked(square), victim, plies - 1);
    let mut moves = position.legal().iter();
    if position.mover() == victim { moves.all(is_lost) } else { moves.any(is_lost) }
}

/// Whether after this legal move the other side can soon take all of the mover's discs, whatever the mover does.
pub(super) fn walks_into<const N: usize>(position: &Position<N>, square: Square) -> bool {
    let (mover, after) = (position.mover(), position.play_unchecked(square));
    after.discs(mover).len() <= FEW_DISCS && is_forced(&after, mover, PLIES)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_game;

    #[test]
    fn a_move_is_marked_only_if_every_defence_fails() {
        // After e7, White's f8 leaves eight moves, each of which loses every disc at once.
        let position = *read_game::<8>("c4e3f6b4f3e6d6g7f4c6c5g3").unwrap().position();
        assert!(walks_into(&position, "e7".parse().unwrap()));
        assert_eq!(position.legal().iter().filter(|&square| !walks_into(&position, square)).count(), 9);
    }
}
