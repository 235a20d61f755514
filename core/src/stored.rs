//! What every stored format relies on: its version, the name of its game, and checksums.

use serde::{Deserialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use crate::text::decode;

/// The game of a file, a profile or a command that names none.
pub const UNNAMED_GAME: &str = "othello";

/// Something of one game was given to another.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is for {found}, not {wanted}")]
pub struct OtherGame {
    /// The game that it is for.
    pub found: String,
    /// The game at hand.
    pub wanted: String,
}

impl OtherGame {
    /// Fails unless `found`, or the unnamed game if there is none, is `wanted`.
    pub fn check(found: Option<&str>, wanted: &str) -> Result<(), Self> {
        let found = found.unwrap_or(UNNAMED_GAME);
        if found == wanted {
            return Ok(());
        }
        Err(Self { found: found.chars().take(40).collect(), wanted: wanted.into() })
    }
}

/// The SHA-256 of some bytes, in hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// Why a stored file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VersionedError {
    /// It is not JSON of the right shape. The text names the place.
    #[error("{0}")]
    Json(String),
    /// A later release wrote it.
    #[error("it has version {0}, which is newer than this program")]
    Newer(u32),
}

/// Reads a JSON object whose `version` is at most `newest`.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8], newest: u32) -> Result<T, VersionedError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Versioned {
        version: u32,
    }
    let (text, fault) = (decode(bytes), |error: serde_json::Error| VersionedError::Json(error.to_string()));
    match serde_json::from_str(&text).map_err(fault)? {
        Versioned { version } if version > newest => Err(VersionedError::Newer(version)),
        _ => serde_json::from_str(&text).map_err(fault),
    }
}
