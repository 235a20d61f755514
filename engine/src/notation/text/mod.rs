//! The games in a text, whose formats are told apart game by game.

mod caption;
mod games;
mod pieces;
mod source;
mod wrapping;

pub(crate) use games::Text;
