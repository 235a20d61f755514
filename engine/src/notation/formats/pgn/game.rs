//! What a game's tags and moves mean.

use reversi_core::notation::{
    Verdict, known,
    pgn::{self, Dialect},
    quoted,
};

use crate::{
    notation::{
        board::{self, fen},
        error::NotationError,
        formats::scan::Scan,
        moves::{Entry, Replay, entries},
        record::{Outcome, Record, verdict_of_lead},
    },
    rules::Colour,
};

/// The moves that an XOT game is dealt.
pub(super) const XOT_PLIES: usize = 8;

struct Othello;

impl Dialect for Othello {
    const IS_STANDARD: bool = false;

    fn is_result(word: &str) -> bool {
        let is_score = |score: &str| ["1/2", "½"].contains(&score) || score.parse::<u8>().is_ok();
        word == "*" || word.split_once('-').is_some_and(|(first, second)| is_score(first) && is_score(second))
    }
}

pub(crate) fn scan<const N: usize>(text: &str, is_last: bool) -> Option<Scan<N>> {
    Some(match pgn::scan::<Othello>(text, is_last)? {
        (length, Some(game)) => Scan::whole(length, vec![Game(game).read()]),
        (length, None) => Scan::too_deep(length),
    })
}

struct Game(pgn::Game);

impl Game {
    fn tag(&self, name: &str) -> &str {
        self.0.tag(name).unwrap_or_default()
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

    fn read<const N: usize>(self) -> Outcome<N> {
        if let Some(fault) = self.0.fault {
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
        let mut entries = entries(&self.0.moves);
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
