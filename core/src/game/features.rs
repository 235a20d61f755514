//! What a network sees of a game.

use std::{fmt::Debug, sync::Arc};

use serde::{Serialize, de::DeserializeOwned};

use super::Rules;
use crate::{
    board::{Colour, Square, Squares},
    model::{ModelError, ModelFile},
    search::Evaluator,
    sites::SitesLayout,
};

/// A position as a network's input and as a lesson for one.
pub trait Features: Rules {
    /// How many planes a model's input has.
    const PLANES: usize;

    /// How a `lines` network reads a position, if the game has one: see [`OnSquares::squares`].
    const LINES: Option<fn(&Self) -> [Squares; 4]> = None;

    /// How a `sites` network reads a position, if the game has one.
    const SITES: Option<SitesLayout<Self>> = None;

    /// A position but for its mover, in few bytes. Shards store it.
    type Packed: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned;

    /// A model's input, plane by plane and row by row, from the mover's view.
    fn planes(&self) -> Vec<f32>;

    /// A move's place in a model's policy.
    fn cell(&self, action: Self::Move) -> usize;

    /// The cell of the board on which a move is made, if it is made on one.
    fn spot(&self, action: Self::Move) -> Option<usize> {
        Some(self.cell(action))
    }

    /// How many places the policy has on a board of `size` by `size`. The board's cells come first.
    fn policy_length(size: usize) -> usize {
        size * size
    }

    /// Whose each cell is.
    fn owners(&self) -> Vec<Option<Colour>>;

    /// The margin that a network learns as 1.
    fn margin_unit(&self) -> f32;

    /// Whether a model that learned the variant of `learned` can play this one, the board's size aside.
    fn is_like(&self, _learned: &Self) -> bool {
        true
    }

    /// See [`Features::Packed`].
    fn pack(&self) -> Self::Packed;

    /// The position that was packed, or `None` if those bytes make none with this mover.
    fn unpack(packed: &Self::Packed, mover: Colour) -> Option<Self>;

    /// The kernel's evaluator for a file of the game's `lines` or `sites` network.
    fn kernel(file: ModelFile) -> Result<Arc<dyn Evaluator<Self>>, ModelError>;
}

/// A position whose moves are the [`Square`]s of a board of `N` by `N`, or a reference to one.
pub trait OnSquares<const N: usize> {
    /// The type of the position itself.
    type Position: Rules<Move = Square>;

    /// The position itself.
    fn position(&self) -> &Self::Position;

    /// The mover's pieces, the other side's, the mover's legal squares and the other side's.
    fn squares(&self) -> [Squares; 4];
}

impl<const N: usize, T: OnSquares<N>> OnSquares<N> for &T {
    type Position = T::Position;

    fn position(&self) -> &T::Position {
        T::position(self)
    }

    fn squares(&self) -> [Squares; 4] {
        T::squares(self)
    }
}
