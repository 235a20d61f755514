//! All that is stored, of every game, as one file.

use std::collections::BTreeMap;

use reversi_core::stored::{UNNAMED_GAME, read_versioned};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{
    CARD, DAMAGED, GAME, SOLVED, Settings, Store,
    games::{Merged, VERSION},
};
use crate::any::hosted::Hosted;
use crate::roster::Listing;

/// Its values stay as JSON, since they may be of a game whose rules this page lacks.
type Json = Box<RawValue>;

#[derive(Serialize, Deserialize)]
struct Backup {
    version: u32,
    /// The game whose page wrote it, and that all but `others` is of. Version 1 names none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    settings: Json,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choices: Option<Json>,
    games: BTreeMap<String, Json>,
    /// Those of each game that has any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marks: BTreeMap<String, Json>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    cards: BTreeMap<String, Json>,
    current: Option<Json>,
    review: Option<Json>,
    solved: Vec<String>,
    unread: BTreeMap<String, String>,
    /// The other games' entries.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    others: BTreeMap<String, String>,
}

fn json(value: &impl Serialize) -> Json {
    to_raw_value(value).expect("it is plain data")
}

impl Backup {
    /// Its own game's part, as entries of the storage.
    fn entries(&self) -> Vec<(String, String)> {
        let entry = |value: &str| format!(r#"{{"version":1,"value":{value}}}"#);
        let mut entries = Vec::new();
        let single =
            [Some(&self.settings), self.choices.as_ref(), self.current.as_ref(), self.review.as_ref()];
        for (key, value) in ["settings", "choices", "current", "review"].into_iter().zip(single) {
            entries.extend(value.map(|value| (key.into(), entry(value.get()))));
        }
        for (id, game) in &self.games {
            let marked = |marks: &Json| format!(r#"{{"version":{VERSION},"value":{game},"marks":{marks}}}"#);
            entries
                .push((format!("{GAME}{id}"), self.marks.get(id).map_or_else(|| entry(game.get()), marked)));
        }
        entries.extend(self.solved.iter().map(|board| (format!("{SOLVED}{board}"), entry("true"))));
        entries.extend(self.cards.iter().map(|(key, card)| (format!("{CARD}{key}"), entry(card.get()))));
        let aside = |key: &str| format!("{DAMAGED}{}", key.trim_start_matches(DAMAGED));
        entries.extend(self.unread.iter().map(|(key, text)| (aside(key), text.clone())));
        entries
    }
}

impl<G: Hosted> Store<G> {
    /// The text of a backup.
    pub fn export(&self) -> String {
        let (mut games, mut marks) = (BTreeMap::new(), BTreeMap::new());
        for (id, kept) in &self.games {
            games.insert(id.clone(), json(&kept.game));
            if let Some(own) = &kept.marks {
                marks.insert(id.clone(), json(own));
            }
        }
        let mut cards = BTreeMap::new();
        for (key, card) in &self.cards {
            cards.insert(key.clone(), json(card));
        }
        let game = (G::NAME != UNNAMED_GAME).then(|| G::NAME.into());
        let choices = (self.choices != Default::default()).then(|| json(&self.choices));
        let is_first_version = marks.is_empty()
            && cards.is_empty()
            && self.others.is_empty()
            && game.is_none()
            && choices.is_none();
        let backup = Backup {
            version: if is_first_version { 1 } else { VERSION },
            game,
            settings: json(&self.settings),
            choices,
            games,
            marks,
            cards,
            current: self.current.as_ref().map(json),
            review: self.review.as_ref().map(json),
            solved: self.solved.iter().cloned().collect(),
            unread: self.unread.clone(),
            others: self.others.clone(),
        };
        serde_json::to_string(&backup).expect("a backup is plain data") + "\n"
    }

    /// Adds a backup's games and puzzles to those here, and takes its settings.
    /// Returns how many games are new, and how many have gone further than they had here.
    pub(in crate::any::state) fn import(&mut self, bytes: &[u8]) -> Result<(usize, usize), String> {
        let backup: Backup = read_versioned(bytes, VERSION).map_err(|error| error.to_string())?;
        let game = backup.game.as_deref().unwrap_or(UNNAMED_GAME);
        Listing::named(game).ok_or("it is of a game that this page does not have")?;
        let (mut brought, mut others) = (Self::default(), Vec::new());
        for (key, text) in backup.entries() {
            if game != G::NAME {
                others.push((format!("{game}/{key}"), text));
            } else if let Err(error) = brought.read_entry(&key, &text) {
                // The line and the column are those in the entry, which the person does not have.
                let error = error.to_string();
                let cause = error.split(" at line ").next().unwrap_or_default();
                return Err(format!("in its {}, {cause}", key.replace('.', " ")));
            }
        }
        for (key, text) in &backup.others {
            match Listing::of_key(key) {
                // What is damaged there is set aside, as it would have been on that device.
                Some((own, key)) if own.name == G::NAME => drop(brought.load(key, text)),
                _ => others.push((key.clone(), text.clone())),
            }
        }
        let (new, longer) = self.take_in(
            brought,
            game == G::NAME || backup.others.contains_key(&format!("{}/settings", G::NAME)),
        );
        let new = new
            + others.into_iter().filter(|(key, text)| self.merge_other(key.clone(), text.clone())).count();
        self.try_refused_again();
        Ok((new, longer))
    }

    fn take_in(&mut self, brought: Self, has_settings: bool) -> (usize, usize) {
        let (among, mut new, mut longer, mut current) = (self.ids(), 0, 0, None);
        for (id, kept) in brought.games {
            let is_current = brought.current.as_ref() == Some(&id);
            let (id, merged) = self.merge(id, kept, &among);
            new += usize::from(merged == Merged::New);
            longer += usize::from(merged == Merged::Longer);
            current = is_current.then_some(id).or(current);
        }
        brought.solved.into_iter().for_each(|board| self.set_solved(board));
        brought.cards.into_iter().for_each(|(_, card)| self.offer_card(card));
        brought.unread.iter().for_each(|(key, text)| self.set_aside(key, text));
        if has_settings {
            // A model's file stays on its device.
            self.set_settings(Settings { own_model: self.settings.own_model.clone(), ..brought.settings });
            self.set_choices(brought.choices);
        }
        if self.current().is_none() {
            self.set_current(current);
        }
        if let Some(review) = brought.review.filter(|_| self.review.is_none()) {
            self.set_review(review);
        }
        (new, longer)
    }
}
