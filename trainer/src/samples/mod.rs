//! Self-play's positions and targets as arrays, for other programs to learn from.

mod columns;
mod npz;

use std::{fmt, io, path::Path};

pub use columns::Column;
use columns::{Pour, pour, rows_of};
use reversi_core::game::Playable;
use reversi_onnx::Outside;

use crate::{
    Control, Profile, TrainError,
    config::Config,
    error::Result,
    folder::{Folder, Manifest, Shard},
    for_game,
    prediction::Prediction,
    selfplay::{Curriculum, play_batched},
};

type Source = dyn Fn(&Column, &mut dyn io::Write) -> io::Result<()> + Send + Sync;

/// Arrays with one row for each position. Those of a run are read anew for each column, a generation at a time.
/// It displays as what it holds.
pub struct Samples {
    columns: Vec<Column>,
    source: Box<Source>,
    summary: String,
}

impl Samples {
    /// The positions on boards of one `size`, by default the model's, in the shards that a run has kept.
    pub fn of_run(path: &Path, size: Option<usize>) -> Result<Self> {
        fn open<G: Playable>(_: &G, folder: Folder, config: &Config, size: usize) -> Result<Samples> {
            let (generations, mut rows, mut all) = (folder.shards()?, 0, 0);
            for &generation in &generations {
                let shard = Shard::<G>::read(&folder.shard(generation))?;
                (rows, all) = (rows + rows_of(&shard, size), all + shard.positions());
            }
            let (Some(first), Some(last), 1..) = (generations.first(), generations.last(), rows) else {
                return Err(TrainError::refused(folder.path(), format!("it has no games on {size}x{size}")));
            };
            let others = (rows < all).then(|| format!("; {} on other boards are left out", all - rows));
            let summary =
                format!("{rows} positions of generations {first} to {last}{}", others.unwrap_or_default());
            let returns = (&config.learn).into();
            let source = move |column: &Column, output: &mut dyn io::Write| {
                let mut place = Pour { size, returns, generation: 0, game: 0 };
                for &generation in &generations {
                    place.generation = generation;
                    let shard = Shard::<G>::read(&folder.shard(generation)).map_err(io::Error::other)?;
                    pour(&shard, column, &mut place, output)?;
                }
                Ok(())
            };
            Ok(Samples { columns: Column::all::<G>(rows, size), source: Box::new(source), summary })
        }
        let folder = Folder::new(path);
        let config = Manifest::read(&folder)?.config(&folder)?;
        for_game!(config.model, open(folder, &config, size.unwrap_or(config.model.size)))
    }

    /// The positions of so many `games` that `network` plays against itself, by the keys of a profile for its variant.
    pub fn of_self_play<G: Playable>(network: &Outside<G>, profile: &Profile, games: usize) -> Result<Self> {
        let config = &profile.config;
        let (starts, size) = (config.model.starts::<G>(), config.model.size);
        let start = starts
            .first()
            .filter(|_| config.model.game == G::NAME && starts.iter().all(|each| each.size() == size));
        let start =
            start.ok_or_else(|| TrainError::network("the profile is not for one board of its game"))?;
        let predict = |batch: &[G]| {
            Ok(network
                .judge(batch)?
                .into_iter()
                .map(|(priors, value)| Prediction { priors, value })
                .collect())
        };
        let curriculum = Curriculum::load(&config.selfplay, start, Some(0))?;
        // Each game's seed is the one after the last's, so those of two profiles must lie far apart.
        let seed = rand::Rng::random(&mut reversi_core::seeded(config.run.seed));
        let (played, _) =
            play_batched(predict, config, curriculum.as_ref(), seed, games, Control::default())?;
        let (shard, returns) = (Shard { games: played, deliveries: Vec::new() }, (&config.learn).into());
        let (rows, place) = (shard.positions(), Pour { size, returns, generation: 0, game: 0 });
        let source =
            move |column: &Column, output: &mut dyn io::Write| pour(&shard, column, &mut { place }, output);
        Ok(Self {
            columns: Column::all::<G>(rows, size),
            source: Box::new(source),
            summary: format!("{rows} positions"),
        })
    }

    /// The arrays that there are.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Writes the numbers of one of them in row order, some whole rows at a time.
    pub fn write(&self, column: &Column, output: &mut dyn io::Write) -> io::Result<()> {
        (self.source)(column, output)
    }
}

impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)
    }
}
