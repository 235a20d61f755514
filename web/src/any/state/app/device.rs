//! The device: what other tabs and backups bring into its storage, and what it refuses, may erase or has cached.

use super::App;
use crate::any::{
    hosted::Hosted,
    messages::{Model, Upload},
    state::{Message, Settings, Tone, Write, grouped, store::Choices},
};

/// What the browser has said of itself.
#[derive(Debug, Default)]
pub(super) struct Device {
    pub offline: Option<Offline>,
    /// Whether it has declined to keep the storage for good.
    pub may_erase: bool,
    /// Whether the latest writes were those of a backup.
    pub is_importing: bool,
}

/// What works without a network.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offline {
    pub has_page: bool,
    pub models: Vec<Model>,
}

impl<G: Hosted> App<G> {
    pub(super) fn load(&mut self, entries: Vec<Write>) {
        for (key, text) in entries {
            match text.map(|text| self.store.load(&key, &text)) {
                Some(Err(fault)) => self.notice = Some(Tone::Problem.say(fault)),
                Some(Ok(())) => {}
                None => self.store.unload(&key),
            }
        }
    }

    /// Takes in what another tab has written.
    pub(super) fn follow(&mut self, entries: Vec<Write>) {
        self.table.is_watching |= self.going_along(|app| app.load(entries));
    }

    pub(super) fn wake(&mut self, mut entries: Vec<Write>) {
        // After a refused write, the storage is older than what this tab holds.
        if self.storage_fault.is_none() {
            entries.extend(self.store.missing_from(&entries));
            self.going_along(|app| app.load(entries));
        }
        self.table.is_watching = false;
    }

    /// Makes a change to the store, and brings the board into step. Returns whether its game has moved on.
    fn going_along(&mut self, change: impl FnOnce(&mut Self)) -> bool {
        let stored = |app: &Self| app.store.kept(app.table.id.as_ref()?).cloned();
        let choices = |app: &Self| {
            let Settings { against, level, think, side, balanced, .. } = *app.store.settings();
            let Choices { variant, terms, .. } = app.store.choices().clone();
            (against, level, think, side, balanced, variant, terms)
        };
        let (before, chosen) = (stored(self), choices(self));
        change(self);
        // A line that has led back into a finished one is gone, and that one is current.
        let current = self.store.current().map(|(id, _)| id.to_owned());
        let id = match (stored(self), before) {
            (Some(now), before) if Some(&now) != before.as_ref() => self.table.id.clone(),
            (None, Some(gone)) => {
                let heir =
                    current.filter(|id| self.store.kept(id).is_some_and(|kept| kept.is_same_game(&gone)));
                if heir.is_none() {
                    self.seat_new();
                    self.notice = Some(Tone::Aside.say(say::deleted_elsewhere()));
                }
                heir
            }
            _ => {
                if chosen != choices(self) && self.table.is_untouched() {
                    self.seat_chosen();
                }
                None
            }
        };
        id.is_some_and(|id| self.seat_stored(&id))
    }

    pub(super) fn import(&mut self, Upload { name, bytes }: &Upload) {
        let (was_untouched, mut result) = (self.table.is_untouched(), Ok((0, 0)));
        self.going_along(|app| result = app.store.import(bytes));
        self.notice = Some(match result {
            Err(error) => Tone::Problem.say(say::no_backup(&name, &error)),
            Ok((new, longer)) => {
                if was_untouched {
                    self.take_up_latest();
                }
                self.device.is_importing = true;
                let further = (longer > 0).then(|| say::later_moves(&say::games(&grouped(longer as u64))));
                Tone::Notice
                    .say(say::imported(&say::new_games(&grouped(new as u64)), &further.unwrap_or_default()))
            }
        });
    }

    pub(super) fn wrote(&mut self, result: Result<(), (String, Vec<Write>)>) {
        let is_importing = std::mem::take(&mut self.device.is_importing);
        let Err((cause, refused)) = result else {
            self.storage_fault = None;
            return;
        };
        self.store.set_refused(refused);
        let text = say::storage_fault(&cause);
        let is_news = self.storage_fault.replace(text.clone()).is_none();
        if is_importing {
            let refused = self.store.describe_refused();
            self.notice = Some(Tone::Problem.say(say::import_refused(&cause, &refused)));
        } else if is_news {
            self.notice = Some(Tone::Problem.say(text));
        }
    }

    /// How to keep the stored games safe, if the browser may erase them.
    pub(crate) fn storage_advice(&self) -> Option<Message> {
        (self.device.may_erase && self.storage_fault.is_none()).then(|| Tone::Aside.say(say::may_erase()))
    }

    /// What works without a network, once that is known.
    pub(crate) fn offline(&self) -> Option<String> {
        let Offline { has_page, models } = self.device.offline.as_ref()?;
        if !has_page {
            return Some(say::not_offline().into());
        }
        let levels = (1..).zip(self.table.game.ladder.levels()).filter(|(_, level)| {
            level.checkpoint().is_none_or(|network| models.contains(&Model::Rated(network.clone())))
        });
        let numbers: Vec<_> = levels.map(|(number, _): (usize, _)| number.to_string()).collect();
        let coach =
            self.coach_model().filter(|model| models.contains(model)).map_or("", |_| say::offline_coach());
        Some(say::ready_offline(&coach, &numbers.join(say::comma())))
    }
}
