//! How players of chess are compared.

use std::ops::RangeInclusive;

use reversi_core::{
    game::{Contest, LadderPlan, Protocol},
    search::MoverValue,
};

use crate::Position;

impl Contest for Position {
    const SIEVES: [(u32, f32); 3] = [(50, 0.25), (800, 0.18), (8000, 0.12)];
    const NEEDS_EVEN_OPENINGS: bool = false;
    const LADDER: LadderPlan = LadderPlan {
        simulations: [16, 300, 10_000, 200_000],
        solver_nodes: [0, 0, 3000, 3000],
        variety: 0.04,
        yardstick: "rollout,sims=100",
        games: 6,
        games_factor: [60, 40, 8, 1],
        baseline_games: 200,
    };

    fn opening_plies(&self) -> RangeInclusive<usize> {
        4..=6
    }

    fn lead(value: MoverValue) -> f32 {
        value.result
    }

    fn protocol(&self) -> Protocol {
        Protocol::Uci
    }
}
