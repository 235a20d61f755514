//! What a game's tags and moves mean.

use reversi_core::notation::{Verdict, known, quoted};

use crate::{
    notation::{
        board::{self, fen},
        error::NotationError,
        moves::{Entry, Replay, entries},
        record::{Outcome, Record, verdict_of_lead},
    },
    rules::Colour,
};

/// The moves that an XOT game is dealt.
pub(super) const XOT_PLIES: usize = 8;

#[derive(Default)]
pub(super) struct Game {
    /// Names are in lower case.
    pub tags: Vec<(String, String)>,
    pub moves: String,
    pub fault: Option<String>,
}

impl Game {
    pub fn place(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(each, _)| each == name)
    }

    fn tag(&self, name: &str) -> &str {
        self.place(name).map_or("", |place| self.tags[place].1.trim())
    }

    /// Black's score comes first, whichever player is listed first.
    fn verdict(&self) -> Option<Verdict> {
        match self.tag("result").split_once('-')? {
            ("1", "0") => Some(Verdict::Winner(Colour::Black)),
            ("0", "1") => Some(Verdict::Winner(Colour::White)),
            ("1/2", "1/2") => verdict_of_lead(0),
            (black, white) => {
                verdict_of_lead(i32::from(black.parse::<u8>().ok()?) - i32::from(white.parse::<u8>().ok()?))
            }
        }
    }

    pub fn read<const N: usize>(self) -> Outcome<N> {
        if let Some(fault) = self.fault {
            return Err(NotationError::Malformed(fault));
        }
        let variant = self.tag("variant").to_ascii_lowercase();
        if !["", "?", "othello", "reversi", "standard", "normal", "xot"].contains(&&*variant) {
            return Err(NotationError::Unsupported(format!("the variant {}", quoted(self.tag("variant")))));
        }
        for size in
            ["size", "boardsize"].map(|name| self.tag(name)).into_iter().filter(|size| !size.is_empty())
        {
            NotationError::expect_size::<N>(size)?;
        }
        let start = match self.tag("fen") {
            "" => Replay::default(),
            text => board::read_alone(&fen::find::<N>(text).unwrap_or_else(|| Ok(text.into()))?)?,
        };
        let mut entries = entries(&self.moves);
        // Words after the last move of a finished game are a remark.
        let remark = entries.iter().position(|entry| matches!(entry, Entry::Unreadable(_)));
        entries.truncate(remark.filter(|&at| start.is_finished_by(&entries[..at])).unwrap_or(entries.len()));
        let record = start.transcript(&entries)?;
        let given = if variant == "xot" { XOT_PLIES.min(record.history.plies().len()) } else { 0 };
        let [black, white, event, date] =
            ["black", "white", "event", "date"].map(|name| known(self.tag(name)));
        Ok(Record { black, white, event, date, given, stated: self.verdict(), ..record })
    }
}
