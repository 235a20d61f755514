//! Finds the moves in a line that may also hold words, and tells a mistyped move from a word.

mod line;
mod run;
mod word;

pub(crate) use line::Line;
pub(crate) use run::Run;
