//! PUCT search over any [`State`], guided by any [`Evaluator`], and alpha-beta for a game that it suits.

mod alpha_beta;
mod backup;
mod budget;
mod choice;
mod crew;
mod family;
mod game;
mod line;
mod lookahead;
mod node;
mod params;
mod proof;
mod puct;
mod state;
mod stepping;
#[cfg(not(target_family = "wasm"))]
mod thompson;
mod threads;
mod tree;
mod value;
mod walker;

pub use alpha_beta::{AlphaBeta, Deepening, Tuning};
pub use budget::{Budget, Clock, NoClock};
pub use choice::MoveReport;
pub use game::{EvaluationError, Evaluator, Game, MAX_MOVES};
pub use lookahead::Lookahead;
pub use node::NODE_BYTES;
pub use params::{Params, Selection};
pub use state::State;
pub use stepping::Search;
pub use value::{MoverValue, Value};
