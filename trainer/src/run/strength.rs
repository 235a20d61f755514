//! Measures the latest network by matches against `evaluate.opponents` and an earlier self.

use std::ops::ControlFlow;

use reversi_arena::any::{Entrant, Match, random_openings};
use reversi_core::{game::Playable, players::NetworkSettings, search::Budget};

use super::resume::Run;
use crate::{Strength, TrainError, error::Result, folder};

impl<G: Playable> Run<'_, G> {
    fn entrant(&self, name: &str, onnx: &[u8]) -> Result<Entrant<G>> {
        let config = &self.opened.config;
        let mut settings = NetworkSettings::new(Budget::simulations(config.evaluate.simulations));
        (settings.params, settings.solver_nodes) = (config.search.params(), 0);
        let evaluator = reversi_onnx::load_for(onnx, &self.start).map_err(TrainError::network)?;
        Ok(Entrant::network_for(name, &self.start, evaluator, settings))
    }

    /// The newest sound snapshot with at most half the games, or else the oldest, and its games.
    fn earlier_self(&self) -> Result<Option<(Entrant<G>, Option<u64>)>> {
        let folder = &self.opened.folder;
        let snapshots = &self.state.snapshots;
        let older = snapshots.iter().filter(|(_, games, _)| *games <= self.state.origin.games / 2).count();
        for (generation, games, sum) in snapshots.iter().take(older.max(1)).rev() {
            let path = folder.snapshot(*generation, *games);
            if path.exists()
                && let Some(onnx) = folder.if_sound(folder::read_known(&path, sum), self.control)?
            {
                return Ok(Some((self.entrant("earlier", &onnx)?, Some(*games))));
            }
        }
        Ok(None)
    }

    /// The matches that this generation is due, if any.
    pub fn measure_strength(&self, onnx: &[u8], seed: u64) -> Result<Vec<Strength>> {
        let (config, generation) = (&self.opened.config, self.state.origin.generation);
        let (every, games) = (config.evaluate.every, config.evaluate.games);
        if every == 0 || !(generation.is_multiple_of(every) || generation == config.run.generations) {
            return Ok(Vec::new());
        }
        let latest = self.entrant("the latest network", onnx)?;
        let openings = random_openings(&self.start, games.div_ceil(2), seed);
        let play = |(opponent, opponent_games): (Entrant<G>, Option<u64>)| {
            let mut done = 0;
            let watch = |_: &_, _: &_| {
                done += 1;
                self.control
                    .progress("measuring", done, games)
                    .map_or(ControlFlow::Break(()), ControlFlow::Continue)
            };
            let score = Match::new([&latest, &opponent], &openings, games, seed)
                .play(rayon::current_num_threads(), watch)?;
            self.control.go_on()?;
            Ok(Strength { opponent: opponent.name().into(), opponent_games, score })
        };
        self.opponents
            .iter()
            .map(|opponent| (opponent.clone(), None))
            .chain(self.earlier_self()?)
            .map(play)
            .collect()
    }
}
