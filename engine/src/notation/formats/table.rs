//! CSV and its like: a header that names the columns, and then a game in each row.

use super::fields::{Field, Fields};
use crate::notation::{error::NotationError, prose::Line, record::Outcome};

const DELIMITERS: [u8; 4] = *b",;\t|";

pub(crate) struct Table {
    delimiter: u8,
    columns: Vec<Option<Field>>,
}

/// The cells of the first row of `text`, and its length.
fn first_row(text: &str, delimiter: u8) -> Option<(Vec<String>, usize)> {
    let mut reader = csv::ReaderBuilder::new();
    let mut reader =
        reader.delimiter(delimiter).has_headers(false).buffer_capacity(256).from_reader(text.as_bytes());
    let mut row = csv::ByteRecord::new();
    reader.read_byte_record(&mut row).ok()?;
    let cells = row.iter().map(|cell| String::from_utf8_lossy(cell).into()).collect();
    Some((cells, reader.position().byte() as usize))
}

impl Table {
    /// The table whose header this line is.
    pub fn of_header(line: &str) -> Option<Self> {
        let is_plausible = |&delimiter: &u8| {
            let names = || line.split(char::from(delimiter));
            names().nth(1).is_some() && names().any(|name| Field::named(name).is_some())
        };
        DELIMITERS.into_iter().filter(is_plausible).find_map(|delimiter| {
            let (names, _) = first_row(line, delimiter)?;
            let columns: Vec<_> = names.iter().map(|name| Field::named(name)).collect();
            let has_games = columns.contains(&Some(Field::Moves)) || columns.contains(&Some(Field::Board));
            // A row may name a colour too.
            let is_name = |name: &String| {
                name.len() < 40 && Line::new(name).games::<8>().iter().all(|run| run.entries.len() < 2)
            };
            let is_header = (has_games || columns.iter().flatten().count() > 1) && names.iter().all(is_name);
            is_header.then_some(Self { delimiter, columns })
        })
    }

    /// The length of the row that `text` opens with after some `tabs`, and its games.
    /// Unless the text `is_last`, `None` asks for more.
    /// A line that has no games by its columns may still be plain text that has some.
    pub fn scan<const N: usize>(
        &self,
        tabs: usize,
        text: &str,
        is_last: bool,
    ) -> Option<(usize, Vec<Outcome<N>>)> {
        let (mut cells, length) = first_row(text, self.delimiter)?;
        if self.delimiter == b'\t' {
            cells.splice(..0, vec![String::new(); tabs]);
        }
        let row = &text[..length];
        let is_balanced = row.matches('"').count().is_multiple_of(2);
        if length == text.len() && !is_last && !(row.ends_with('\n') && is_balanced) {
            return None;
        }
        let width = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1);
        let fault = match width > self.columns.len() {
            _ if !is_balanced && row.trim_end().contains('\n') => "a quote in its row is not closed",
            true => "its row has more cells than the header",
            false => {
                return Some((length, Fields(self.columns.iter().copied().zip(cells).collect()).games()));
            }
        };
        // Moves are found without columns, but a mover is not.
        let has_boards =
            self.columns.contains(&Some(Field::Board)) && self.columns.contains(&Some(Field::Mover));
        let fault = has_boards.then(|| Err(NotationError::Malformed(fault.into())));
        Some((row.find('\n').unwrap_or(length), fault.into_iter().collect()))
    }
}
