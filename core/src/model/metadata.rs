//! What a model's metadata says: its version, its kind of network, its game and its origin.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::Features;

/// The version of our metadata and tensor names, in a model that names no game.
pub const FORMAT_VERSION: u32 = 1;

/// The version of a model that names its game. Programs that know only one game refuse it.
pub(super) const NAMED_VERSION: u32 = 2;

/// Every kind of network that our trainer writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Design {
    /// Tables over lines of squares, run by our kernel.
    Lines,
    /// A residual tower of convolutions.
    Resnet,
    /// Tables over the places where a move can be made, run by our kernel.
    Sites,
}

impl Design {
    pub(super) const ALL: [Self; 3] = [Self::Lines, Self::Resnet, Self::Sites];

    /// Whether [`Features::kernel`](crate::game::Features::kernel) runs it.
    pub fn has_kernel(self) -> bool {
        self != Self::Resnet
    }
}

impl fmt::Display for Design {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["lines", "resnet", "sites"][*self as usize])
    }
}

impl From<Architecture> for Design {
    fn from(architecture: Architecture) -> Self {
        match architecture {
            Architecture::Lines => Self::Lines,
            Architecture::Resnet => Self::Resnet,
        }
    }
}

/// What a model plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// The game's name.
    pub game: &'static str,
    /// The options of each variant that it learns from.
    pub variants: Vec<String>,
    /// How many planes its input has.
    pub planes: usize,
    /// The side of its board, or `None` if it plays on any.
    pub size: Option<usize>,
    /// The length of its policy on that board.
    pub policy: Option<usize>,
}

impl Subject {
    /// A model of `G`.
    pub fn new<G: Features>(variants: Vec<String>, size: Option<usize>) -> Self {
        Self { game: G::NAME, variants, planes: G::PLANES, size, policy: size.map(G::policy_length) }
    }
}

/// The [`Design`]s of format version 1. The list is closed, so that programs can match on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Architecture {
    /// Tables over lines of squares, run by our kernel.
    Lines,
    /// A residual tower of convolutions.
    Resnet,
}

impl fmt::Display for Architecture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Design::from(*self).fmt(f)
    }
}

/// Where a model came from, as its metadata records it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    /// The name of the run that trained it.
    pub run: String,
    /// That run's generations so far.
    pub generation: u32,
    /// The self-play games behind it, those of earlier runs included.
    pub games: u64,
    /// The positions that it has learned from, repeats and earlier runs included.
    pub positions: u64,
    /// The runs that it continues, oldest first, each with the checksum of the model that was taken over.
    pub lineage: Vec<String>,
}

impl Origin {
    pub(super) fn entries(&self) -> [(&'static str, String); 5] {
        [
            ("run", self.run.clone()),
            ("generation", self.generation.to_string()),
            ("games", self.games.to_string()),
            ("positions", self.positions.to_string()),
            ("lineage", self.lineage.join("\n")),
        ]
    }
}
