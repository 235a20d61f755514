//! The game that a model names.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use reversi_catalog::{GameSpec, with_game};
use reversi_core::{game::Features, model::ModelFile, players::PlayerSpec, stored::UNNAMED_GAME};

/// The first game that one of these models names. A file that cannot be read is left for whoever loads it to report.
pub fn of_models(models: impl IntoIterator<Item = PathBuf>) -> Result<Option<GameSpec>> {
    let named_in = |path: PathBuf| {
        let model = ModelFile::from_vec(fs::read(&path).ok()?).ok()?;
        let Some(name) = model.game() else {
            // A model of Othello tells only its board.
            let small = Some(model.size()).filter(|&size| size != 8)?;
            return GameSpec::new(UNNAMED_GAME, &format!("size={small}")).ok().map(Ok);
        };
        Some(variant_of(name, &model).with_context(|| path.display().to_string()))
    };
    models.into_iter().find_map(named_in).transpose()
}

/// The same for the models among some player specs.
pub fn of_players<'a>(players: impl IntoIterator<Item = &'a str>) -> Result<Option<GameSpec>> {
    of_models(players.into_iter().filter_map(|spec| match spec.parse() {
        Ok(PlayerSpec::Model { path, .. }) => Some(path.into()),
        _ => None,
    }))
}

fn covers<G: Features>(learned: &str, start: &G) -> bool {
    G::start_with(learned).is_ok_and(|learned| learned.size() == start.size() && start.is_like(&learned))
}

/// The usual variant of the game of this name if `model` learned that, and else the first that it did learn.
fn variant_of(name: &str, model: &ModelFile) -> Result<GameSpec> {
    let (usual, learned) = (GameSpec::new(name, "")?, model.variants());
    let knows_usual = with_game!(&usual, |start| learned.iter().any(|options| covers(options, &start)));
    Ok(match learned.first() {
        Some(options) if !knows_usual => GameSpec::new(name, options)?,
        _ => usual,
    })
}
