//! Minimax as an entrant.

use std::{any::Any, sync::Arc};

use reversi_core::game::Playable;
use reversi_engine::{
    players::{Minimax, MinimaxWeights},
    rules::Position,
};

use super::{Entrant, weights_file::read_weights};
use crate::{EntrantError, entrant::Kind};

fn kind<const N: usize>(weights: MinimaxWeights, depth: u32, width: usize) -> Kind<Position<N>> {
    let minimax = Minimax::<N>::new(weights, depth).with_width(width);
    Kind::Simple(Arc::new(move |game, rng, _| minimax.choose(game.position(), rng)))
}

impl Entrant {
    pub(super) fn minimax(weights: MinimaxWeights, depth: u32) -> Self {
        Self::new("minimax", &Position::start(), kind(weights, depth, usize::MAX))
    }
}

/// Minimax with the weights in a file, or else its own, if the game is Othello.
pub(crate) fn load_minimax<G: Playable>(
    depth: u32,
    width: usize,
    file: Option<String>,
    read: impl FnOnce(&str) -> Result<Vec<u8>, EntrantError>,
) -> Result<Kind<G>, EntrantError> {
    let weights = match file {
        Some(path) => read_weights(&read(&path)?).map_err(|fault| EntrantError::Weights(path, fault))?,
        None => MinimaxWeights::default(),
    };
    let boards: [&dyn Any; 3] = [
        &kind::<4>(weights, depth, width),
        &kind::<6>(weights, depth, width),
        &kind::<8>(weights, depth, width),
    ];
    let own = boards.into_iter().find_map(<dyn Any>::downcast_ref::<Kind<G>>);
    own.cloned().ok_or(EntrantError::OtherGame("minimax, which is othello's,", G::NAME))
}
