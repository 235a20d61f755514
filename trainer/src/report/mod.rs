//! A run's metrics as SVG plots: strength, losses and throughput, and in a game with a komi, what its games are like;
//! and a page that compares runs.

#[cfg(feature = "learn")]
mod comparison;
mod games;
#[cfg(feature = "learn")]
mod page;
mod plot;

use std::path::{Path, PathBuf};

#[cfg(feature = "learn")]
pub use comparison::Comparison;
use games::plots;
use plot::Plot;

use crate::{
    Metrics, TrainError,
    error::Result,
    folder::{self, Folder, Journal, Manifest},
    for_game,
};

const GAMES: &str = "self-play games";

/// A run's metrics, of which there must be some.
fn journal_of(folder: &Folder) -> Result<Vec<Metrics>> {
    let journal = Journal(folder).read()?.into_iter().collect::<Result<Vec<_>>>()?;
    if journal.is_empty() {
        return Err(TrainError::refused(folder.path(), "the run has not finished a generation yet"));
    }
    Ok(journal)
}

/// Draws the plots of the run in `path` into its `report/` folder, and returns their paths.
pub fn report(path: &Path) -> Result<Vec<PathBuf>> {
    let folder = Folder::new(path);
    let config = Manifest::read(&folder)?.config(&folder)?;
    let journal = journal_of(&folder)?;
    let further = for_game!(config.model, plots(&folder, &journal))?;
    let axis = if further.is_empty() { GAMES } else { games::GENERATION };
    let mut strength =
        Plot::new("strength.svg", "Strength in games, with 95% intervals", [axis, "score (%)"]);
    let mut losses = Plot::new("losses.svg", "Losses, which do not measure strength", [axis, "mean loss"]);
    let mut throughput = Plot::new("throughput.svg", "Throughput, learning included", [axis, "games"]);
    for metrics in &journal {
        let place = if axis == GAMES { metrics.games as f64 } else { metrics.generation.into() };
        for each in &metrics.strength {
            let (score, interval) = (100.0 * each.score.score, each.score.interval.map(|end| 100.0 * end));
            strength.add(&format!("against {}", each.opponent), place, score, Some(interval));
        }
        metrics.losses.named().for_each(|(name, loss)| losses.add(name, place, loss, None));
        throughput.add("a second", place, metrics.games_per_second(), None);
        throughput.add("a CPU-second", place, metrics.games_per_cpu_second(), None);
    }

    let reports = path.join("report");
    folder::create_folder(&reports)?;
    let write = |plot: Plot| {
        let (mut svg, path) = (String::new(), reports.join(plot.file));
        plot.draw(&mut svg).map_err(|error| TrainError::refused(&path, error))?;
        folder::write(&path, svg.as_bytes()).map(|()| path)
    };
    [strength, losses, throughput]
        .into_iter()
        .chain(further)
        .filter(|plot| !plot.is_empty())
        .map(write)
        .collect()
}
