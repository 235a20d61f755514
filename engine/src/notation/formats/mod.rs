//! The formats that have a syntax of their own.

pub(crate) mod fields;
pub(crate) mod ggf;
mod json;
pub(crate) mod link;
mod opening;
pub(crate) mod pgn;
mod quest;
mod scan;
pub(crate) mod sgf;
pub(crate) mod table;
pub(crate) mod tree;
pub(crate) mod wthor;

pub(crate) use opening::Opening;
