//! Minimax's weights as a JSON file.

use reversi_engine::{players::MinimaxWeights, text::read_versioned};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

/// Far beyond any useful weight, and small enough that a finished game outweighs every evaluation.
const LARGEST: f32 = 2000.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WeightsFile {
    version: u32,
    squares: [f32; 6],
    phases: [[f32; 4]; 3],
}

/// The text of a file that `minimax,weights=FILE` reads.
pub fn write_weights(&MinimaxWeights { squares, phases }: &MinimaxWeights) -> String {
    serde_json::to_string(&WeightsFile { version: VERSION, squares, phases }).expect("it is plain data")
        + "\n"
}

pub(crate) fn confine(weight: f32) -> f32 {
    weight.clamp(-LARGEST, LARGEST)
}

pub(crate) fn read_weights(bytes: &[u8]) -> Result<MinimaxWeights, String> {
    let WeightsFile { squares, phases, .. } =
        read_versioned(bytes, VERSION).map_err(|error| error.to_string())?;
    match squares.iter().chain(phases.as_flattened()).find(|&&weight| confine(weight) != weight) {
        Some(weight) => Err(format!("{weight} is not within -{LARGEST} and {LARGEST}")),
        None => Ok(MinimaxWeights { squares, phases }),
    }
}
