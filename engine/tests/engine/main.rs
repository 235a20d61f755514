//! The engine, through its public items. As wasm, only `fixtures` runs.

mod fixtures;
#[cfg(not(target_family = "wasm"))]
mod ladder;
#[cfg(not(target_family = "wasm"))]
mod notation;
#[cfg(not(target_family = "wasm"))]
mod reasons;
#[cfg(not(target_family = "wasm"))]
mod released;
#[cfg(not(target_family = "wasm"))]
mod review;
#[cfg(not(target_family = "wasm"))]
mod rules;
#[cfg(not(target_family = "wasm"))]
mod search;
#[cfg(not(target_family = "wasm"))]
mod solver;
