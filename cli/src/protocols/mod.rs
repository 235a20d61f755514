//! The protocols through which other programs play against ours.

pub mod gtp;
