//! The tab's history: an entry for each view that was visited, and one above it for an open panel.

use gloo::{
    events::EventListener,
    utils::{history, window},
};
use serde::{Deserialize, Serialize};
use web_sys::History;
use yew::Callback;

use super::address::{fragment, with_fragment};
use crate::any::{
    hosted::Hosted,
    state::{Action, App, Input, View},
};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Kind {
    #[default]
    View,
    Panel,
    /// That of a panel since closed. Going back to drop it would race with the next link, so it is used again.
    Spare,
}

/// What the page writes on an entry. One without it is a link that the person has just followed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// It grows with each entry, and so tells Back from Forward.
    depth: u32,
    kind: Kind,
    /// The id of the stored game on the board.
    game: Option<String>,
}

fn current() -> Option<Entry> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

/// Keeps the current entry in step with the page.
#[derive(Default)]
pub struct Trail {
    entry: Entry,
    /// The view of the entry, unless the person has only just come to it.
    view: Option<View>,
    /// The link as it was last written. Until it changes, the address stays as the person typed it.
    link: Option<String>,
}

impl Trail {
    /// The trail of a page that has just loaded, and the id of the game that its tab had on the board.
    pub fn resume() -> (Self, Option<String>) {
        let entry = current().unwrap_or_default();
        // That game may have gone on, so its link is written anew.
        let (game, link) = (entry.game.clone(), entry.game.is_some().then(fragment));
        (Self { entry, view: None, link }, game)
    }

    /// Reports each move to another entry, for as long as the listener lives.
    pub fn watch(moved: Callback<()>) -> EventListener {
        EventListener::new(&window(), "popstate", move |_| moved.emit(()))
    }

    /// What the move to another entry means.
    pub fn moved<G: Hosted>(&mut self) -> Input<G> {
        let left = std::mem::take(self);
        let Some(entry) = current() else {
            self.entry.depth = left.entry.depth + 1;
            self.link = Some(fragment());
            return Action::Open(fragment()).into();
        };
        // The entry below a spare one shows the same, so Back has yet to do anything.
        if left.entry.kind == Kind::Spare && entry.depth + 1 == left.entry.depth {
            history().back().ok();
        }
        (self.entry, self.link) = (entry, Some(fragment()));
        Input::Return(fragment())
    }

    pub fn follow<G: Hosted>(&mut self, app: &App<G>) {
        let has_arrived = self.view.is_none();
        let is_step = self.view.replace(app.view).is_some_and(|view| view != app.view);
        let link = app.link().filter(|new| self.link.replace(new.clone()).is_some_and(|old| old != *new));
        let game = app.seated().map(String::from);
        let is_above = self.entry.kind != Kind::View;
        let mut write = |kind, is_new: bool| {
            let entry = Entry { depth: self.entry.depth + u32::from(is_new), kind, game: game.clone() };
            // Only a change is written, so that news from a worker cannot overwrite a link that is about to open.
            if has_arrived || entry != self.entry || link.is_some() {
                let link = link.clone().unwrap_or_else(fragment);
                let set = if is_new { History::push_state_with_url } else { History::replace_state_with_url };
                let state = serde_json::to_string(&entry).expect("an entry is plain data");
                // Safari refuses very frequent changes. The next one makes up for it.
                set(&history(), &state.into(), "", Some(&with_fragment(&link))).ok();
                self.entry = entry;
            }
        };
        if is_step || !is_above {
            write(Kind::View, is_step && !is_above);
        }
        match (app.panel, is_above && !is_step) {
            (Some(_), is_above) => write(Kind::Panel, !is_above),
            (None, true) => write(Kind::Spare, false),
            (None, false) => {}
        }
    }
}
