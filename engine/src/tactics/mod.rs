//! What a player works out exactly in Othello: its endgames, and wipe-outs.

mod endgame;
mod wipe_out;

use reversi_core::{
    game::{Margins, Tactics},
    review::Fact,
};

use crate::{
    review::facts,
    rules::{History, Position, Square},
    search::Params,
    solver::{Goal, Solver},
};

/// Self-play solves only a few empties, on every thread.
const SELF_PLAY_TABLE_BYTES: usize = 1 << 18;

impl<const N: usize> Tactics for Position<N> {
    const PARAMS: Params = Params::DEFAULT;

    type Prover = endgame::Endgame<N>;

    fn is_blunder(&self, square: Square) -> bool {
        wipe_out::walks_into(self, square)
    }

    fn fact(lines: [&History<N>; 2]) -> Option<Fact<Square>> {
        facts::fact(lines)
    }

    fn endgames() -> Option<Margins<Self>> {
        let mut solver = Solver::new(None, SELF_PLAY_TABLE_BYTES);
        Some(Box::new(move |position| {
            solver.begin(position);
            solver.run(Goal::EveryMargin, u64::MAX, 1, &|| false).expect("only a network can fail");
            let margin = |square| {
                solver.moves().iter().find(|each| each.square == square).map(|each| *each.proven.start())
            };
            position.legal().iter().filter_map(margin).collect()
        }))
    }
}
