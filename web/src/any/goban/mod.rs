//! What the games share whose stones go on the points of a wooden board.

#[cfg(feature = "page")]
pub mod board;
pub mod spelling;

use super::hosted::Switch;

/// On a phone a point is narrower than a finger.
pub const AIMING: Switch = Switch { key: "aim", label: say::aiming, is_on_by_default: true };
pub const NUMBERS: Switch = Switch { key: "numbers", label: say::move_numbers, is_on_by_default: false };
