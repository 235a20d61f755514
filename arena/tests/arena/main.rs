//! The arena, through its public items.

mod matches;
mod released;
