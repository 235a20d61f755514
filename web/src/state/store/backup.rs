//! All that is stored, as one file.

use std::collections::{BTreeMap, BTreeSet};

use reversi_engine::text::{VersionedError, read_versioned};
use serde::{Deserialize, Serialize};

use super::{
    Kept, Marks, SavedGame, SavedReview, Settings, Store,
    games::{Merged, VERSION},
};

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    settings: Settings,
    games: BTreeMap<String, SavedGame>,
    /// Those of each game that has any. Without them, a backup is one of version 1.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<String, Marks>,
    current: Option<String>,
    review: Option<SavedReview>,
    solved: BTreeSet<String>,
    unread: BTreeMap<String, String>,
}

impl Store {
    /// The text of a backup.
    pub fn export(&self) -> String {
        let (mut games, mut marks) = (BTreeMap::new(), BTreeMap::new());
        for (id, kept) in &self.games {
            games.insert(id.clone(), kept.game.clone());
            marks.extend(kept.marks.clone().map(|each| (id.clone(), each)));
        }
        let backup = Backup {
            version: if marks.is_empty() { 1 } else { VERSION },
            settings: self.settings.clone(),
            games,
            marks,
            current: self.current.clone(),
            review: self.review.clone(),
            solved: self.solved.clone(),
            unread: self.unread.clone(),
        };
        serde_json::to_string_pretty(&backup).expect("a backup is plain data") + "\n"
    }

    /// Adds a backup's games and puzzles to those here, and takes its settings.
    /// Returns how many games are new, and how many have gone further than they had here.
    pub(in crate::state) fn import(&mut self, bytes: &[u8]) -> Result<(usize, usize), VersionedError> {
        let backup: Backup = read_versioned(bytes, VERSION)?;
        let (among, mut new, mut longer, mut current) = (self.ids(), 0, 0, None);
        for (id, game) in backup.games {
            let (is_current, marks) = (backup.current.as_ref() == Some(&id), backup.marks.get(&id).cloned());
            let (id, merged) = self.merge(id, Kept { game, marks }, &among);
            new += usize::from(merged == Merged::New);
            longer += usize::from(merged == Merged::Longer);
            current = is_current.then_some(id).or(current);
        }
        backup.solved.into_iter().for_each(|board| self.set_solved(board));
        backup.unread.iter().for_each(|(key, text)| self.set_aside(key, text));
        // A model's file stays on its device.
        self.set_settings(Settings { own_model: self.settings.own_model.clone(), ..backup.settings });
        if self.current().is_none() {
            self.set_current(current);
        }
        if let Some(review) = backup.review.filter(|_| self.review.is_none()) {
            self.set_review(review);
        }
        self.try_refused_again();
        Ok((new, longer))
    }
}
