//! The text of a whole file of games.

use std::io::Read;

use super::RecordError;
use crate::text::decode;

/// The most bytes that one game may take.
pub const LONGEST_GAME: usize = 1 << 20;

const LONGEST_FILE: u64 = 1 << 26;

/// The text of up to 64 MB, with LF for every line break.
pub fn read_text(input: impl Read) -> Result<String, RecordError> {
    let mut bytes = Vec::new();
    input.take(LONGEST_FILE + 1).read_to_end(&mut bytes).map_err(|error| RecordError::new(None, error))?;
    if bytes.len() as u64 > LONGEST_FILE {
        return Err(RecordError::new(None, "it is longer than 64 MB"));
    }
    let text = decode(&bytes);
    match text.trim_end_matches(['\0', '\x1a']) {
        rest if rest.contains('\0') || rest.is_empty() && bytes.first() == Some(&0) => {
            Err(RecordError::new(None, "it is not text"))
        }
        rest => Ok(rest.replace("\r\n", "\n").replace('\r', "\n")),
    }
}
