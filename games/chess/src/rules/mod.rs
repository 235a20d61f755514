//! The rules.

mod action;
mod choices;
mod deepening;
mod ending;
mod game;
mod packed;
mod position;
mod trail;

pub use self::{
    action::{IllegalMove, Move},
    ending::Ending,
    packed::Packed,
    position::Position,
};
pub(crate) use self::{ending::CAPTURE_PLIES, position::QUIET_PLIES};
