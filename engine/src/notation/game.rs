//! Othello's records, as the core asks for them.

use std::io::BufRead;

use reversi_core::{
    game::{Notation, Records, Rules},
    notation::{self as any, RecordError, WriteError, tree},
    text::decode,
};

use super::{
    error::ReadError,
    formats::{Opening, tree::Othello, wthor},
    reader::Reader,
    record::Record,
    writing::Format,
};
use crate::rules::Position;

impl<const N: usize> From<Record<N>> for any::Record<Position<N>> {
    fn from(record: Record<N>) -> Self {
        let names = [record.black, record.white, record.event, record.date];
        Self::new(record.history, names, record.stated)
    }
}

impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        let line = if let ReadError::Game { line, .. } = error { line } else { None };
        Self::new(line, error)
    }
}

impl<const N: usize> Notation for Position<N> {
    const FORMATS: &'static [&'static str] = &Format::NAMES;

    fn is_named_in(head: &[u8]) -> bool {
        let text = decode(head);
        match Opening::of(text.trim_start()) {
            Some(Opening::Tree) => {
                let tree = tree::scan::<Othello>(text.trim_start(), true).and_then(Result::ok);
                let game = tree.map(|(_, tree)| tree::value(&tree.properties, "GM").trim().to_lowercase());
                matches!(game.as_deref(), Some("2" | "othello" | "reversi"))
            }
            Some(_) => Reader::<_, N>::new(head)
                .next()
                .is_some_and(|game| game.is_ok_and(|game| game.history.plies().len() > 3)),
            None => head.get(..wthor::HEADER).and_then(wthor::Header::of).is_some(),
        }
    }

    fn read<'a>(input: Box<dyn BufRead + 'a>, _: &str) -> Records<'a, Self> {
        Box::new(Reader::new(input).map(|game| Ok(game?.into())))
    }

    fn write(record: &any::Record<Self>, format: &str) -> Result<String, WriteError> {
        let unknown = || WriteError::Format(Self::NAME, format.into(), Self::FORMATS);
        let format = Format::named(format).ok_or_else(unknown)?;
        let any::Record { history, black, white, event, date, stated, .. } = record.clone();
        Ok(Record { black, white, event, date, stated, ..history.into() }.write(format))
    }
}
