//! What every game shares: the traits that a game implements, one search, the networks that guide it, and the players.
//!
//! It has no game, files, processes or clock of its own, and builds for wasm32.

pub mod benchmark;
pub mod board;
pub mod game;
pub mod lines;
pub mod model;
pub mod notation;
pub mod options;
pub mod players;
mod prefetch;
pub mod review;
pub mod search;
pub mod sites;
pub mod stored;
pub mod text;

pub use prefetch::prefetch;

/// The project's random generator. A seed gives the same draws on every platform.
pub type Rng = rand_xoshiro::Xoshiro256PlusPlus;

/// The generator for a seed.
pub fn seeded(seed: u64) -> Rng {
    rand::SeedableRng::seed_from_u64(seed)
}
