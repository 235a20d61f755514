//! Alpha-beta over a hand-written evaluation. It is a yardstick, and never feeds training or our search.

use rand::seq::SliceRandom;

use crate::{
    Rng,
    rules::{Position, Square, Squares, bitboard},
};

/// A disc of a finished game's margin outweighs any evaluation.
const FINAL_DISC: f32 = 1e9;

/// The most discs, of 64, that the opening and the middle game have.
const PHASE_ENDS: [usize; 2] = [22, 51];

/// What minimax values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MinimaxWeights {
    /// A disc on a corner, an X square, a C square, the rest of the edge, the second ring and the centre.
    pub squares: [f32; 6],
    /// In the opening, the middle game and the end: the weights of squares, mobility, frontier and material.
    pub phases: [[f32; 4]; 3],
}

impl Default for MinimaxWeights {
    fn default() -> Self {
        Self {
            squares: [120.0, -40.0, -20.0, 15.0, -5.0, -3.0],
            phases: [[1.0, 12.0, -2.5, 0.0], [1.0, 8.0, -2.0, 0.5], [0.6, 2.0, -0.5, 12.0]],
        }
    }
}

/// The player.
#[derive(Clone, Debug)]
pub struct Minimax<const N: usize = 8> {
    weights: MinimaxWeights,
    depth: u32,
    width: usize,
    /// The squares of each kind that the weights name.
    kinds: [u64; 6],
}

fn kind(square: Square, size: usize) -> usize {
    let [across, down] = [square.column(), square.row()].map(|place| place.min(size - 1 - place));
    match (across.min(down), across.max(down)) {
        (0, 0) => 0,
        (1, 1) => 1,
        (0, 1) => 2,
        (0, _) => 3,
        (1, _) => 4,
        _ => 5,
    }
}

impl<const N: usize> Minimax<N> {
    /// A player that looks `depth` placed discs ahead.
    pub fn new(weights: MinimaxWeights, depth: u32) -> Self {
        let of_kind =
            |wanted| Square::all(N).filter(|&square| kind(square, N) == wanted).collect::<Squares>().bits();
        Self { weights, depth: depth.max(1), width: usize::MAX, kinds: std::array::from_fn(of_kind) }
    }

    /// The same player, trying in each position only the `width` moves that its evaluation likes best.
    pub fn with_width(self, width: usize) -> Self {
        Self { width: width.max(1), ..self }
    }

    fn moves(&self, position: &Position<N>) -> Squares {
        let legal = position.legal();
        if legal.len() <= self.width {
            return legal;
        }
        let at_a_glance = |square| (self.value(position, square, 1, 0.0, 0.0), square);
        let mut moves: Vec<_> = legal.iter().map(at_a_glance).collect();
        moves.sort_by(|a, b| b.0.total_cmp(&a.0));
        moves[..self.width].iter().map(|&(_, square)| square).collect()
    }

    /// Its move, ties at random, or `None` if the game is over.
    pub fn choose(&self, position: &Position<N>, rng: &mut Rng) -> Option<Square> {
        let mut squares: Vec<_> = self.moves(position).iter().collect();
        squares.shuffle(rng);
        let mut best = (None, f32::NEG_INFINITY);
        for square in squares {
            let value = self.value(position, square, self.depth, best.1, f32::INFINITY);
            if value > best.1 || best.0.is_none() {
                best = (Some(square), value);
            }
        }
        best.0
    }

    /// What a move is worth to the side that makes it.
    fn value(&self, before: &Position<N>, square: Square, depth: u32, alpha: f32, beta: f32) -> f32 {
        let after = before.play_unchecked(square);
        let (sign, mut alpha, beta) =
            if after.mover() == before.mover() { (1.0, alpha, beta) } else { (-1.0, -beta, -alpha) };
        if let Some(margin) = after.outcome() {
            return FINAL_DISC * f32::from(margin.of(before.mover()));
        }
        if depth == 1 {
            return sign * self.evaluate(&after);
        }
        for reply in self.moves(&after).iter() {
            alpha = alpha.max(self.value(&after, reply, depth - 1, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        sign * alpha
    }

    fn evaluate(&self, position: &Position<N>) -> f32 {
        let [own, other] = [position.mover(), !position.mover()].map(|colour| position.discs(colour).bits());
        let count = |bits: u64| bits.count_ones() as f32;
        let balance = |own, other| 100.0 * (count(own) - count(other)) / (count(own) + count(other)).max(1.0);
        let frontier = bitboard::around(bitboard::area(N) & !(own | other));
        let squares = self.kinds.iter().zip(self.weights.squares);
        let terms = [
            squares.map(|(kind, weight)| weight * (count(own & kind) - count(other & kind))).sum(),
            balance(position.legal().bits(), position.other_legal().bits()),
            balance(own & frontier, other & frontier),
            balance(own, other),
        ];
        let discs = 64 - position.empties() * 64 / (N * N);
        let weights = self.weights.phases[PHASE_ENDS.partition_point(|&end| end < discs)];
        terms.iter().zip(weights).map(|(term, weight)| term * weight).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{notation::read_game, players::random_game, seeded};

    #[test]
    fn the_evaluation_is_the_stated_formula() {
        // After f5 White has 1 disc to 4, all on the frontier and in the centre, and each side has 3 moves.
        let position = *read_game::<8>("f5").unwrap().position();
        assert_eq!(
            Minimax::new(MinimaxWeights::default(), 1).evaluate(&position),
            -3.0 * -3.0 + -2.5 * -60.0
        );
    }

    #[test]
    fn at_a_width_of_one_it_plays_the_move_that_looks_best_whatever_its_depth() {
        let [glance, deep] = [1, 6].map(|depth| Minimax::new(MinimaxWeights::default(), depth));
        let (narrow, mut rng) = (deep.clone().with_width(1), seeded(1));
        let looks = |player: &Minimax, position| {
            glance.value(position, player.choose(position, &mut seeded(2)).unwrap(), 1, 0.0, 0.0)
        };
        let game = random_game::<8>(60, &mut rng);
        assert!(game.plies().iter().all(|ply| looks(&narrow, &ply.before) == looks(&glance, &ply.before)));
        assert!(game.plies().iter().any(|ply| looks(&deep, &ply.before) < looks(&glance, &ply.before)));
    }

    #[test]
    fn pruning_chooses_as_plain_minimax_does() {
        fn plain(player: &Minimax, before: &Position, square: Square, depth: u32) -> f32 {
            let after = before.play(square).unwrap();
            let replies = after
                .legal()
                .iter()
                .filter(|_| depth > 1)
                .map(|reply| plain(player, &after, reply, depth - 1));
            let leaf = || {
                after.outcome().map_or_else(
                    || player.evaluate(&after),
                    |end| FINAL_DISC * f32::from(end.of(after.mover())),
                )
            };
            replies.reduce(f32::max).unwrap_or_else(leaf)
                * if after.mover() == before.mover() { 1.0 } else { -1.0 }
        }
        let (player, mut rng) = (Minimax::new(MinimaxWeights::default(), 3), seeded(1));
        for ply in [(); 10].map(|()| random_game::<8>(60, &mut rng)).iter().flat_map(|game| game.plies()) {
            let value = |square| plain(&player, &ply.before, square, 3);
            let chosen = player.choose(&ply.before, &mut seeded(2)).unwrap();
            assert_eq!(Some(value(chosen)), ply.before.legal().iter().map(value).reduce(f32::max));
        }
    }
}
