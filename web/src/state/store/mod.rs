//! What stays on the device.
//!
//! Each thing is an entry of its own, so that tabs do not overwrite each other's, and damage to one spares the rest.

mod backup;
mod formats;

use std::collections::{BTreeMap, BTreeSet};

use reversi_engine::{
    rules::Position,
    text::{VersionedError, read_versioned},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub(super) use self::formats::SavedReview;
pub use self::formats::{SavedGame, Settings, Theme};
use super::game::Against;
use crate::spelling::Board;

const VERSION: u32 = 1;

const GAME: &str = "game.";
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
pub(super) type Write = (String, Option<String>);

/// The person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
}

/// A copy of the device's storage, and the changes that have yet to reach it.
#[derive(Debug, Default)]
pub struct Store {
    settings: Settings,
    games: BTreeMap<String, SavedGame>,
    /// The id of the game to go on with.
    current: Option<String>,
    review: Option<SavedReview>,
    solved: BTreeSet<String>,
    /// Entries that are damaged or from a later release. They are never overwritten, and go into a backup as they are.
    unread: BTreeMap<String, String>,
    writes: Vec<Write>,
}

impl Store {
    /// Takes in an entry that this tab or another has written, or says what is wrong with it.
    pub(super) fn load(&mut self, key: &str, text: &str) -> Result<(), String> {
        let read = match key {
            "settings" => read(text).map(|settings: Settings| self.settings = settings.within_limits()),
            "current" => read(text).map(|id| self.current = id),
            "review" => read(text).map(|review| self.review = Some(review)),
            _ if let Some(id) = key.strip_prefix(GAME) => {
                read(text).map(|game| self.games.extend([(id.into(), game)]))
            }
            _ if let Some(board) = key.strip_prefix(SOLVED) => {
                read(text).map(|_: bool| self.solved.extend([board.into()]))
            }
            _ => {
                self.unread.insert(key.into(), text.into());
                Ok(())
            }
        };
        let what = if key.starts_with(GAME) { "a game" } else { key.split('.').next().unwrap_or(key) };
        read.map_err(|error| {
            if matches!(error, VersionedError::Newer(_)) {
                self.unread.insert(key.into(), text.into());
                return format!(
                    "Some saved data ({what}) is from a newer version of this page, and is left as it is."
                );
            }
            self.set_aside(key, text);
            self.writes.push((key.into(), None));
            format!("Some saved data ({what}) is damaged. It is set aside, and the rest is safe.")
        })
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
        self.games.retain(|id, _| key.strip_prefix(GAME) != Some(id));
    }

    fn write(&mut self, key: &str, value: &impl Serialize) {
        if !self.unread.contains_key(key) {
            let text =
                serde_json::to_string(&Entry { version: VERSION, value }).expect("entries are plain data");
            self.writes.push((key.into(), Some(text)));
        }
    }

    pub(super) fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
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
        }
    }

    /// Every game with its id, the latest first.
    pub fn games(&self) -> Vec<(&str, &SavedGame)> {
        let mut games: Vec<_> = self.games.iter().map(|(id, game)| (id.as_str(), game)).collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.time));
        games
    }

    pub(super) fn game(&self, id: &str) -> Option<&SavedGame> {
        self.games.get(id)
    }

    /// Stores a game under `id`, or under a new one, and returns which.
    pub(super) fn put_game(&mut self, id: Option<String>, game: SavedGame) -> String {
        let mut ids = (game.time..).map(|time| format!("{time:x}-{:x}", game.seed));
        let id =
            id.or_else(|| ids.find(|id| !self.games.contains_key(id))).expect("there is always another id");
        self.write(&format!("{GAME}{id}"), &game);
        self.games.insert(id.clone(), game);
        id
    }

    pub(super) fn remove_game(&mut self, id: &str) {
        self.games.remove(id);
        self.writes.push((format!("{GAME}{id}"), None));
    }

    pub(super) fn current(&self) -> Option<(&str, &SavedGame)> {
        let id = self.current.as_deref()?;
        Some((id, self.game(id)?))
    }

    pub(super) fn set_current(&mut self, id: Option<String>) {
        if id != self.current {
            self.write("current", &id);
            self.current = id;
        }
    }

    pub(super) fn review(&self) -> Option<&SavedReview> {
        self.review.as_ref()
    }

    pub(super) fn set_review(&mut self, review: SavedReview) {
        if self.review.as_ref() != Some(&review) {
            self.write("review", &review);
            self.review = Some(review);
        }
    }

    /// Whether the puzzle in `position` has been solved.
    pub fn is_solved(&self, position: &Position) -> bool {
        self.solved.contains(&String::from(Board(*position)))
    }

    pub(super) fn set_solved(&mut self, board: String) {
        if self.solved.insert(board.clone()) {
            self.write(&format!("{SOLVED}{board}"), &true);
        }
    }

    /// How the person's finished games against a level have ended.
    pub fn tally(&self, level: usize) -> Tally {
        let games = self.games.values().filter(|game| game.against == Against::Level && game.level == level);
        let signs: Vec<_> = games.filter_map(|game| Some(game.outcome()?.of(game.side).signum())).collect();
        let [wins, draws, losses] = [1, 0, -1].map(|sign| signs.iter().filter(|&&each| each == sign).count());
        Tally { wins, draws, losses }
    }
}
