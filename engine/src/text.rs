//! Text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
//!
//! A general decoder would bring every other encoding's tables into the page.

use serde::{Deserialize, de::DeserializeOwned};

/// Windows-1252's bytes from 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

#[derive(Clone, Copy)]
pub(crate) enum Encoding {
    /// UTF-8, in which a byte that makes no sense is taken for Windows-1252.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// Without a mark, UTF-16 shows in the zero that goes with each ASCII letter.
    pub fn of(start: &[u8]) -> Self {
        let pairs = start.as_chunks::<2>().0;
        let is_padded = |zero: usize| {
            2 * pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() > pairs.len()
        };
        match start {
            [0xff, 0xfe, ..] => Self::Utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] => Self::Utf16(u16::from_be_bytes),
            _ if is_padded(1) => Self::Utf16(u16::from_le_bytes),
            _ if is_padded(0) => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }

    /// Appends what `bytes` say, and returns how many were used. Unless they are the last, a split character waits.
    pub fn decode(self, bytes: &[u8], are_last: bool, text: &mut String) -> usize {
        let Self::Utf16(unit) = self else {
            let mut used = 0;
            for chunk in bytes.utf8_chunks() {
                text.push_str(chunk.valid());
                used += chunk.valid().len();
                if are_last || used + chunk.invalid().len() < bytes.len() {
                    text.extend(chunk.invalid().iter().map(|&byte| latin(byte)));
                    used += chunk.invalid().len();
                }
            }
            return used;
        };
        let (pairs, odd) = bytes.as_chunks::<2>();
        let mut units: Vec<_> = pairs.iter().copied().map(unit).collect();
        units.pop_if(|unit| !are_last && (0xd800..0xdc00).contains(unit));
        text.push_str(&String::from_utf16_lossy(&units));
        text.extend((are_last && !odd.is_empty()).then_some(char::REPLACEMENT_CHARACTER));
        if are_last { bytes.len() } else { 2 * units.len() }
    }
}

/// The character that a byte is in Windows-1252, and so in Latin-1.
pub(crate) fn latin(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| WINDOWS.chars().nth(index.into())).unwrap_or(byte.into())
}

/// The text of a whole file, without its byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Encoding::of(bytes).decode(bytes, true, &mut text);
    text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text)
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
