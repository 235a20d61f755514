//! Minimax's weights as a JSON file.

use reversi_engine::players::MinimaxWeights;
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
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    // The file is ASCII, so UTF-16 only adds a zero to each byte.
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let bytes = marks.iter().find_map(|mark| bytes.strip_prefix(*mark)).unwrap_or(bytes);
    let text: Vec<_> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
    let Versioned { version } = serde_json::from_slice(&text).map_err(|error| error.to_string())?;
    if version > VERSION {
        return Err(format!("it has version {version}, which is newer than this program"));
    }
    let WeightsFile { squares, phases, .. } =
        serde_json::from_slice(&text).map_err(|error| error.to_string())?;
    match squares.iter().chain(phases.as_flattened()).find(|&&weight| confine(weight) != weight) {
        Some(weight) => Err(format!("{weight} is not within -{LARGEST} and {LARGEST}")),
        None => Ok(MinimaxWeights { squares, phases }),
    }
}
