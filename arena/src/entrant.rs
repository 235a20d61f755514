//! A named player whose model is loaded, ready to sit at any number of boards.

use std::{fs, io, sync::Arc, time::Duration};

use reversi_engine::{
    players::{Baseline, NetworkPlayer, NetworkSettings, PlayerSpec, SpecError},
    rules::Position,
    search::Evaluator,
};

use crate::{
    Player, PlayerError,
    gtp::GtpPlayer,
    player::{BaselinePlayer, Searcher},
};

/// Why a spec gives no entrant.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EntrantError {
    /// The spec itself is wrong.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// Its file cannot be read.
    #[error("cannot read {0}: {1}")]
    Read(String, io::Error),
    /// Its file is no model for this board.
    #[error("{0}: {1}")]
    Model(String, reversi_onnx::LoadError),
}

#[derive(Clone)]
enum Kind<const N: usize> {
    Baseline(Baseline),
    Network(Arc<dyn Evaluator<Position<N>>>, NetworkSettings),
    Gtp(String),
}

/// One side of a match.
#[derive(Clone)]
pub struct Entrant<const N: usize = 8> {
    name: String,
    kind: Kind<N>,
    patience: Duration,
}

impl<const N: usize> Entrant<N> {
    fn new(name: &str, kind: Kind<N>) -> Self {
        Self { name: name.into(), kind, patience: Duration::from_secs(300) }
    }

    /// The entrant that a player spec names.
    pub fn load(spec: &str) -> Result<Self, EntrantError> {
        let kind = match spec.parse()? {
            PlayerSpec::Baseline(baseline) => Kind::Baseline(baseline),
            PlayerSpec::Model { path, settings } => {
                let bytes = fs::read(&path).map_err(|error| EntrantError::Read(path.clone(), error))?;
                let evaluator =
                    reversi_onnx::load(&bytes).map_err(|error| EntrantError::Model(path, error))?;
                Kind::Network(evaluator, settings)
            }
            PlayerSpec::Gtp(command) => Kind::Gtp(command),
            _ => return Err(SpecError::UnknownPlayer(spec.into()).into()),
        };
        Ok(Self::new(spec, kind))
    }

    /// An entrant that searches with an evaluator which is already in memory.
    pub fn network(
        name: &str,
        evaluator: Arc<dyn Evaluator<Position<N>>>,
        settings: NetworkSettings,
    ) -> Self {
        Self::new(name, Kind::Network(evaluator, settings))
    }

    /// Sets how long another program may take over one command before it counts as hung.
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Its name: the spec, if it came from one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many cores it keeps busy while it thinks, as far as we know.
    pub fn threads(&self) -> usize {
        match &self.kind {
            Kind::Network(_, settings) => settings.threads,
            _ => 1,
        }
    }

    /// Seats it at a board.
    pub fn start(&self) -> Result<Box<dyn Player<N>>, PlayerError> {
        Ok(match &self.kind {
            Kind::Baseline(baseline) => Box::new(BaselinePlayer::new(*baseline)),
            Kind::Network(evaluator, settings) => {
                Box::new(Searcher::new(NetworkPlayer::new(evaluator.clone(), *settings), settings.threads)?)
            }
            Kind::Gtp(command) => Box::new(GtpPlayer::<N>::start(command, self.patience)?),
        })
    }
}
