//! Why training could not go on.

use std::{
    io,
    path::{Path, PathBuf},
};

use reversi_arena::MatchError;
use reversi_core::{model::ModelError, search::EvaluationError};

use crate::ConfigError;

pub(crate) type Result<T, E = TrainError> = std::result::Result<T, E>;

/// Why a command of the trainer failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// The profile is wrong.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// A file or folder could not be used.
    #[error("cannot {action} {}: {cause}", path.display())]
    Io {
        /// What was tried.
        action: &'static str,
        /// On what.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file does not hold what it should.
    #[error("{} is damaged: {fault}", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        fault: String,
    },
    /// A file was written by a later release.
    #[error("{} has format version {version}, which is newer than this program; update it", path.display())]
    Newer {
        /// The file.
        path: PathBuf,
        /// Its version.
        version: u32,
    },
    /// A file or folder cannot be used as was asked.
    #[error("{}: {reason}", path.display())]
    Refused {
        /// Which.
        path: PathBuf,
        /// Why not.
        reason: String,
    },
    /// The GPU or the threads that were asked for cannot be had.
    #[error("{0}")]
    Hardware(String),
    /// The opponent of a curriculum cannot play.
    #[error("selfplay.opponent: {0}")]
    Opponent(String),
    /// The weights have grown without bound.
    #[error("learning diverged in generation {0}; resume with a lower learn.rate")]
    Diverged(u32),
    /// Candle or tract failed.
    #[error("the network failed: {0}")]
    Network(String),
    /// A match to measure strength failed.
    #[error(transparent)]
    Match(#[from] MatchError),
    /// The caller asked to stop before there was a result.
    #[error("stopped")]
    Stopped,
}

impl TrainError {
    pub(crate) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.into(), cause }
    }

    pub(crate) fn damaged(path: &Path, fault: impl ToString) -> Self {
        Self::Damaged { path: path.into(), fault: fault.to_string() }
    }

    pub(crate) fn refused(path: &Path, reason: impl ToString) -> Self {
        Self::Refused { path: path.into(), reason: reason.to_string() }
    }

    pub(crate) fn network(cause: impl ToString) -> Self {
        Self::Network(cause.to_string().lines().next().unwrap_or_default().into())
    }
}

#[cfg(feature = "learn")]
impl From<candle_core::Error> for TrainError {
    fn from(error: candle_core::Error) -> Self {
        Self::network(error)
    }
}

impl From<ModelError> for TrainError {
    fn from(error: ModelError) -> Self {
        Self::network(error)
    }
}

impl From<EvaluationError> for TrainError {
    fn from(error: EvaluationError) -> Self {
        Self::Network(error.0)
    }
}
