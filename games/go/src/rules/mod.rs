//! The rules. Each module uses only those before it: `point`, `action`, `score`, `variant`, `bits`, `board`, `trail`,
//! `position`, `game`.

mod action;
mod bits;
mod board;
mod game;
mod point;
mod position;
mod score;
mod trail;
mod variant;

pub(crate) use self::variant::Variant;
pub use self::{
    action::{IllegalMove, Move},
    point::Point,
    position::Position,
    score::Score,
};
