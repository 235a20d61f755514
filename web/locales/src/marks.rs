//! The control characters in a compiled message.

/// Each is followed by the digit of an argument.
pub const VARIABLE: char = '\u{1}';
pub const CHOICE: char = '\u{2}';

/// A choice is `key KEY text OR` for each variant, and then the default text and `END`.
pub const KEY: char = '\u{1e}';
pub const OR: char = '\u{1f}';
pub const END: char = '\u{3}';
