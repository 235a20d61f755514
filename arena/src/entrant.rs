//! A named player whose model is loaded, ready to sit at any number of boards.

use std::{fs, io, sync::Arc, time::Duration};

use rand::Rng as _;
use reversi_engine::{
    players::{
        Baseline, Ladder, LadderError, LevelOptions, Mind, Minimax, MinimaxWeights, NetworkPlayer,
        NetworkSettings, PlayerSpec, Rollouts, SpecError,
    },
    rules::Position,
    search::{Evaluator, NoClock},
};
use sha2::{Digest, Sha256};

use crate::{
    Player, PlayerError,
    gtp::GtpPlayer,
    player::{Searcher, Simple},
    weights_file::read_weights,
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
    /// Its file holds no weights for minimax.
    #[error("{0}: not a file of minimax weights: {1}")]
    Weights(String, String),
    /// The ladder is not that high.
    #[error("there is no level{0}; the levels are level1 to level{1}")]
    NoLevel(usize, usize),
    /// A level's model is not the one that was rated.
    #[error(transparent)]
    Ladder(#[from] LadderError),
}

#[derive(Clone)]
enum Kind<const N: usize> {
    Baseline(Baseline),
    Minimax(Minimax<N>),
    Rollout(u32),
    Network(Arc<dyn Evaluator<Position<N>>>, NetworkSettings),
    Gtp(String),
}

/// One side of a match.
#[derive(Clone)]
pub struct Entrant<const N: usize = 8> {
    name: String,
    /// The SHA-256 of the file that its spec names.
    checksum: Option<String>,
    kind: Kind<N>,
    patience: Duration,
}

impl<const N: usize> Entrant<N> {
    fn new(name: &str, kind: Kind<N>) -> Self {
        Self { name: name.into(), checksum: None, kind, patience: Duration::from_secs(300) }
    }

    /// The entrant that a player spec names, unless that is a level: see [`Entrant::level`].
    pub fn load(spec: &str) -> Result<Self, EntrantError> {
        let mut checksum = None;
        let mut read = |path: &str| {
            let bytes = fs::read(path).map_err(|error| EntrantError::Read(path.into(), error))?;
            checksum = Some(format!("{:x}", Sha256::digest(&bytes)));
            Ok::<_, EntrantError>(bytes)
        };
        let kind = match spec.parse()? {
            PlayerSpec::Baseline(baseline) => Kind::Baseline(baseline),
            PlayerSpec::Minimax { depth, weights: None } => {
                Kind::Minimax(Minimax::new(MinimaxWeights::default(), depth))
            }
            PlayerSpec::Minimax { depth, weights: Some(path) } => {
                let weights =
                    read_weights(&read(&path)?).map_err(|fault| EntrantError::Weights(path, fault))?;
                Kind::Minimax(Minimax::new(weights, depth))
            }
            PlayerSpec::Rollout(simulations) => Kind::Rollout(simulations),
            PlayerSpec::Model { path, settings } => {
                let bytes = read(&path)?;
                let evaluator =
                    reversi_onnx::load(&bytes).map_err(|error| EntrantError::Model(path, error))?;
                Kind::Network(evaluator, settings)
            }
            PlayerSpec::Gtp(command) => Kind::Gtp(command),
            _ => return Err(SpecError::UnknownPlayer(spec.into()).into()),
        };
        Ok(Self { checksum, ..Self::new(spec, kind) })
    }

    /// The entrant for a level of `ladder`. `read` gives the bytes of a model that the ladder names.
    pub fn level<'a>(
        ladder: &Ladder,
        number: usize,
        options: &LevelOptions,
        read: impl FnOnce(&str) -> io::Result<&'a [u8]>,
    ) -> Result<Self, EntrantError> {
        let level = ladder.level(number).ok_or(EntrantError::NoLevel(number, ladder.levels().len()))?;
        let name = format!("level{number}");
        let checkpoint = match &level.mind {
            Mind::Baseline(baseline) => return Ok(Self::baseline(&name, *baseline)),
            Mind::Network(checkpoint) => checkpoint,
        };
        let bytes =
            read(&checkpoint.file).map_err(|error| EntrantError::Read(checkpoint.file.clone(), error))?;
        checkpoint.verify(bytes)?;
        let evaluator =
            reversi_onnx::load(bytes).map_err(|error| EntrantError::Model(name.clone(), error))?;
        Ok(Self::network(&name, evaluator, options.settings(ladder.thinking())).of_file(&checkpoint.sha256))
    }

    pub(crate) fn baseline(name: &str, baseline: Baseline) -> Self {
        Self::new(name, Kind::Baseline(baseline))
    }

    /// The same entrant, known to play with the file that has this checksum.
    pub(crate) fn of_file(self, sha256: &str) -> Self {
        Self { checksum: Some(sha256.into()), ..self }
    }

    pub(crate) fn minimax(weights: MinimaxWeights, depth: u32) -> Self {
        Self::new("minimax", Kind::Minimax(Minimax::new(weights, depth)))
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

    /// The same entrant under another name.
    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// What stored games know it by: its name, and the contents of its file.
    pub(crate) fn identity(&self) -> String {
        self.checksum
            .as_ref()
            .map_or_else(|| self.name.clone(), |sum| format!("{} #{}", self.name, &sum[..16]))
    }

    /// How many cores it keeps busy while it thinks, as far as we know.
    pub fn threads(&self) -> usize {
        match &self.kind {
            Kind::Network(_, settings) => settings.threads,
            _ => 1,
        }
    }

    /// The network that it searches with, if it has one.
    pub fn evaluator(&self) -> Option<Arc<dyn Evaluator<Position<N>>>> {
        match &self.kind {
            Kind::Network(evaluator, _) => Some(evaluator.clone()),
            _ => None,
        }
    }

    /// Whether it is known to answer the same game with the same moves, whatever the seed.
    pub fn never_varies(&self) -> bool {
        matches!(&self.kind, Kind::Network(_, settings) if settings.is_reproducible())
    }

    /// Seats it at a board.
    pub fn start(&self) -> Result<Box<dyn Player<N>>, PlayerError> {
        Ok(match self.kind.clone() {
            Kind::Baseline(baseline) => {
                Box::new(Simple::new(move |position, rng| baseline.choose(position, rng)))
            }
            Kind::Minimax(minimax) => {
                Box::new(Simple::new(move |position, rng| minimax.choose(position, rng)))
            }
            Kind::Rollout(simulations) => Box::new(Simple::new(move |position, rng| {
                let rollouts = Arc::new(Rollouts::new(rng.random()));
                NetworkPlayer::new(rollouts, Rollouts::settings(simulations))
                    .choose(position, &NoClock)
                    .ok()?
            })),
            Kind::Network(evaluator, settings) => {
                Box::new(Searcher::new(NetworkPlayer::new(evaluator, settings), settings.threads)?)
            }
            Kind::Gtp(command) => Box::new(GtpPlayer::<N>::start(&command, self.patience)?),
        })
    }
}
