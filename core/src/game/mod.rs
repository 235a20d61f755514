//! What a game brings, each as a trait on its position: [`State`](crate::search::State) for the search,
//! [`Rules`] for people and referees, [`Notation`] for records, [`Features`] for a network, [`Tactics`] for exact
//! play, [`Forcing`] for proofs of a win, and [`Contest`] for matches.
//!
//! A position carries its board's size and its rule options, so the start stands for a variant of the game.

mod contest;
mod features;
mod forcing;
mod history;
mod notation;
mod rules;
mod tactics;

pub use contest::{Contest, LadderPlan, Protocol};
pub use features::{Features, OnSquares};
pub use forcing::{Fate, Forcing, Solution};
pub use history::{History, Ply};
pub use notation::{Notation, Records};
pub use rules::{Rules, komi, variant};
pub use tactics::{Margins, Progress, Prover, Tactics};

/// A game that can be played, rated and learned.
pub trait Playable: Contest + Features + Tactics {}

impl<G: Contest + Features + Tactics> Playable for G {}
