//! How Gomoku's players are compared.

use std::ops::RangeInclusive;

use reversi_core::{
    game::{Contest, LadderPlan, Protocol},
    search::MoverValue,
};

use crate::{Position, Rule};

impl Contest for Position {
    const SIEVES: [(u32, f32); 3] = [(50, 0.5), (800, 0.35), (8000, 0.25)];
    const NEEDS_EVEN_OPENINGS: bool = true;
    const LADDER: LadderPlan = LadderPlan {
        simulations: [32, 400, 10_000, 300_000],
        // Without the solver, a search sees only fives and their blocks.
        solver_nodes: [0, 0, 2000, 2000],
        variety: 0.1,
        yardstick: "rollout,sims=1000",
        games: 12,
        games_factor: [50, 30, 8, 1],
        baseline_games: 200,
    };

    fn opening_plies(&self) -> RangeInclusive<usize> {
        3..=6
    }

    fn lead(value: MoverValue) -> f32 {
        value.result
    }

    fn protocol(&self) -> Protocol {
        Protocol::Piskvork(match self.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        })
    }
}
