//! Files that come in: the site's own, and the person's games.

use reversi_core::text::decode;

use super::{App, Asset, Opened, Panel};
use crate::any::{
    hosted::Hosted,
    messages::{Place, Upload},
    spelling::Sheet,
    state::{
        Message, Offer, Tone, link,
        listing::{self, Decompose},
    },
};
use crate::roster::Listing;

/// How far into a text a link is looked for.
const LINK_BYTES: usize = 1 << 16;

fn head(upload: &Upload) -> String {
    decode(upload.bytes.get(..LINK_BYTES).unwrap_or(&upload.bytes))
}

/// The address and the fragment of the first link to a game in a text.
fn link_in<G: Hosted>(upload: &Upload) -> Option<(String, String)> {
    let text = head(upload);
    let word = text.split_whitespace().find(|word| word.contains("moves="))?;
    let (address, fragment) = word.rsplit_once('#')?;
    Some((address.into(), G::without_punctuation(fragment).replace("&amp;", "&")))
}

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
        Some(Tone::Problem.say(say::asset_failed(&what, &cause)).offering(Offer::Retry))
    }
}

impl<G: Hosted> App<G> {
    pub(super) fn fetched(&mut self, asset: Asset, bytes: Result<Vec<u8>, String>) {
        match asset {
            Asset::Openings => {
                self.openings = bytes.map_or_else(Download::Failed, |bytes| Download::Ready(decode(&bytes)))
            }
            Asset::Puzzles => {
                if !G::HAS_SOLVER {
                    self.answers = bytes.as_deref().map(G::read_answers).unwrap_or_default();
                }
                let read = |bytes: Vec<u8>| {
                    G::read_puzzles(&bytes).map_err(|error| format!("{}: {error}", asset.file()))
                };
                self.puzzles = bytes.and_then(read).map_or_else(Download::Failed, Download::Ready);
            }
        }
    }

    /// Whether files are being read.
    pub fn is_reading(&self) -> bool {
        self.uploads.is_some()
    }

    /// Has the coach read some files, unless they hold a link to another game's page.
    pub(super) fn read(&mut self, uploads: Vec<Upload>) {
        self.panel = Some(Panel::Open);
        let link = uploads.first().and_then(link_in::<G>).filter(|(address, _)| address.contains("://"));
        match link.map(|(address, fragment)| (Listing::at(&address), fragment)) {
            Some((game, fragment)) if game.name != G::NAME => {
                self.opened = Opened::default();
                self.point_to(game, "link", &format!("#{fragment}"));
            }
            _ => self.uploads = Some(uploads),
        }
    }

    /// Says which game something is for, and offers that game's page with `fragment`.
    pub(super) fn point_to(&mut self, game: &'static Listing, what: &str, fragment: &str) {
        self.notice = Some(Tone::Problem.say(say::for_other_game(&what, &say::named(&game.title))));
        self.elsewhere = Some((game.title, game.address(G::NAME) + fragment));
    }

    pub(super) fn list(&mut self, games: Vec<Sheet<G>>, faults: Vec<String>) {
        let uploads = self.uploads.take().unwrap_or_default();
        let other =
            uploads.iter().find_map(|upload| Listing::seen_in(&(head(upload) + &upload.name), G::NAME));
        if let Some(game) = other.filter(|_| games.is_empty()) {
            self.opened = Opened::default();
            self.point_to(game, "file", "#view=review");
        } else if let ([game], []) = (&games[..], &faults[..]) {
            // The readers keep a link's game, but not the place in it.
            let read = |(_, fragment): (String, String)| {
                link::read::<G>(&fragment, self.table.game.ladder.clone(), 0).ok()
            };
            let link = uploads.first().and_then(link_in::<G>).and_then(read).map(|link| link.game);
            match link.filter(|link| *link.line.whole() == game.moves.0) {
                Some(link) => self.review(Sheet { given: link.given, ..game.clone() }, link.line.ply()),
                None => self.review(game.clone(), usize::MAX),
            }
            self.opened = Opened::default();
            self.take_place(0);
        } else {
            self.opened = Opened { games, faults, search: String::new() };
        }
    }

    /// Gives the review what the file says of the game of this index, beside its moves.
    fn take_place(&mut self, index: usize) {
        self.study.notes = self
            .places
            .get(index)
            .and_then(|place| serde_json::from_str(&place.notes).ok())
            .unwrap_or_default();
        self.keep_study();
        if self.places.get(index).is_some_and(|place| place.assumes_mover) {
            self.notice = Some(Tone::Aside.say(say::mover_assumed()));
        }
    }

    /// The games that the search finds, each with its index and its place in its file.
    pub(crate) fn listed(&self, decompose: Decompose) -> Vec<(usize, Place)> {
        listing::found(&self.opened, &self.places, decompose)
    }

    pub(super) fn pick(&mut self, index: usize) {
        if let Some(game) = self.opened.games.get(index) {
            self.review(game.clone(), usize::MAX);
            self.take_place(index);
        }
    }
}
