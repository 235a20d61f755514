//! Games as players keep them: pos text, Piskvork's psq, and SGF.

mod pos;
mod psq;
mod reader;
mod sgf;
mod variant;

use std::{io::BufRead, iter::once};

use reversi_core::{
    game::{Notation, Records, Rules},
    notation::{Fault, RecordError, WriteError, read_text},
    text::decode,
};

use self::{reader::Reader, variant::Given};
use crate::Position;

type Record = reversi_core::notation::Record<Position>;

/// One game of a file, good or bad.
type Outcome = Result<Record, Fault>;

impl Notation for Position {
    const FORMATS: &'static [&'static str] = &["pos", "psq", "sgf"];

    fn is_named_in(head: &[u8]) -> bool {
        reader::is_named(&decode(head).replace('\r', "\n"))
    }

    fn read<'a>(input: Box<dyn BufRead + 'a>, options: &str) -> Records<'a, Self> {
        let given = Given::read(options).map_err(|error| RecordError::new(None, error));
        match given.and_then(|given| Ok((given, read_text(input)?))) {
            Err(error) => Box::new(once(Err(error))),
            Ok((given, text)) if text.trim().is_empty() => Box::new(once(Ok(given.empty_game()))),
            Ok((given, text)) => Box::new(Reader::new(text, given)),
        }
    }

    fn write(record: &Record, format: &str) -> Result<String, WriteError> {
        let start = record.history.start();
        let is_set_up = Self::start(start.size(), start.rule()).as_ref() != Some(start);
        match Self::FORMATS.iter().copied().find(|&name| name == format) {
            None => Err(WriteError::Format(Self::NAME, format.into(), Self::FORMATS)),
            Some("sgf") => Ok(sgf::write(record, is_set_up)),
            Some(name) if is_set_up => Err(WriteError::NoRoom(name, "a position that was set up; use sgf")),
            Some("psq") => Ok(psq::write(record)),
            Some(_) => Ok(record.history.transcript() + "\n"),
        }
    }
}
