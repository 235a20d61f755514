//! The items at the crate's root, and of its small modules.

use std::{error::Error, time::Duration};

use reversi_engine::{
    Rng,
    network::Network,
    players::LadderError,
    review::PuzzleError,
    rules::Position,
    search::{Clock, EvaluationError, Evaluator},
    text::VersionedError,
};
use serde::{Serialize, de::DeserializeOwned};

use super::AutoTraits;

fn positions() -> Vec<impl Serialize> {
    reversi_engine::fixtures::positions()
}

fn games() -> Vec<impl Serialize> {
    reversi_engine::fixtures::games()
}

fn searches(network: &Network) -> Result<Vec<impl Serialize>, EvaluationError> {
    reversi_engine::fixtures::searches(network)
}

fn versioned_error() {
    let _: fn(String) -> VersionedError = VersionedError::Json;
    let _: fn(u32) -> VersionedError = VersionedError::Newer;
}

fn versioned_error_traits(it: VersionedError) -> impl Clone + Eq + Error + AutoTraits {
    it
}

fn versioned_error_for_ladder_error(it: LadderError) -> impl From<VersionedError> {
    it
}

fn versioned_error_for_puzzle_error(it: PuzzleError) -> impl From<VersionedError> {
    it
}

fn read_versioned<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, VersionedError> {
    reversi_engine::text::read_versioned::<T>(bytes, newest)
}

fn functions_and_constants() {
    let _: fn(&dyn Evaluator<Position>, usize, Duration, &dyn Clock) -> Result<f64, EvaluationError> =
        reversi_engine::benchmark::simulations_per_second;
    let _: fn(&[u8]) -> String = reversi_engine::text::decode;
    let _: fn(u64) -> Rng = reversi_engine::seeded;
}
