//! A game's records, as files and people spell them.

use std::io::BufRead;

use super::Rules;
use crate::notation::{Record, RecordError, WriteError};

/// The games of one input, in order. A bad one does not end them.
pub type Records<'a, G> = Box<dyn Iterator<Item = Result<Record<G>, RecordError>> + 'a>;

/// Reading and writing whole games.
pub trait Notation: Rules {
    /// The names of the formats that can be written. The first is the moves alone, as a person would type them.
    const FORMATS: &'static [&'static str];

    /// Whether the first bytes of an input show that it holds this game and no other.
    fn is_named_in(head: &[u8]) -> bool;

    /// The games of an input in any format. `options` are those that were given with the game's name,
    /// and a record may supply the others.
    fn read<'a>(input: Box<dyn BufRead + 'a>, options: &str) -> Records<'a, Self>;

    /// A game in one of the [`FORMATS`](Notation::FORMATS), ending in a line break. Such texts in a row make a file.
    fn write(record: &Record<Self>, format: &str) -> Result<String, WriteError>;
}
