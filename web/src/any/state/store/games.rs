//! The stored games: each line once, each game with one result, and the latest that were deleted.

use serde::{Deserialize, Serialize};

use super::{
    GAME, SavedGame, Store,
    marks::{Kept, Marks, Uncounted},
    others::Glimpse,
};
use crate::any::{hosted::Hosted, state::game::Against};

/// The version of a game's entry. One without marks is still written as version 1.
pub(super) const VERSION: u32 = 2;

/// How many deleted games can be brought back.
const MOST_DELETED: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct GameEntry<G: Hosted> {
    version: u32,
    value: SavedGame<G>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks: Option<Marks>,
}

impl<G: Hosted> From<Kept<G>> for GameEntry<G> {
    fn from(Kept { game, marks }: Kept<G>) -> Self {
        Self { version: if marks.is_some() { VERSION } else { 1 }, value: game, marks }
    }
}

impl<G: Hosted> From<GameEntry<G>> for Kept<G> {
    fn from(GameEntry { value, marks, .. }: GameEntry<G>) -> Self {
        Self { game: value, marks }
    }
}

/// The person's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
}

/// What a line from elsewhere was to those here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    New,
    Longer,
    Known,
}

impl<G: Hosted> Store<G> {
    /// Every game with its id, the latest first.
    pub fn games(&self) -> Vec<(&str, &SavedGame<G>)> {
        let mut games: Vec<_> = self.games.iter().map(|(id, kept)| (id.as_str(), &kept.game)).collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.time));
        games
    }

    pub(in crate::any::state) fn is_finished(&self, id: &str) -> bool {
        self.kept(id).is_some_and(Kept::is_finished)
    }

    pub(crate) fn kept(&self, id: &str) -> Option<&Kept<G>> {
        self.games.get(id)
    }

    /// Stores a line under `id`, or under a new one, and returns which.
    fn put(&mut self, id: Option<String>, kept: Kept<G>) -> String {
        let mut ids = (kept.game.time..).map(|time| format!("{time:x}-{:x}", kept.game.seed));
        let id =
            id.or_else(|| ids.find(|id| !self.games.contains_key(id))).expect("there is always another id");
        if self.games.get(&id) != Some(&kept) {
            self.write_entry(&format!("{GAME}{id}"), &GameEntry::from(kept.clone()));
            self.games.insert(id.clone(), kept);
        }
        id
    }

    fn remove(&mut self, id: &str) -> Option<Kept<G>> {
        self.writes.push((format!("{GAME}{id}"), None));
        self.games.remove(id)
    }

    /// Stores the line that is being played, which was stored as `id`, and returns its id now.
    ///
    /// A finished line keeps its moves and its marks. Play that leaves it is another line, and play that leads back
    /// into it is that line again.
    pub(in crate::any::state) fn keep(&mut self, id: Option<String>, mut line: Kept<G>) -> String {
        let own = id.as_ref().and_then(|id| self.games.get_key_value(id));
        let has_ended = own.is_some_and(|(_, own)| own.is_finished());
        let finished = (own.into_iter().chain(&self.games))
            .find(|(_, other)| other.covers(&line) && other.is_finished() && other.has_players_of(&line))
            .map(|(id, other)| (id.clone(), other.clone()));
        let open = id.filter(|_| !has_ended);
        let id = match finished {
            Some((id, mut finished)) => {
                finished.game.ply = line.game.ply;
                self.put(Some(id), finished)
            }
            None => {
                line.marks.iter_mut().for_each(|marks| marks.undos |= has_ended);
                self.put(open.clone(), line)
            }
        };
        self.set_current(Some(id.clone()));
        if let Some(left) = open.filter(|open| *open != id) {
            self.remove(&left);
        }
        id
    }

    /// Takes in a line from elsewhere, unless one of the lines `among` covers it, and returns its id here.
    pub(super) fn merge(&mut self, id: String, mut line: Kept<G>, among: &[String]) -> (String, Merged) {
        // Without marks, the seed alone is too little to tell that two entries are one game.
        let related = || {
            let own = among.iter().filter_map(|own_id| self.games.get_key_value(own_id));
            own.filter(|(own_id, own)| {
                own.is_same_game(&line)
                    && (line.marks.is_some() || **own_id == id || own.has_players_of(&line))
            })
        };
        let is_stale =
            |own: &Kept<G>| line.covers(own) && !own.is_finished() && own.game.time < line.game.time;
        let found = related().find(|(_, own)| own.covers(&line)).map(|(id, own)| (id, own, Merged::Known));
        let found = found.or_else(|| {
            related().find(|(_, own)| line.covers(own)).map(|(id, own)| (id, own, Merged::Longer))
        });
        match found {
            Some((id, own, Merged::Known)) if !is_stale(own) => (id.clone(), Merged::Known),
            Some((id, own, merged)) => {
                line.marks = line.marks.or_else(|| own.marks.clone());
                (self.put(Some(id.clone()), line), merged)
            }
            None => (self.put(Some(id).filter(|id| !self.games.contains_key(id)), line), Merged::New),
        }
    }

    pub(in crate::any::state) fn delete(&mut self, id: &str) {
        if let Some(kept) = self.remove(id) {
            self.deleted.retain(|(other, _)| other != id);
            self.deleted.insert(0, (id.into(), kept.into()));
            self.deleted.truncate(MOST_DELETED);
            self.write_deleted();
        }
    }

    /// The games that can be brought back, the latest to be deleted first.
    pub(crate) fn deleted(&self) -> impl Iterator<Item = (&str, Glimpse)> {
        self.deleted.iter().map(|(id, entry)| (id.as_str(), Glimpse::from(&Kept::from(entry.clone()))))
    }

    /// Whether there was such a deleted game.
    pub(in crate::any::state) fn bring_back(&mut self, id: &str) -> bool {
        let Some(index) = self.deleted.iter().position(|(other, _)| other == id) else { return false };
        let ((id, entry), among) = (self.deleted.remove(index), self.ids());
        self.merge(id, entry.into(), &among);
        self.write_deleted();
        true
    }

    fn write_deleted(&mut self) {
        self.write("deleted", &self.deleted.clone());
    }

    pub(super) fn ids(&self) -> Vec<String> {
        self.games.keys().cloned().collect()
    }

    /// Why a game against a level or a rung is left out of the record, if it is. Of a game's lines, the first to end counts.
    pub(crate) fn uncounted(&self, id: &str) -> Option<Uncounted> {
        let line = self
            .games
            .get(id)
            .filter(|line| line.game.against == Against::Level || line.rung_elo().is_some())?;
        let ended_before = |(other_id, other): &(&String, &Kept<G>)| {
            other.game.seed == line.game.seed
                && other.is_finished()
                && other.is_same_game(line)
                && *other_id != id
                && (!line.is_finished() || (other.game.time, other_id.as_str()) < (line.game.time, id))
        };
        line.flaw().or_else(|| {
            let (_, first) = self.games.iter().find(ended_before)?;
            Some(if first.game.moves == line.game.moves { Uncounted::Copy } else { Uncounted::Ending })
        })
    }

    /// How the person's counted games against a level have ended.
    pub fn tally(&self, level: usize) -> Tally {
        let mut tally = Tally::default();
        for (id, kept @ Kept { game, .. }) in &self.games {
            if let Some(margin) = kept.verdict()
                && (game.against, game.level) == (Against::Level, level)
                && self.uncounted(id).is_none()
            {
                match margin.of(game.side) {
                    1.. => tally.wins += 1,
                    0 => tally.draws += 1,
                    _ => tally.losses += 1,
                }
            }
        }
        tally
    }
}
