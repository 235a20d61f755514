//! Why a model file cannot be played.

use crate::stored::OtherGame;

/// Why a file cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The bytes are not a whole ONNX model.
    #[error("not an ONNX model, or one that was cut short")]
    NotOnnx,
    /// An ONNX model for some other purpose.
    #[error("not an Othello model: {0}")]
    Foreign(String),
    /// Written by a later release.
    #[error("the model has format version {0}, which is newer than this program; update it")]
    Newer(u32),
    /// For another board.
    #[error("the model plays on {found}x{found}, not {wanted}x{wanted}")]
    WrongSize {
        /// The model's board.
        found: usize,
        /// The game's board.
        wanted: usize,
    },
    /// The kernel was given some other architecture.
    #[error("not a `lines` model")]
    NotLines,
    /// For another game.
    #[error("the model is for {}, not {}", .0.found, .0.wanted)]
    OtherGame(#[from] OtherGame),
    /// An ONNX model for some other purpose, where a game was named.
    #[error("not a {game} model: {reason}")]
    Unfit {
        /// The game.
        game: String,
        /// What it lacks.
        reason: String,
    },
    /// For other rules of the same game.
    #[error("the model learned {learned}, and cannot play {wanted}")]
    OtherVariant {
        /// The variants that it was trained on.
        learned: String,
        /// The variant at hand.
        wanted: String,
    },
    /// A part of the model is missing or makes no sense.
    #[error("the model is damaged: `{part}` {fault}")]
    Damaged {
        /// The tensor or metadata key.
        part: String,
        /// What is wrong with it.
        fault: String,
    },
}

impl ModelError {
    pub(crate) fn damaged(part: &str, fault: impl Into<String>) -> Self {
        Self::Damaged { part: part.into(), fault: fault.into() }
    }
}
