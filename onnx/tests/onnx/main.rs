//! Models on tract, through the crate's public items.

mod models;
mod released;
