//! A share of games against another player, in place of self-play.

use rand::Rng as _;
use reversi_arena::{
    EntrantError, MatchError, PlayerError,
    any::{Entrant, Player},
};
use reversi_core::{
    Rng,
    board::Colour,
    game::{History, Playable},
    model::Origin,
    notation::one_line,
};

use crate::{TrainError, config::SelfPlayKeys, error::Result};

pub(crate) struct Curriculum<G: Playable> {
    opponent: Entrant<G>,
    share: f64,
}

impl<G: Playable> Curriculum<G> {
    /// The one that holds for a network with so many `games` behind it, or without a number, for any network.
    pub fn load(keys: &SelfPlayKeys, start: &G, games: Option<u64>) -> Result<Option<Self>> {
        let share = games.map_or(keys.opponent_share.highest(), |games| keys.opponent_share.at(games));
        if share == 0.0 {
            return Ok(None);
        }
        // A worker may have been built with other levels than its trainer.
        let opponent = Entrant::load_for(&keys.opponent, start, |_| None).map_err(|error| match error {
            EntrantError::NoLadder(_) => "a level must be named by its model's file".into(),
            error => error.to_string(),
        });
        Ok(Some(Self { opponent: opponent.map_err(TrainError::Opponent)?, share }))
    }

    /// Notes in a lineage, once, that it has learned from games against the opponent.
    pub fn record(keys: &SelfPlayKeys, games: u64, origin: &mut Origin) {
        let note = format!("curriculum against {}", one_line(&keys.opponent));
        if keys.opponent_share.at(games) > 0.0 && !origin.lineage.contains(&note) {
            origin.lineage.push(note);
        }
    }

    fn blame(&self, error: PlayerError) -> TrainError {
        MatchError::Player(self.opponent.name().into(), error).into()
    }
}

/// The opponent at one board.
pub(super) struct Seat<'a, G: Playable> {
    curriculum: &'a Curriculum<G>,
    player: Option<Box<dyn Player<G>>>,
    /// Its colour in the game at hand, if it plays that, and its seed until it has been told of it.
    colour: Option<Colour>,
    seed: Option<u64>,
    pub game: History<G>,
}

impl<'a, G: Playable> Seat<'a, G> {
    pub fn new(curriculum: &'a Curriculum<G>) -> Self {
        Self { curriculum, player: None, colour: None, seed: None, game: History::new(G::default()) }
    }

    /// Draws whether it plays the next game, and with which colour.
    pub fn begin(&mut self, rng: &mut Rng) {
        let colour = if rng.random() { Colour::Black } else { Colour::White };
        (self.colour, self.seed) =
            (rng.random_bool(self.curriculum.share).then_some(colour), Some(rng.random()));
    }

    pub fn plays(&self) -> bool {
        self.colour.is_some()
    }

    /// Its move, if it is its turn.
    pub fn choose(&mut self) -> Result<Option<G::Move>> {
        if self.colour != Some(self.game.position().mover()) {
            return Ok(None);
        }
        let (curriculum, game) = (self.curriculum, &self.game);
        let mut choose = || {
            let seated = self.player.take().map_or_else(|| curriculum.opponent.seat(), Ok)?;
            let player = self.player.insert(seated);
            self.seed.take().into_iter().try_for_each(|seed| player.new_game(seed))?;
            player.choose(game)
        };
        let action = choose().map_err(|error| curriculum.blame(error))?;
        let is_legal = game.position().try_move(action);
        is_legal.map(|_| Some(action)).map_err(|cause| TrainError::Opponent(cause.to_string()))
    }
}
