//! The other games' entries, of which a page can read only what is the same in every game.

use reversi_core::stored::UNNAMED_GAME;
use reversi_core::{board::Colour, stored::read_versioned};
use serde::Deserialize;

use super::{Entry, GAME, Kept, Marks, Settings, Store, VERSION, games, read};
use crate::{
    any::{hosted::Hosted, state::game::Against},
    roster::Listing,
};

/// A stored game, as far as it can be told without its rules.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Glimpse {
    value: Outline,
    #[serde(default)]
    marks: Option<Marks>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Outline {
    moves: String,
    ply: usize,
    side: Colour,
    against: Against,
    opponent: String,
    time: u64,
}

impl<G: Hosted> From<&Kept<G>> for Glimpse {
    fn from(kept: &Kept<G>) -> Self {
        let (game, lead) = (&kept.game, kept.verdict().map(|margin| margin.of(Colour::Black)));
        let (ply, side, against, time) = (game.ply, game.side, game.against, game.time);
        Self {
            value: Outline {
                moves: String::new(),
                ply,
                side,
                against,
                opponent: game.opponent.clone(),
                time,
            },
            marks: Some(Marks { lead, ..kept.marks.clone().unwrap_or_default() }),
        }
    }
}

impl Glimpse {
    fn of(text: &str) -> Option<Self> {
        read_versioned(text.as_bytes(), games::VERSION).ok()
    }

    pub fn time(&self) -> u64 {
        self.value.time
    }

    /// Who played, and how it ended.
    pub fn title(&self, has_score: bool) -> String {
        let Outline { ply, side, against, opponent, .. } = &self.value;
        let is_friendly = *against == Against::Friend;
        let players = if is_friendly {
            say::two_people().into()
        } else {
            say::against(&say::named(&side), &say::name(opponent))
        };
        // Version 1 kept no result.
        let Some(marks) = &self.marks else { return say::stored_at(&players, &ply) };
        let Some(lead) = marks.lead else { return say::stored_unfinished(&players, &ply) };
        let winner = if lead > 0 { Colour::Black } else { Colour::White };
        let verdict = match lead {
            0 => return say::stored_drawn(&players),
            _ if is_friendly => say::side_won(&say::named(&winner)),
            _ => if winner == *side { say::won() } else { say::lost() }.into(),
        };
        match marks.terms.cause() {
            Some(cause) => say::stored_cause(&players, &verdict, &cause),
            None if has_score => say::stored_margin(&players, &verdict, &lead.unsigned_abs()),
            None => say::stored_verdict(&players, &verdict),
        }
    }

    /// Whether it has all the moves of `other`, and any end that those do not show.
    fn covers(&self, other: &Self) -> bool {
        let cause = |game: &Self| game.marks.as_ref().and_then(|marks| marks.terms.cause());
        let later = self.value.moves.strip_prefix(&other.value.moves);
        // Or `h1` would seem to be the start of `h10`.
        later.is_some_and(|later| !later.starts_with(|symbol: char| symbol.is_ascii_digit()))
            && (cause(other).is_none() || cause(self) == cause(other))
    }
}

impl<G: Hosted> Store<G> {
    /// The other games' stored games, each with its game and its id.
    pub(crate) fn other_games(&self) -> impl Iterator<Item = (&'static Listing, &str, Glimpse)> {
        self.others.iter().filter_map(|(key, text)| {
            let (game, key) = Listing::of_key(key)?;
            Some((game, key.strip_prefix(GAME)?, Glimpse::of(text)?))
        })
    }

    fn put_other(&mut self, key: String, text: String) {
        self.writes.push((key.clone(), Some(text.clone())));
        self.others.insert(key, text);
    }

    /// Takes in another game's entry from a backup, and loses nothing that is here. Returns whether it is a new game.
    pub(super) fn merge_other(&mut self, mut key: String, text: String) -> bool {
        let brought = Glimpse::of(&text).filter(|_| key.contains("/game."));
        while let Some(own) = self.others.get(&key) {
            match (Glimpse::of(own), &brought) {
                (Some(own), Some(brought)) if own.covers(brought) => return false,
                (Some(own), Some(brought)) if brought.covers(&own) => break,
                // The game went on differently on two devices, so both lines are kept.
                (_, Some(_)) if *own != text => key.push('+'),
                _ => return false,
            }
        }
        let is_new = brought.is_some() && !self.others.contains_key(&key);
        self.put_other(key, text);
        is_new
    }

    /// The key of the settings that hold the theme and the sound for the whole site, if those are another game's.
    fn looks() -> Option<String> {
        (G::NAME != UNNAMED_GAME).then(|| format!("{UNNAMED_GAME}/settings"))
    }

    pub(super) fn take_looks(&mut self) {
        if let Some(Ok(Settings { theme, sound, .. })) =
            Self::looks().and_then(|key| self.others.get(&key)).map(|text| read(text))
        {
            (self.settings.theme, self.settings.sound) = (theme, sound);
        }
    }

    pub(super) fn share_looks(&mut self) {
        let Some(key) = Self::looks() else { return };
        let Ok(before) = self.others.get(&key).map_or(Ok(Settings::default()), |text| read(text)) else {
            return;
        };
        let value = Settings { theme: self.settings.theme, sound: self.settings.sound, ..before.clone() };
        if value != before {
            self.put_other(
                key,
                serde_json::to_string(&Entry { version: VERSION, value }).expect("it is plain data"),
            );
        }
    }
}
