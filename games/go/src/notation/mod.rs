//! Games as lists of moves, and as SGF.

mod reader;
mod sgf;

use std::{io::BufRead, iter::once};

use reversi_core::{
    game::{Notation, Records, Rules},
    notation::{RecordError, WriteError, read_text},
    text::decode,
};

use crate::Position;

type Record = reversi_core::notation::Record<Position>;

impl Notation for Position {
    const FORMATS: &'static [&'static str] = &["moves", "sgf"];

    /// Other games' programs also write Go's number, so only our own mark tells.
    fn is_named_in(head: &[u8]) -> bool {
        decode(head).contains("XL[go")
    }

    fn read<'a>(input: Box<dyn BufRead + 'a>, options: &str) -> Records<'a, Self> {
        let start = Self::start_with(options).map_err(|error| RecordError::new(None, error));
        match start.and_then(|start| Ok((start, read_text(input)?))) {
            Err(error) => Box::new(once(Err(error))),
            Ok((start, text)) => Box::new(reader::games(text, start, options.into())),
        }
    }

    fn write(record: &Record, format: &str) -> Result<String, WriteError> {
        let start = record.history.start();
        match format {
            "sgf" => Ok(sgf::write(record)),
            "moves" if *start == Self::empty(start.variant) => Ok(record.history.transcript() + "\n"),
            "moves" => Err(WriteError::NoRoom("moves", "a position that was set up; use sgf")),
            _ => Err(WriteError::Format(Self::NAME, format.into(), Self::FORMATS)),
        }
    }
}
