//! How a game's players are compared: its openings, the protocol of its other programs, and its ladder.

use std::ops::RangeInclusive;

use super::Rules;
use crate::search::MoverValue;

/// A game as matches and ratings need it.
pub trait Contest: Rules {
    /// Searches of growing size, each with the greatest [lead](Contest::lead) that lets an opening go on to the next.
    const SIEVES: [(u32, f32); 3];

    /// Whether most random openings decide the game, so that even a single match needs sifted ones.
    const NEEDS_EVEN_OPENINGS: bool;

    /// How its ladder is made.
    const LADDER: LadderPlan;

    /// How many plies an opening has.
    fn opening_plies(&self) -> RangeInclusive<usize>;

    /// The part of a value that says how far a position is from even.
    fn lead(value: MoverValue) -> f32;

    /// What other programs that play this variant speak.
    fn protocol(&self) -> Protocol;
}

/// A language in which a referee asks a program for moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Protocol {
    /// The Go Text Protocol.
    Gtp,
    /// Gomocup's, with the number that `INFO rule` gives the variant.
    Piskvork(u32),
    /// The Universal Chess Interface. [`Rules::board`] is then a FEN.
    Uci,
}

/// What a game's calibration plays. Each array goes by [`Think`](crate::players::Think), from the shortest.
#[derive(Clone, Copy, Debug)]
pub struct LadderPlan {
    /// The simulations for a move, unless a ladder gives others.
    pub simulations: [u32; 4],
    /// The same for the solver's nodes.
    pub solver_nodes: [u64; 4],
    /// The same for the [variety](crate::players::NetworkSettings::variety).
    pub variety: f32,
    /// The spec of a player without a network that is rated beside the levels.
    pub yardstick: &'static str,
    /// The games of each entrant at Max, by default.
    pub games: usize,
    /// How many times those games each thinking time gets. Quick games are cheap.
    pub games_factor: [usize; 4],
    /// The fewest games of Random and Greedy, which must not change places even in a rough calibration.
    pub baseline_games: usize,
}

impl LadderPlan {
    /// That of the [unnamed game](crate::stored::UNNAMED_GAME).
    pub const USUAL: Self = Self {
        simulations: [64, 1000, 16_000, 200_000],
        solver_nodes: [0, 30_000, 480_000, 6_000_000],
        variety: 1.5,
        yardstick: "minimax,depth=4",
        games: 200,
        games_factor: [10, 4, 1, 1],
        baseline_games: 1000,
    };
}
