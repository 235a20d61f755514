//! Getting to a view: by a link, by its tab, by the Back button, or by what was stored.

use super::{App, View};
use crate::any::{
    hosted::Hosted,
    state::{
        Tone, Write,
        link::{self, Link},
    },
};
use crate::roster::Listing;

impl<G: Hosted> App<G> {
    /// `seated` is the id of the game that this tab had on its board, which may have gone on since its link was written.
    pub(super) fn start(&mut self, entries: Vec<Write>, fragment: &str, seated: Option<&str>) {
        self.load(entries);
        let damage = self.notice.take();
        self.restore_review();
        self.restore_lesson();
        self.take_up_latest();
        let is_seated = seated.is_some_and(|id| self.seat_stored(id));
        if !is_seated || self.view_of(fragment) != View::Play {
            self.open(fragment);
        }
        self.notice = self.notice.take().filter(|_| self.has_bad_link || damage.is_none()).or(damage);
    }

    pub(super) fn open(&mut self, fragment: &str) {
        if let Some(game) = Listing::seen_in(fragment, G::NAME) {
            self.has_bad_link = true;
            return self.point_to(game, "link", fragment);
        }
        match link::read(fragment, self.table.game.ladder.clone(), self.table.game.seed) {
            Err(error) => {
                self.has_bad_link = true;
                self.notice = Some(Tone::Problem.say(say::bad_link(&error)));
            }
            Ok(Link { saved: Some(id), .. }) => {
                self.resume(&id);
                if self.store.kept(&id).is_none() {
                    self.notice = Some(Tone::Problem.say(say::other_device()));
                }
            }
            Ok(Link { view: View::Play, game, names_game: true, .. }) => self.visit(game),
            Ok(Link { view: View::Review, game, names_game: true, .. }) => self.review_link(game),
            Ok(Link { view, .. }) => (self.view, self.panel) = (view, None),
        }
    }

    fn view_of(&self, fragment: &str) -> View {
        link::read::<G>(fragment, self.table.game.ladder.clone(), 0).map_or(View::Play, |link| link.view)
    }

    /// An earlier address holds its game as that stood then, so only its view is taken.
    pub(super) fn return_to(&mut self, fragment: &str) {
        (self.view, self.panel) = (self.view_of(fragment), None);
    }

    pub(super) fn show(&mut self, view: View) {
        match view {
            View::Review => self.show_review(),
            View::Learn if self.view == View::Learn => {
                self.drill = None;
                self.set_lesson(None);
            }
            _ => self.view = view,
        }
    }

    /// The fragment for the address bar. A bad link stays there, to be mended, until the person goes on.
    pub fn link(&self) -> Option<String> {
        (!self.has_bad_link).then(|| match self.view {
            View::Play => link::write(&self.table.game),
            View::Review => self.study.link(),
            View::Learn => "#view=learn".into(),
        })
    }

    /// The id of the stored game that is on the board, for [`super::Input::Reload`].
    pub(crate) fn seated(&self) -> Option<&str> {
        self.table.id.as_deref().filter(|_| !self.has_bad_link)
    }
}
