//! All that is stored, as one file.

use std::collections::{BTreeMap, BTreeSet};

use reversi_engine::text::{VersionedError, read_versioned};
use serde::{Deserialize, Serialize};

use super::{SavedGame, SavedReview, Settings, Store, VERSION};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    settings: Settings,
    games: BTreeMap<String, SavedGame>,
    current: Option<String>,
    review: Option<SavedReview>,
    solved: BTreeSet<String>,
    unread: BTreeMap<String, String>,
}

impl Store {
    /// The text of a backup.
    pub fn export(&self) -> String {
        let backup = Backup {
            version: VERSION,
            settings: self.settings.clone(),
            games: self.games.clone(),
            current: self.current.clone(),
            review: self.review.clone(),
            solved: self.solved.clone(),
            unread: self.unread.clone(),
        };
        serde_json::to_string_pretty(&backup).expect("a backup is plain data") + "\n"
    }

    /// Adds a backup's games and puzzles to those here, takes its settings, and returns how many games are new.
    pub(in crate::state) fn import(&mut self, bytes: &[u8]) -> Result<usize, VersionedError> {
        let backup: Backup = read_versioned(bytes, VERSION)?;
        let before = self.games.len();
        for (id, game) in backup.games {
            // Two devices may each have gone on with one game.
            let is_taken = self.games.contains_key(&id);
            let is_known = |own: &SavedGame| {
                own.seed == game.seed && own.moves.0.plies().starts_with(game.moves.0.plies())
            };
            if !is_taken || !self.games.values().any(is_known) {
                self.put_game((!is_taken).then_some(id), game);
            }
        }
        backup.solved.into_iter().for_each(|board| self.set_solved(board));
        backup.unread.iter().for_each(|(key, text)| self.set_aside(key, text));
        // A model's file stays on its device.
        self.set_settings(Settings { own_model: self.settings.own_model.clone(), ..backup.settings });
        if self.current().is_none() {
            self.set_current(backup.current);
        }
        if let Some(review) = backup.review.filter(|_| self.review.is_none()) {
            self.set_review(review);
        }
        Ok(self.games.len() - before)
    }
}
