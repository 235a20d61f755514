//! How Othello's players are compared.

use std::ops::RangeInclusive;

use reversi_core::game::{Contest, LadderPlan, Protocol};

use crate::{rules::Position, search::MoverValue};

impl<const N: usize> Contest for Position<N> {
    const SIEVES: [(u32, f32); 3] = [(100, 5.0), (1000, 3.0), (10_000, 2.0)];
    const NEEDS_EVEN_OPENINGS: bool = false;
    const LADDER: LadderPlan = LadderPlan::USUAL;

    fn opening_plies(&self) -> RangeInclusive<usize> {
        N..=N
    }

    fn lead(value: MoverValue) -> f32 {
        value.margin
    }

    fn protocol(&self) -> Protocol {
        Protocol::Gtp
    }
}
