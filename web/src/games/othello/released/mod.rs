//! The crate's public modules, in which every type is Othello's.

mod picture;

/// What the page and a worker say to each other. Both come from one build, so the format needs no version.
pub mod messages {
    use reversi_engine::rules::{Position, Square};

    use crate::any::messages as any;
    pub use crate::any::messages::{Depth, Model, Opponent, Refusal, Speed, TaskId, Tuning, Upload};

    /// From the page to a worker.
    pub type Request = any::Request<Position>;

    /// From a worker to the page.
    pub type Reply = any::Reply<Position>;

    /// Work that a worker does in slices.
    pub type Task = any::Task<Position>;

    /// The result of a [`Task`].
    pub type Answer = any::Answer<Position>;

    /// An opponent's move, and how it came to it.
    pub type Choice = any::Choice<Square>;

    /// Each move's share of a search's visits, in percent.
    pub type Heat = any::Heat<Square>;

    /// What a short search makes of a position.
    pub type Advice = any::Advice<Square>;

    /// What a move is worth to its mover.
    pub type Worth = any::Worth<Square>;
}

/// Positions and games as text, which is how they travel to a worker and into storage.
pub mod spelling {
    use reversi_engine::rules::Position;

    // The aliases below hide the types of these names, but not their constructors.
    pub use self::constructors::*;
    use crate::any::spelling as any;

    mod constructors {
        pub use crate::any::spelling::{Board, Moves};
    }

    /// A position, spelt as its cells and then its mover.
    pub type Board = any::Board<Position>;

    /// A game, spelt as in a link.
    pub type Moves = any::Moves<Position>;

    /// A game with its players' names.
    pub type Sheet = any::Sheet<Position>;
}

/// Everything that the page knows, without the DOM. Actions go in, and effects come out.
pub mod state {
    use reversi_engine::rules::{Position, Square};

    pub use super::picture::Picture;
    use crate::any::state as any;
    pub use crate::any::state::{
        Against, Asset, Build, Edit, Figures, LessonAction, Message, Note, Offer, Panel, Role, Settings,
        Shelf, Sound, Status, StudyAction, TableAction, Tally, Theme, Tone, View, grouped, signed,
    };

    /// All that the page knows.
    pub type App = any::App<Position>;

    /// Anything that can happen.
    pub type Action = any::Action<Position>;

    /// Something for the browser to do.
    pub type Effect = any::Effect<Position>;

    /// What came of reading pasted text or files.
    pub type Opened = any::Opened<Position>;

    /// Something for the browser to do about a worker.
    pub type Command = any::Command<Position>;

    /// What came of a [`Command`].
    pub type Report = any::Report<Position>;

    /// A position that is being set up.
    pub type Editor = any::Editor<Position>;

    /// The values that the coach has found.
    pub type Findings = any::Findings<Position>;

    /// One move, beside the best of its position.
    pub type Judgement = any::Judgement<Position>;

    /// The moves, and who makes them.
    pub type Game = any::Game<Position>;

    /// What is being learned.
    pub type Lesson = any::Lesson<Position>;

    /// Moves that can be stepped through.
    pub type Line = any::Line<Position>;

    /// One measurement of this device.
    pub type SpeedTest = any::SpeedTest<Position>;

    /// A game that the person has played, or is playing.
    pub type SavedGame = any::SavedGame<Position>;

    /// A copy of the device's storage.
    pub type Store = any::Store<Position>;

    /// A game under review.
    pub type Study = any::Study<Position>;

    /// Where the person plays.
    pub type Table = any::Table<Position>;

    /// A few characters on an empty square.
    pub type Label = any::Label<Square>;

    /// The note on the opponent in `game`.
    pub fn note(game: &Game) -> Note {
        any::note(game)
    }
}

/// A worker's side of the messages.
pub mod worker {
    pub use crate::any::messages::MOVE_TIME;

    /// Answers the page's requests.
    pub type Worker = crate::any::worker::Worker<reversi_engine::rules::Position>;
}

/// The Yew components, which draw the state.
#[cfg(feature = "page")]
pub mod page {
    /// Draws the view that the address names.
    pub fn start() {
        crate::any::page::start::<reversi_engine::rules::Position>();
    }
}
