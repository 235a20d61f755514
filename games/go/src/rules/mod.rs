//! The rules. Each module uses only those before it: `point`, `action`, `score`, `variant`, `bits`, `board`, `trail`,
//! `position`, `choices`, `packed`, `playout`, `game`.

mod action;
mod bits;
mod board;
mod choices;
mod game;
mod packed;
mod playout;
mod point;
mod position;
mod score;
mod trail;
mod variant;

pub use self::{
    action::{IllegalMove, Move},
    point::Point,
    position::Position,
    score::Score,
};
pub(crate) use self::{
    bits::{Bits, Grid, NARROW, NARROW_SIZE, WIDE, by_width},
    board::Board,
    packed::Packed,
    variant::Variant,
};
