//! What can be on the screen.

/// The three views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// A game.
    Play,
    /// The review of one.
    Review,
    /// Mistakes and puzzles.
    Learn,
}

/// What can open over a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The settings, and the way to the other panels.
    Menu,
    /// The side and the opening.
    SetUp,
    /// The note on the opponent.
    Opponent,
    /// How to play.
    Rules,
    /// The record, past games and the backup.
    Games,
    /// The person's own model.
    Model,
    /// The box that takes games.
    Open,
    /// Copying and saving the line under review.
    Share,
}
