//! Files that come in: the site's own, and the person's games.

use reversi_engine::{review::Puzzles, text::decode};

use super::{App, Asset, Opened};
use crate::{
    messages::{Place, Upload},
    spelling::Sheet,
    state::{
        Game, Message, Offer, Tone, link,
        listing::{self, Decompose},
    },
};

/// How far into a text a link is looked for.
const LINK_BYTES: usize = 1 << 16;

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
        let uploads = self.uploads.take().unwrap_or_default();
        if let ([game], []) = (&games[..], &faults[..]) {
            let link = uploads.first().and_then(|upload| self.link_in(upload));
            match link.filter(|link| *link.line.whole() == game.moves.0) {
                Some(link) => self.review(Sheet { given: link.given, ..game.clone() }, link.line.ply()),
                None => self.review(game.clone(), usize::MAX),
            }
            self.opened = Opened::default();
        } else {
            self.opened = Opened { games, faults, search: String::new() };
        }
    }

    /// The game of the first link to this page in a text. The readers keep only its moves.
    fn link_in(&self, upload: &Upload) -> Option<Game> {
        let text = decode(upload.bytes.get(..LINK_BYTES).unwrap_or(&upload.bytes));
        let word = text.split_whitespace().find(|word| word.contains("moves="))?;
        let fragment = word.rsplit('#').next()?.trim_end_matches(|each: char| !each.is_alphanumeric());
        link::read(&fragment.replace("&amp;", "&"), self.table.game.ladder.clone(), 0)
            .ok()
            .map(|link| link.game)
    }

    /// The games that the search finds, each with its index and its place in its file.
    pub(crate) fn listed(&self, decompose: Decompose) -> Vec<(usize, Place)> {
        listing::found(&self.opened, &self.places, decompose)
    }

    pub(super) fn pick(&mut self, index: usize) {
        if let Some(game) = self.opened.games.get(index) {
            self.review(game.clone(), usize::MAX);
        }
    }
}
