//! Files of one game a line, read a line at a time.

use std::io::{self, BufRead, Read};

use super::{NotationError, plain, read_game};
use crate::rules::History;

const LONGEST_LINE: u64 = 1 << 20;

/// Why a line of a file gave no game.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The line is not a game. Later lines may still be.
    #[error("line {line}, {cause}")]
    Notation {
        /// Which line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: NotationError,
    },
    /// The file is in an encoding that is not read.
    #[error("the file is UTF-16 or binary; save it as UTF-8")]
    Encoding,
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The games of a file, one a line. Blank lines, and those that start with `#` or `%`, are skipped.
pub fn read_lines<const N: usize>(
    input: impl BufRead,
) -> impl Iterator<Item = Result<History<N>, LineError>> {
    let mut input = Some(input);
    let mut line = 0;
    std::iter::from_fn(move || {
        loop {
            line += 1;
            let text = match next_line(input.as_mut()?, line) {
                Ok(text) => plain(&text?),
                Err(error) => {
                    input = None;
                    return Some(Err(error));
                }
            };
            let text = text.trim_start_matches([' ', ',', ';']);
            if !text.is_empty() && !text.starts_with(['#', '%']) {
                return Some(read_game(text).map_err(|cause| LineError::Notation { line, cause }));
            }
        }
    })
}

/// The text up to the next LF, CRLF or lone CR.
fn next_line(input: &mut impl BufRead, line: usize) -> Result<Option<String>, LineError> {
    let mut bytes = Vec::new();
    let mut end = None;
    for byte in input.by_ref().take(LONGEST_LINE + 1).bytes() {
        match byte? {
            0 => return Err(LineError::Encoding),
            byte @ (b'\n' | b'\r') => {
                end = Some(byte);
                break;
            }
            byte => bytes.push(byte),
        }
    }
    if bytes.len() as u64 > LONGEST_LINE {
        return Err(LineError::Notation { line, cause: NotationError::TooLong });
    }
    if end == Some(b'\r') && input.fill_buf()?.first() == Some(&b'\n') {
        input.consume(1);
    }
    Ok((end.is_some() || !bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
