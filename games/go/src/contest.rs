//! How players of Go of Life and of Go are compared.

use std::ops::RangeInclusive;

use reversi_core::{
    game::{Contest, LadderPlan, Protocol},
    search::MoverValue,
};

use crate::Position;

impl Contest for Position {
    const SIEVES: [(u32, f32); 3] = [(50, 0.6), (400, 0.45), (2000, 0.35)];
    const NEEDS_EVEN_OPENINGS: bool = false;
    const LADDER: LadderPlan = LadderPlan {
        simulations: [16, 200, 2500, 30_000],
        solver_nodes: [0; 4],
        variety: 1.0,
        yardstick: "rollout,sims=200",
        games: 8,
        games_factor: [50, 30, 8, 1],
        baseline_games: 200,
    };

    fn opening_plies(&self) -> RangeInclusive<usize> {
        2..=4
    }

    fn lead(value: MoverValue) -> f32 {
        value.result
    }

    fn protocol(&self) -> Protocol {
        Protocol::Gtp
    }
}
