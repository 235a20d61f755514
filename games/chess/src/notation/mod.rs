//! Positions as FEN, moves as SAN, and games as PGN or as lists of moves.

mod fen;
mod pgn;
mod reader;
mod san;

use std::{io::BufRead, iter::once};

use reversi_core::{
    game::{History, Notation, Records, Rules},
    notation::{RecordError, WriteError, read_text},
};

use self::reader::Reader;
pub use self::{fen::BadFen, san::BadMove};
use crate::Position;

type Record = reversi_core::notation::Record<Position>;

impl Position {
    fn is_usual_start(&self) -> bool {
        self.fen() == Self::default().fen()
    }
}

impl Notation for Position {
    const FORMATS: &'static [&'static str] = &["moves", "pgn", "fen"];

    fn is_named_in(head: &[u8]) -> bool {
        read_text(head).is_ok_and(reader::is_chess)
    }

    fn read<'a>(input: Box<dyn BufRead + 'a>, options: &str) -> Records<'a, Self> {
        let start = Self::start_with(options).map_err(|error| RecordError::new(None, error));
        match start.and_then(|start| Ok((start, read_text(input)?))) {
            Err(error) => Box::new(once(Err(error))),
            Ok((start, text)) if text.trim().is_empty() => Box::new(once(Ok(History::new(start).into()))),
            Ok((start, text)) => Box::new(Reader::new(text, start, options)),
        }
    }

    fn write(record: &Record, format: &str) -> Result<String, WriteError> {
        let (start, moves) = (record.history.start(), record.history.transcript());
        match format {
            "pgn" => Ok(pgn::write(record)),
            "fen" => Ok(record.history.position().fen() + "\n"),
            "moves" if start.is_usual_start() && !moves.is_empty() => Ok(moves + "\n"),
            "moves" => {
                Ok(format!("{} moves {moves}", start.fen()).trim_end_matches(" moves ").to_owned() + "\n")
            }
            _ => Err(WriteError::Format(Self::NAME, format.into(), Self::FORMATS)),
        }
    }
}
