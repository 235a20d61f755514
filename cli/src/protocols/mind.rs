//! A protocol's player, which is loaded anew whenever the variant or the memory changes.

use std::time::Duration;

use anyhow::{Context, Result};
use reversi_arena::{EntrantError, Limits, any::Player};
use reversi_core::{
    game::{History, Playable},
    model::ModelError,
    options::settings,
    players::PlayerSpec,
};
use reversi_onnx::LoadError;

use crate::shipped;

/// What a network without a cap takes for a move if the other program sets no limit either.
pub const UNCLOCKED: Duration = Duration::from_secs(1);

pub struct Mind<G: Playable> {
    spec: String,
    /// Whether only a clock ends its thought.
    is_tireless: bool,
    seed: u64,
    seated: Option<Seated<G>>,
}

struct Seated<G: Playable> {
    start: G,
    tree_bytes: usize,
    player: Box<dyn Player<G>>,
}

/// What is wrong with the model, if that is why a player could not be loaded.
fn model_fault(error: &anyhow::Error) -> Option<&ModelError> {
    match error.downcast_ref()? {
        EntrantError::Model(_, LoadError::File(fault)) => Some(fault),
        _ => None,
    }
}

/// A spec that only a clock limits if it is a network's and has no cap, and whether it was changed so.
pub fn uncapped(spec: &str) -> Result<(String, bool)> {
    let has = |keys: &[&str]| settings(spec).any(|setting| keys.contains(&setting.key));
    let is_network = matches!(spec.parse()?, PlayerSpec::Level { .. } | PlayerSpec::Model { .. });
    if !is_network || has(&["think", "sims", "ms", "game_ms"]) {
        return Ok((spec.into(), false));
    }
    Ok((format!("{spec},sims=1000000000{}", if has(&["variety"]) { "" } else { ",variety=0" }), true))
}

impl<G: Playable> Mind<G> {
    /// Fails if `spec` could play on no board at all.
    pub fn new(spec: &str, seed: u64, start: &G) -> Result<Self> {
        let (spec, is_tireless) = uncapped(spec)?;
        let mut mind = Self { spec, is_tireless, seed, seated: None };
        let is_elsewhere =
            |fault| matches!(fault, &ModelError::WrongSize { .. } | &ModelError::OtherVariant { .. });
        match mind.prepare(start, usize::MAX) {
            Err(error) if !model_fault(&error).is_some_and(is_elsewhere) => Err(error),
            _ => Ok(mind),
        }
    }

    /// Has a player ready for the variant of `start`.
    pub fn prepare(&mut self, start: &G, tree_bytes: usize) -> Result<()> {
        self.seated.take_if(|seated| seated.start != *start || seated.tree_bytes != tree_bytes);
        if self.seated.is_none() {
            let entrant = shipped::entrant_for(&self.spec, start)?.with_tree_bytes(tree_bytes);
            let mut player = entrant.seat().with_context(|| self.spec.clone())?;
            player.new_game(self.seed)?;
            self.seated = Some(Seated { start: start.clone(), tree_bytes, player });
        }
        Ok(())
    }

    /// A model that did not learn the rule of `start` is no failure yet, since the rule may come after `START`.
    pub fn new_game(&mut self, start: &G, tree_bytes: usize) -> Result<()> {
        match self.prepare(start, tree_bytes) {
            Err(error) if matches!(model_fault(&error), Some(ModelError::OtherVariant { .. })) => {}
            prepared => prepared?,
        }
        self.seed = self.seed.wrapping_add(1);
        Ok(self.seated.iter_mut().try_for_each(|seated| seated.player.new_game(self.seed))?)
    }

    /// The prepared player's move, which is legal.
    pub fn choose(
        &mut self,
        game: &History<G>,
        time: Option<Duration>,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<G::Move> {
        let limits = Limits::new(time.or(self.is_tireless.then_some(UNCLOCKED)), stop);
        let player = &mut self.seated.as_mut().context("no player is ready")?.player;
        let action = player.choose_within(game, limits)?;
        game.position().try_move(action)?;
        Ok(action)
    }

    /// The processor time of the prepared player's choices.
    pub fn cpu_time(&mut self) -> Result<Duration> {
        Ok(self.seated.as_mut().map(|seated| seated.player.cpu_time()).transpose()?.unwrap_or_default())
    }
}
