//! Plays a record's entries one by one, with its passes written or left out.

use super::entry::Entry;
use crate::{
    notation::{
        error::{MoveError, NotationError},
        record::Record,
    },
    rules::{Colour, History, Position, Symmetry},
};

/// Chess programs number the rows from the bottom.
const MIRROR: Symmetry = Symmetry::ALL[2];

/// So many moves in a row are not legal by chance.
pub(crate) const CONVINCING: usize = 4;

/// More entries than any game has, with a pass after every move.
pub(crate) const MOST_ENTRIES: usize = 128;

/// A game as far as it has been read.
#[derive(Clone, Default)]
pub(crate) struct Replay<const N: usize> {
    pub record: Record<N>,
    entries: usize,
}

impl<const N: usize> Replay<N> {
    /// A game from `position`, in which the record names `mover`, who may be stuck.
    pub fn new(position: Position<N>, mover: Colour) -> Self {
        let owes_pass = position.mover() != mover;
        let record = Record { owes_pass, opens_with_pass: owes_pass, ..History::new(position).into() };
        Self { record, entries: 0 }
    }

    pub fn position(&self) -> &Position<N> {
        self.record.history.position()
    }

    /// Whether `entry` is a square that can be played now.
    pub fn opens(&self, entry: Option<&Entry>) -> bool {
        matches!(entry, Some(Entry::Square(square)) if self.position().legal().contains(*square))
    }

    /// Plays the next entry, for `colour` if the record says whose it is.
    pub fn enter(&mut self, colour: Option<Colour>, entry: &Entry) -> Result<(), NotationError> {
        self.entries += 1;
        self.play(colour, entry).map_err(|cause| NotationError::Move { number: self.entries, cause })
    }

    fn play(&mut self, colour: Option<Colour>, entry: &Entry) -> Result<(), MoveError> {
        let (mover, record) = (self.position().to_move(), &mut self.record);
        match (entry, mover, colour) {
            (Entry::Unreadable(text), ..) => return Err(MoveError::Unreadable(text.clone())),
            (Entry::Pass, Some(mover), _) if !record.owes_pass || colour == Some(mover) => {
                let out_of_turn = colour.filter(|&colour| colour != mover);
                return Err(out_of_turn.map_or(MoveError::FalsePass(mover), MoveError::OutOfTurn));
            }
            (Entry::Pass, ..) => record.owes_pass = false,
            (_, Some(mover), Some(colour)) if colour != mover => return Err(MoveError::OutOfTurn(colour)),
            (Entry::Square(square), ..) => {
                record.history.play(*square)?;
                record.owes_pass = record.history.passed().is_some();
            }
        }
        Ok(())
    }

    /// The start on a mirrored board, if this is the standard one and the first entry betrays that.
    fn mirrored(&self, entries: &[Entry]) -> Option<Position<N>> {
        let (mirrored, Some(Entry::Square(first))) = (self.position().turned(MIRROR), entries.first()) else {
            return None;
        };
        (*self.position() == Position::start() && mirrored.legal().contains(*first)).then_some(mirrored)
    }

    /// How many of `entries` can be played from here, if up to `slips` of them may stand for any move.
    pub fn reach(&self, entries: &[Entry], slips: usize) -> usize {
        let entries = &entries[..entries.len().min(MOST_ENTRIES)];
        reach(self.mirrored(entries).unwrap_or(*self.position()), self.record.owes_pass, entries, slips)
    }

    /// Whether `entries` are a whole game, played to its end.
    pub fn is_finished_by(&self, entries: &[Entry]) -> bool {
        entries.len() <= MOST_ENTRIES
            && self.clone().transcript(entries).is_ok_and(|record| record.history.position().is_over())
    }

    /// Plays a whole transcript. One from a mirrored board is turned the right way up.
    pub fn transcript(mut self, entries: &[Entry]) -> Result<Record<N>, NotationError> {
        let is_proven = |_: &Position<N>| self.reach(entries, 0) >= entries.len().clamp(2, CONVINCING);
        let mirrored = self.mirrored(entries).filter(is_proven);
        // It is played as written, so that an error names the square that its reader sees.
        if let Some(start) = mirrored {
            self.record.history = History::new(start);
        }
        entries.iter().try_for_each(|entry| self.enter(None, entry))?;
        if mirrored.is_some() {
            self.record.history = self.record.history.turned(MIRROR);
        }
        Ok(self.record)
    }
}

fn reach<const N: usize>(
    mut position: Position<N>,
    mut owes_pass: bool,
    entries: &[Entry],
    slips: usize,
) -> usize {
    for (played, entry) in entries.iter().enumerate() {
        let after = |square| position.play(square).ok().map(|next| (next, next.mover() == position.mover()));
        let next = match entry {
            Entry::Square(square) => after(*square),
            Entry::Pass => (owes_pass || position.is_over()).then_some((position, false)),
            Entry::Unreadable(_) => None,
        };
        let Some(next) = next else {
            let guesses = position.legal().iter().filter(|_| slips > 0).filter_map(after);
            let further =
                guesses.map(|(next, owes)| 1 + reach(next, owes, &entries[played + 1..], slips - 1));
            return played + further.max().unwrap_or(0);
        };
        (position, owes_pass) = next;
    }
    entries.len()
}
