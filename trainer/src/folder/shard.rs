//! A shard: self-play games, as packed positions with what the search made of each.

use std::path::Path;

use reversi_core::{
    board::Colour,
    game::Playable,
    search::{MoverValue, Value},
    stored::{OtherGame, UNNAMED_GAME},
};
use serde::{Deserialize, Serialize};

use super::disk::{self, Seal};
use crate::{TrainError, error::Result};

/// A shard of the unnamed game, and one whose body opens with the name of its game.
const SEAL: Seal = Seal { kind: "shard", magic: b"RZSHARD\n", version: 1 };
const NAMED_SEAL: Seal = Seal { magic: b"RZSHARD:", ..SEAL };

/// One position of a game, and the move made in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Step<G: Playable> {
    pub board: G::Packed,
    pub mover: Colour,
    /// The move's place among the legal ones.
    pub choice: u16,
    /// Whether chance chose another move than the best, so that what follows says nothing of this position.
    pub random: bool,
    /// The best move's value by the search. A forced move is not searched.
    pub value: Option<MoverValue>,
    /// Each legal move's visits, scaled to a most of 255. Empty where there is no policy to learn.
    pub visits: Vec<u8>,
    /// The KL divergence of the visits from the network's priors.
    pub surprise: f32,
}

impl<G: Playable> Step<G> {
    /// The position and its legal moves, if the step makes sense.
    pub fn unpack(&self) -> Option<(G, Vec<G::Move>)> {
        let position = G::unpack(&self.board, self.mover)?;
        let legal = position.legal_moves();
        let sound = usize::from(self.choice) < legal.len()
            && [0, legal.len()].contains(&self.visits.len())
            && self.value.is_none_or(|value| value.result.is_finite() && value.margin.is_finite());
        sound.then_some((position, legal))
    }

    /// The position and the move, if the step makes sense.
    pub fn ply(&self) -> Option<(G, G::Move)> {
        self.unpack().map(|(position, legal)| (position, legal[usize::from(self.choice)]))
    }
}

/// A game is decided once this many searches in a row agree, which is two of each side's.
const DECIDING_SEARCHES: usize = 4;

/// The side that the last searches of `steps` all expect to win, each by a result `beyond` this.
pub(crate) fn favourite<G: Playable>(steps: &[Step<G>], beyond: f64) -> Option<Colour> {
    let searches = || steps.iter().rev().filter_map(|step| Some(Value::new(step.mover, step.value?)));
    let is_ahead = |&side: &Colour| {
        let agreeing =
            searches().take(DECIDING_SEARCHES).filter(|value| f64::from(value.of(side).result) > beyond);
        agreeing.count() == DECIDING_SEARCHES
    };
    [Colour::Black, Colour::White].into_iter().find(is_ahead)
}

/// A game from the end of its random opening to its last move, or to a resignation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Record<G: Playable> {
    pub steps: Vec<Step<G>>,
}

impl<G: Playable> Record<G> {
    /// The final position, if the last step ends the game.
    pub fn end(&self) -> Option<G> {
        let (position, action) = self.steps.last()?.ply()?;
        Some(position.after(action)).filter(|end| end.outcome().is_some())
    }

    /// What the game came to: its outcome, or its last value if it was resigned. `None` if it just stops.
    pub fn value(&self) -> Option<Value> {
        let last = self.steps.last()?;
        let resigned =
            || favourite(&self.steps, 0.0).and(last.value).map(|value| Value::new(last.mover, value));
        self.end().and_then(|end| end.outcome()).map(Value::from).or_else(resigned)
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Shard<G: Playable> {
    pub games: Vec<Record<G>>,
    /// The names of the workers' shards that went into it, and how many games each brought.
    pub deliveries: Vec<(String, usize)>,
}

impl<G: Playable> Shard<G> {
    pub fn write(&self, path: &Path) -> Result<()> {
        if G::NAME == UNNAMED_GAME {
            SEAL.write(path, self)
        } else {
            NAMED_SEAL.write(path, &(G::NAME, self))
        }
    }

    /// Reads a shard, all of whose games are whole and of this game.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = disk::read(path)?;
        let name: Option<String> =
            bytes.starts_with(NAMED_SEAL.magic).then(|| NAMED_SEAL.open(path, &bytes)).transpose()?;
        if name.is_some() || bytes.starts_with(SEAL.magic) {
            OtherGame::check(name.as_deref(), G::NAME).map_err(|error| TrainError::damaged(path, error))?;
        }
        let shard: Self = match name {
            Some(_) => NAMED_SEAL.open::<(String, _)>(path, &bytes)?.1,
            None => SEAL.open(path, &bytes)?,
        };
        let is_sound = |game: &Record<G>| {
            game.value().is_some() && game.steps.iter().all(|step| step.unpack().is_some())
        };
        if shard.deliveries.iter().any(|(name, _)| name.contains(['/', '\\'])) {
            return Err(TrainError::damaged(path, "it names a file outside the inbox"));
        }
        match shard.games.iter().position(|game| !is_sound(game)) {
            Some(index) => {
                Err(TrainError::damaged(path, format!("game {} is no game on this run's board", index + 1)))
            }
            None => Ok(shard),
        }
    }

    pub fn positions(&self) -> usize {
        self.games.iter().map(|game| game.steps.len()).sum()
    }
}
