//! NBoard's `hint` and `analyze`. Evals are discs for the side to move, even if it can only pass.

use std::sync::Arc;

use anyhow::Result;
use reversi_engine::{
    notation::Record,
    review::{Analyst, Effort},
    rules::{Colour, Position},
    search::Evaluator,
};

use crate::output::print;

/// The depth of a hint's first answer, which is too quick to need interrupting.
const GLANCE: u32 = 2;

/// Each further answer is this much deeper.
const STEP: usize = 6;

/// Beyond this, a deeper setting changes nothing.
const DEEPEST: u32 = 20;

/// The search has no depth, so two plies stand for twice the simulations.
fn effort(depth: u32) -> Effort {
    let mut effort = Effort::default();
    effort.simulations = 160 << (depth / 2);
    effort.exact_from = if depth <= GLANCE { 14 } else { effort.exact_from.max(depth as usize) };
    effort
}

pub struct Analysis {
    network: Arc<dyn Evaluator<Position>>,
    pub depth: u32,
}

impl Analysis {
    pub fn new(network: Arc<dyn Evaluator<Position>>) -> Self {
        Self { network, depth: 12 }
    }

    fn depth(&self) -> u32 {
        self.depth.clamp(GLANCE + 1, DEEPEST)
    }

    /// Gives the best `count` moves, again and again as the search deepens.
    pub fn hint(&self, game: &Record, count: usize, stop: &dyn Fn() -> bool) -> Result<()> {
        let position = game.history.position();
        for depth in (GLANCE..self.depth()).step_by(STEP).chain([self.depth()]) {
            let mut analyst = Analyst::new(self.network.clone(), effort(depth));
            analyst.begin(position);
            if !analyst.work(&|| depth > GLANCE && stop())? {
                break;
            }
            let is_exact = analyst.values().iter().all(|each| each.exact);
            let depth = if is_exact { "100%".into() } else { depth.to_string() };
            for each in analyst.values().iter().take(if game.owes_pass { 1 } else { count }) {
                let square = each.square.to_string().to_ascii_uppercase();
                let (line, eval) = if game.owes_pass {
                    (format!("PA{square}"), 0.0 - each.value)
                } else {
                    (square, each.value)
                };
                print(format_args!("search {line} {eval:.2} 0 {depth}"))?;
            }
            if is_exact {
                break;
            }
        }
        print("status")
    }

    /// Gives the eval before each move and each pass, and after the last.
    pub fn analyze(&self, game: &Record, stop: &dyn Fn() -> bool) -> Result<()> {
        let (mut analyst, history) =
            (Analyst::new(self.network.clone(), effort(self.depth())), &game.history);
        let first = history.start().mover();
        let (mut to_move, mut made) = (if game.opens_with_pass { !first } else { first }, 0);
        for position in history.plies().iter().map(|ply| &ply.before).chain([history.position()]) {
            analyst.begin(position);
            if stop() || !analyst.work(stop)? {
                break;
            }
            let best = analyst.values().first().map(|best| best.value);
            let value = best
                .or(position.outcome().map(|margin| margin.of(position.mover()).into()))
                .unwrap_or_default();
            let is_pass_made =
                to_move != position.mover() && !(position == history.position() && game.owes_pass);
            for _ in 0..=usize::from(is_pass_made) {
                print(format_args!("analysis {made} {:.2}", for_side(to_move, position, value)))?;
                (to_move, made) = (!to_move, made + 1);
            }
        }
        print("status")
    }
}

/// What the mover's `value` is worth to `side`.
fn for_side(side: Colour, position: &Position, value: f32) -> f32 {
    if side == position.mover() { value } else { 0.0 - value }
}
