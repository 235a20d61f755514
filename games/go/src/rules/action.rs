//! A move, and why one may be illegal.

use std::{fmt, num::NonZeroU16};

use reversi_core::board::Colour;
use serde::{Deserialize, Serialize};

use super::point::{LARGEST, Point};

/// A placement with or without a Life step, a pass or a swap. They sort by point, and the last two come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move(NonZeroU16);

impl From<Move> for String {
    fn from(action: Move) -> Self {
        action.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("it is not a move")
    }
}

impl Move {
    /// Always legal.
    pub const PASS: Self = Self::numbered(2 * LARGEST * LARGEST);
    /// White's answer to the first stone under the pie rule.
    pub const SWAP: Self = Self::numbered(2 * LARGEST * LARGEST + 1);

    const fn numbered(number: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(number as u16))
    }

    fn number(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    /// A stone on `point`.
    pub fn place(point: Point, with_life: bool) -> Self {
        Self::numbered(2 * (LARGEST * point.row() + point.column()) + usize::from(with_life))
    }

    /// The move that is written `e5`, `e5*`, `pass` or `swap`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let word =
            [Self::PASS, Self::SWAP].into_iter().find(|word| name.eq_ignore_ascii_case(&word.to_string()));
        let point = name.strip_suffix('*');
        word.or_else(|| Some(Self::place(Point::named(point.unwrap_or(name))?, point.is_some())))
    }

    /// Where it puts a stone, if it does.
    pub fn point(self) -> Option<Point> {
        Point::at(self.number() / 2 % LARGEST, self.number() / 2 / LARGEST)
    }

    /// Whether a Life step follows its stone.
    pub fn has_life(self) -> bool {
        self < Self::PASS && self.number() % 2 == 1
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.point() {
            Some(point) => f.pad(&format!("{point}{}", if self.has_life() { "*" } else { "" })),
            None => f.pad(if *self == Self::PASS { "pass" } else { "swap" }),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{mover} cannot play {action}, {reason}")]
pub struct IllegalMove {
    pub(super) mover: Colour,
    pub(super) action: Move,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Reason {
    #[error("since the game has reached its limit of moves")]
    TooLate,
    #[error("which is off the board")]
    OffBoard,
    #[error("which is taken")]
    Taken,
    #[error("which would have no liberty")]
    Suicide,
    #[error("which would repeat an earlier board")]
    Repeats,
    #[error("since Go has no Life steps")]
    NoLife,
    #[error("whose Life step would change nothing")]
    StillLife,
    #[error("since the pie rule is off")]
    NoPie,
    #[error("which only answers a stone that was the first move")]
    NoFirstStone,
}
