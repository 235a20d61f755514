//! What a move is worth, and how that is written.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::Reviewed;

/// What a move is worth to its mover.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(bound = "M: Display")]
#[non_exhaustive]
pub struct MoveValue<M> {
    /// The move.
    #[serde(rename = "move", serialize_with = "as_name")]
    pub square: M,
    /// With best play after it, the final margin to a tenth, or else the expected result.
    pub value: f32,
    /// Whether that is proven.
    pub exact: bool,
}

/// Rounds a margin to a tenth and a result to a hundredth, and never to a negative zero.
pub(super) fn rounded<G: Reviewed>(value: f32) -> f32 {
    rounded_as(G::BY_MARGIN, value)
}

pub(super) fn rounded_as(is_margin: bool, value: f32) -> f32 {
    let steps = if is_margin { 10.0 } else { 100.0 };
    (value * steps).round() / steps + 0.0
}

pub(super) fn as_name<S: Serializer>(action: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(action)
}

/// Serializes some moves as a list of their names.
pub fn as_names<S: Serializer>(moves: &[impl ToString], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(ToString::to_string))
}
