//! What each game brings to the page, in a folder of its own. The site's build finds them by those folders.

pub mod chess;
#[cfg(test)]
mod coaching;
pub mod go_of_life;
pub mod gomoku;
pub mod othello;
#[cfg(test)]
mod tests;
