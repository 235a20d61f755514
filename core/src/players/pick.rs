//! From a finished search to the move that is played.

use rand::{Rng as _, seq::IndexedRandom};

use super::NetworkSettings;
use crate::{Rng, game::Tactics, search::Search, seeded};

/// The search's choice, unless the player may solve and can prove it a blunder. `seed` fixes the variety.
pub(super) fn pick<G: Tactics>(search: &Search<G>, settings: &NetworkSettings, seed: u64) -> Option<G::Move> {
    if settings.haze > 0.0 {
        let drawn = hazily(search, settings.haze, seed)?;
        if search.moves().iter().all(|each| each.action != drawn || each.visits == 0) {
            return Some(drawn);
        }
    }
    let pass = G::PASS.filter(|&pass| search.gives_up_nothing(pass));
    let choice = pass.or_else(|| favourite(search, settings.variety, seed))?;
    let is_safe = |action| !search.game().is_blunder(action);
    if !settings.solves() || is_safe(choice) {
        return Some(choice);
    }
    let safe = search.moves().into_iter().filter(|each| is_safe(each.action));
    Some(safe.max_by_key(|each| each.visits).map_or(choice, |each| each.action))
}

fn favourite<G: Tactics>(search: &Search<G>, variety: f32, seed: u64) -> Option<G::Move> {
    if variety == 0.0 {
        return search.best().map(|best| best.action);
    }
    let (leeway, mut rng) = leeway(search.game(), variety, seed);
    search.near_best(leeway).choose(&mut rng).copied()
}

/// The variety of a search that values only its best move: a bonus for each move.
pub(super) fn bonuses<G: Tactics>(position: &G, variety: f32, seed: u64) -> Vec<f32> {
    let (leeway, mut rng) = leeway(position, variety, seed);
    position.moves().map(|_| leeway * rng.random::<f32>()).collect()
}

/// What a move may give up, and the draws for it.
fn leeway<G: Tactics>(position: &G, variety: f32, seed: u64) -> (f32, Rng) {
    let plies = position.plies_left();
    let left = plies as f32 / G::default().plies_left() as f32;
    // Each ply has draws of its own, so a move follows from the seed whatever was asked in between.
    (variety * (left * left) * (left * left), seeded(seed.rotate_left(8) ^ plies as u64))
}

/// A move by the priors alone, so that a natural mistake comes far more often than an absurd one.
fn hazily<G: Tactics>(search: &Search<G>, haze: f32, seed: u64) -> Option<G::Move> {
    let (position, haze) = (search.game(), haze / 100.0);
    let mut rng = seeded(seed.rotate_left(16) ^ position.ply() as u64);
    if rng.random::<f32>() < haze - 1.0 {
        return position.legal_moves().choose(&mut rng).copied();
    }
    let (moves, power) = (search.moves(), (1.0 / haze - 1.0).max(0.0));
    let greatest = moves.iter().map(|each| each.prior).fold(f32::MIN_POSITIVE, f32::max);
    let drawn = moves.choose_weighted(&mut rng, |each| (each.prior / greatest).powf(power));
    drawn.ok().or(moves.first()).map(|each| each.action)
}
