//! Some runs of one game, and the models of each that are to be rated together.

use std::path::{Path, PathBuf};

use reversi_catalog::GameSpec;
use reversi_core::{notation::one_line, stored::OtherGame};

use super::journal_of;
use crate::{
    Metrics, TrainError,
    config::Config,
    error::Result,
    folder::{Folder, Manifest},
    snapshots,
};

/// A model, and what its own run had spent on it.
pub(super) struct Model {
    pub name: String,
    path: PathBuf,
    pub games: u64,
    pub cpu_seconds: f64,
}

pub(super) struct Run {
    pub name: String,
    pub config: Config,
    /// The model that it continues, if any.
    pub parent: Option<String>,
    pub journal: Vec<Metrics>,
    pub models: Vec<Model>,
}

/// Runs that are compared. Rate their [models](Comparison::models), and then ask for [the page](Comparison::html).
pub struct Comparison {
    game: GameSpec,
    pub(super) runs: Vec<Run>,
}

/// At most `most` of some items, evenly spread, with the last among them.
fn spread<T>(items: Vec<T>, most: usize) -> Vec<T> {
    let (last, steps) = (items.len().saturating_sub(1), most.saturating_sub(1).max(1));
    let is_picked = |index| (0..most).any(|step| last - step * last / steps == index);
    items.into_iter().enumerate().filter_map(|(index, item)| is_picked(index).then_some(item)).collect()
}

impl Run {
    fn open(path: &Path, name: String, most: usize) -> Result<Self> {
        let folder = Folder::new(path);
        let (manifest, journal) = (Manifest::read(&folder)?, journal_of(&folder)?);
        let inherited = manifest.parent.as_ref().map_or(0, |parent| parent.origin.games);
        let model = |(games, path): (u64, PathBuf)| {
            let games = games.saturating_sub(inherited);
            let cpu_seconds =
                journal.iter().filter(|each| each.games <= games).map(|each| each.cpu_seconds).sum();
            Model { name: format!("{name} at {games} games"), path, games, cpu_seconds }
        };
        let models = spread(snapshots(path)?, most).into_iter().map(model).collect();
        let parent =
            manifest.parent.as_ref().map(|parent| format!("{} at {inherited} games", parent.origin.run));
        Ok(Self { config: manifest.config(&folder)?, name, parent, journal, models })
    }
}

impl Comparison {
    /// Reads the runs, and picks at `most` so many models of each. They play the first run's first variant.
    pub fn open(paths: &[PathBuf], most: usize) -> Result<Self> {
        let (mut runs, mut game) = (Vec::<Run>::new(), GameSpec::default());
        for (index, path) in paths.iter().enumerate() {
            if paths[..index].contains(path) {
                return Err(TrainError::refused(path, "it is given twice"));
            }
            let namesakes = paths.iter().filter(|other| other.file_name() == path.file_name()).count();
            let name = path.file_name().filter(|_| namesakes == 1).unwrap_or(path.as_os_str());
            let run = Run::open(path, one_line(&name.to_string_lossy()), most)?;
            let own = run.config.model.game().map_err(|error| TrainError::refused(path, error))?;
            if index == 0 {
                game = own.clone();
            }
            OtherGame::check(Some(own.name()), game.name())
                .map_err(|error| TrainError::refused(path, error))?;
            runs.push(run);
        }
        Ok(Self { game, runs })
    }

    /// The game that the models are to play.
    pub fn game(&self) -> &GameSpec {
        &self.game
    }

    /// Each model's name and file. It is to be rated under that name, a comma and its options.
    pub fn models(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.runs.iter().flat_map(|run| &run.models).map(|model| (model.name.as_str(), model.path.as_path()))
    }
}

#[cfg(test)]
mod tests {
    use super::spread;

    #[test]
    fn the_picks_include_the_last_and_if_there_is_room_the_first() {
        let picks = |count, most| spread((0..count).collect(), most);
        assert_eq!([picks(9, 3), picks(2, 6), picks(9, 1)], [vec![0, 4, 8], vec![0, 1], vec![8]]);
    }
}
