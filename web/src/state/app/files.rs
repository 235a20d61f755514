//! Files that come in: the site's own, and the person's games, model and backup.

use reversi_engine::{review::Puzzles, text::decode};

use super::{App, Asset, Effect, Opened, View};
use crate::{
    messages::{Model, Upload},
    spelling::Sheet,
    state::{Message, Offer, Settings, TableAction, Tone},
};

/// One of the site's files, on its way.
#[derive(Debug)]
pub(super) enum Download<T> {
    Absent,
    Fetching,
    Ready(T),
    Failed(String),
}

impl<T> Download<T> {
    /// Whether it must be fetched now. That is said once.
    pub fn begin(&mut self) -> bool {
        let is_absent = matches!(self, Self::Absent);
        if is_absent {
            *self = Self::Fetching;
        }
        is_absent
    }

    pub fn retry(&mut self) {
        if matches!(self, Self::Failed(_)) {
            *self = Self::Absent;
        }
    }

    pub fn problem(&self, what: &str) -> Option<Message> {
        let Self::Failed(cause) = self else { return None };
        Some(Tone::Problem.say(format!("The {what} did not load: {cause}.")).offering(Offer::Retry))
    }
}

impl App {
    pub(super) fn fetched(&mut self, asset: Asset, bytes: Result<Vec<u8>, String>) {
        match asset {
            Asset::Openings => {
                self.openings = bytes.map_or_else(Download::Failed, |bytes| Download::Ready(decode(&bytes)))
            }
            Asset::Puzzles => {
                let read = |bytes: Vec<u8>| {
                    Puzzles::read(&bytes).map_err(|error| format!("{}: {error}", asset.file()))
                };
                self.puzzles = bytes.and_then(read).map_or_else(Download::Failed, Download::Ready);
            }
        }
    }

    /// Whether files are being read.
    pub fn is_reading(&self) -> bool {
        self.uploads.is_some()
    }

    pub(super) fn list(&mut self, games: Vec<Sheet>, faults: Vec<String>) {
        (self.uploads, self.opened) = (None, Opened { games, faults, search: String::new() });
        if self.opened.games.len() == 1 && self.opened.faults.is_empty() {
            self.pick(0);
            self.opened = Opened::default();
        }
    }

    pub(super) fn pick(&mut self, index: usize) {
        if let Some(game) = self.opened.games.get(index) {
            self.review(game.clone(), usize::MAX);
        }
    }

    pub(super) fn own_model(&self) -> Option<Model> {
        let own = self.store.settings().own_model.clone().map(|(name, stamp)| Model::Own(name, stamp));
        self.served.clone().map(Model::Served).or(own)
    }

    /// The file name of the person's own model, if there is one.
    pub fn own_name(&self) -> Option<&str> {
        self.served.as_deref().or(self.store.settings().own_model.as_ref().map(|(name, _)| name.as_str()))
    }

    pub(super) fn take_model(&mut self, Upload { name, bytes }: Upload) {
        let stamp = self.now as u32;
        self.effects.push(Effect::KeepModel(Model::Own(name.clone(), stamp), bytes));
        self.store.set_settings(Settings { own_model: Some((name, stamp)), ..self.store.settings().clone() });
        (self.served, self.view) = (None, View::Play);
        self.opponent.retry();
        self.at_table(TableAction::Own);
    }

    pub(super) fn import(&mut self, Upload { name, bytes }: &Upload) {
        self.notice = Some(match self.store.import(bytes) {
            Err(error) => {
                Tone::Problem.say(format!("{name} is not a backup that this page can open: {error}."))
            }
            Ok(games) => {
                if self.table.id.is_none() && self.table.game.line.ply() == 0 {
                    self.take_up_latest();
                }
                Tone::Notice.say(format!("Imported {games} new game{}.", if games == 1 { "" } else { "s" }))
            }
        });
    }
}
