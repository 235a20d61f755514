//! The rules. Each module uses only those before it: `action`, `trail`, `position`, `ending`, `game`.

mod action;
mod ending;
mod game;
mod position;
mod trail;

pub use self::{
    action::{IllegalMove, Move},
    ending::Ending,
    position::Position,
};
