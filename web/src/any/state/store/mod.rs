//! What stays on the device.
//!
//! Each thing is an entry of its own, so that tabs do not overwrite each other's, and damage to one spares the rest.

mod backup;
mod cards;
mod formats;
mod games;
mod marks;
mod others;
mod rating;

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use reversi_core::stored::{VersionedError, read_versioned};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(super) use self::formats::{Bookmarks, SavedAttempt, SavedMistakes, SavedReview};
use self::games::GameEntry;
pub(crate) use self::{
    cards::Card,
    formats::{Choices, seat},
    marks::{Kept, Marks},
    others::Glimpse,
};
pub use self::{
    formats::{SavedGame, Settings, Theme},
    games::Tally,
};
use super::grouped;
use crate::{
    any::hosted::{Hosted, Switch},
    roster::Listing,
};

/// The version of every entry but a game's.
const VERSION: u32 = 1;

const GAME: &str = "game.";
const CARD: &str = "card.";
const SOLVED: &str = "solved.";
const DAMAGED: &str = "damaged.";

#[derive(Serialize, Deserialize)]
struct Entry<T> {
    version: u32,
    value: T,
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, VersionedError> {
    read_versioned::<Entry<T>>(text.as_bytes(), VERSION).map(|entry| entry.value)
}

/// A key, and its new text or `None` to remove it.
pub(crate) type Write = (String, Option<String>);

/// A copy of the device's storage, and the changes that have yet to reach it.
#[derive(Debug, Default)]
pub struct Store<G: Hosted> {
    settings: Settings,
    choices: Choices,
    games: BTreeMap<String, Kept<G>>,
    deleted: Vec<(String, GameEntry<G>)>,
    /// The id of the game to go on with.
    current: Option<String>,
    review: Option<SavedReview<G>>,
    solved: BTreeSet<String>,
    bookmarks: Bookmarks<G>,
    cards: Vec<(String, Card<G>)>,
    /// Entries that are damaged or from a later release. They are never overwritten, and go into a backup as they are.
    unread: BTreeMap<String, String>,
    /// The other games' entries, each under its game's name, a slash and its key.
    others: BTreeMap<String, String>,
    writes: Vec<Write>,
    /// The changes that the device refused. They are tried again after the next.
    refused: Vec<Write>,
}

impl<G: Hosted> Store<G> {
    /// Takes in an entry that this tab or another has written, or says what is wrong with it.
    pub(super) fn load(&mut self, key: &str, text: &str) -> Result<(), String> {
        self.refused.retain(|(other, _)| other != key);
        let read = self.read_entry(key, text);
        if key.ends_with("settings") {
            self.take_looks();
        }
        let what = if key.starts_with(GAME) { say::a_game() } else { key.split('.').next().unwrap_or(key) };
        read.map_err(|error| {
            if matches!(error, VersionedError::Newer(_)) {
                self.unread.insert(key.into(), text.into());
                return say::newer_data(&what);
            }
            self.set_aside(key, text);
            self.writes.push((key.into(), None));
            say::damaged_data(&what)
        })
    }

    fn read_entry(&mut self, key: &str, text: &str) -> Result<(), VersionedError> {
        match key {
            "settings" => read(text).map(|settings: Settings| self.settings = settings.within_limits()),
            "choices" => read(text).map(|choices| self.choices = choices),
            _ if Listing::of_key(key).is_some() => {
                self.others.insert(key.into(), text.into());
                Ok(())
            }
            "current" => read(text).map(|id| self.current = id),
            "review" => read(text).map(|review| self.review = Some(review)),
            "deleted" => read(text).map(|deleted| self.deleted = deleted),
            "lessons" => read(text).map(|bookmarks| self.bookmarks = bookmarks),
            _ if let Some(id) = key.strip_prefix(GAME) => read_versioned(text.as_bytes(), games::VERSION)
                .map(|entry: GameEntry<G>| self.games.extend([(id.into(), entry.into())])),
            _ if let Some(key) = key.strip_prefix(CARD) => {
                read(text).map(|card| self.hold_card(key, Some(card)))
            }
            _ if let Some(board) = key.strip_prefix(SOLVED) => {
                read(text).map(|_: bool| self.solved.extend([board.into()]))
            }
            _ => {
                self.unread.insert(key.into(), text.into());
                Ok(())
            }
        }
    }

    fn set_aside(&mut self, key: &str, text: &str) {
        let mut aside = format!("{DAMAGED}{}", key.trim_start_matches(DAMAGED));
        while self.unread.get(&aside).is_some_and(|other| other != text) {
            aside.push('+');
        }
        self.unread.insert(aside.clone(), text.into());
        self.writes.push((aside, Some(text.into())));
    }

    /// Takes note that another tab has removed an entry.
    pub(super) fn unload(&mut self, key: &str) {
        self.others.remove(key);
        self.hold_card(key.strip_prefix(CARD).unwrap_or_default(), None);
        self.games.retain(|id, _| key.strip_prefix(GAME) != Some(id));
    }

    /// The removals that make the games here those among `entries`, which are all that the device has.
    pub(super) fn missing_from(&self, entries: &[Write]) -> Vec<Write> {
        let present: BTreeSet<_> = entries.iter().map(|(key, _)| key.clone()).collect();
        let keys = self.games.keys().map(|id| format!("{GAME}{id}")).chain(self.others.keys().cloned());
        keys.filter(|key| !present.contains(key)).map(|key| (key, None)).collect()
    }

    fn write(&mut self, key: &str, value: &impl Serialize) {
        self.write_entry(key, &Entry { version: VERSION, value });
    }

    fn write_entry(&mut self, key: &str, entry: &impl Serialize) {
        if !self.unread.contains_key(key) {
            self.writes
                .push((key.into(), Some(serde_json::to_string(entry).expect("entries are plain data"))));
        }
    }

    pub(super) fn take_writes(&mut self) -> Vec<Write> {
        if !self.writes.is_empty() {
            self.try_refused_again();
        }
        mem::take(&mut self.writes)
    }

    fn try_refused_again(&mut self) {
        let mut refused = mem::take(&mut self.refused);
        refused.retain(|(key, _)| self.writes.iter().all(|(newer, _)| newer != key));
        self.writes.append(&mut refused);
    }

    pub(super) fn set_refused(&mut self, writes: Vec<Write>) {
        self.refused = writes;
    }

    /// Whether the game with this id is only in this page's memory, as it stands.
    pub(crate) fn is_refused(&self, id: &str) -> bool {
        self.refused.iter().any(|(key, _)| key.strip_prefix(GAME) == Some(id))
    }

    /// What the device refused, in the person's words.
    pub(super) fn describe_refused(&self) -> String {
        let count = |prefix| self.refused.iter().filter(|(key, _)| key.starts_with(prefix)).count();
        let mut parts = Vec::new();
        let number = |prefix| (count(prefix) > 0).then(|| grouped(count(prefix) as u64));
        parts.extend(number(GAME).map(|number| say::games(&number)));
        parts.extend(number(SOLVED).map(|number| say::solved_puzzles(&number)));
        for name in ["settings", "review"] {
            parts.extend((count(name) > 0).then(|| say::the_entry(&name)));
        }
        if parts.is_empty() { say::some_of_it().into() } else { parts.join(say::comma()) }
    }

    /// Whether there is nothing here that the person would miss.
    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.solved.is_empty() && self.cards.is_empty()
    }

    /// The person's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn set_settings(&mut self, settings: Settings) {
        let settings = settings.within_limits();
        if settings != self.settings {
            self.write("settings", &settings);
            self.settings = settings;
            self.share_looks();
        }
    }

    pub(crate) fn choices(&self) -> &Choices {
        &self.choices
    }

    pub(super) fn set_choices(&mut self, choices: Choices) {
        if choices != self.choices {
            self.write("choices", &choices);
            self.choices = choices;
        }
    }

    /// Whether one of the game's own switches is on.
    pub(crate) fn is_on(&self, switch: &Switch) -> bool {
        switch.is_on_by_default != self.choices.flipped.iter().any(|key| key == switch.key)
    }

    pub(super) fn current(&self) -> Option<(&str, &SavedGame<G>)> {
        let id = self.current.as_deref()?;
        Some((id, &self.kept(id)?.game))
    }

    pub(super) fn set_current(&mut self, id: Option<String>) {
        if id != self.current {
            self.write("current", &id);
            self.current = id;
        }
    }

    pub(super) fn review(&self) -> Option<&SavedReview<G>> {
        self.review.as_ref()
    }

    pub(super) fn set_review(&mut self, review: SavedReview<G>) {
        if self.review.as_ref() != Some(&review) {
            self.write("review", &review);
            self.review = Some(review);
        }
    }

    /// Whether the puzzle in `position` has been solved.
    pub fn is_solved(&self, position: &G) -> bool {
        self.solved.contains(&position.spell())
    }

    pub(super) fn set_solved(&mut self, board: String) {
        if self.solved.insert(board.clone()) {
            self.write(&format!("{SOLVED}{board}"), &true);
        }
    }

    pub(super) fn bookmarks(&self) -> &Bookmarks<G> {
        &self.bookmarks
    }

    pub(super) fn set_bookmarks(&mut self, bookmarks: Bookmarks<G>) {
        if bookmarks != self.bookmarks {
            self.write("lessons", &bookmarks);
            self.bookmarks = bookmarks;
        }
    }
}
