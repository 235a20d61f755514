//! What can happen to the page, and what it can ask of the browser.

use reversi_engine::rules::Square;

use crate::{
    messages::{Model, Upload},
    spelling::Sheet,
    state::{Command, LessonAction, Message, Report, Settings, StudyAction, TableAction},
};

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

/// The two workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It plays against the person.
    Opponent,
    /// It gives hints, reviews games, solves puzzles and reads files.
    Coach,
}

/// The site's files that are fetched when they are first needed, other than models.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    /// The balanced openings.
    Openings,
    /// The shipped puzzles.
    Puzzles,
}

impl Asset {
    /// Its path in the site.
    pub fn file(self) -> &'static str {
        match self {
            Self::Openings => "openings.txt",
            Self::Puzzles => "puzzles.json",
        }
    }
}

/// What can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A disc is placed.
    Move,
    /// A side must pass, or a try is wrong.
    Notice,
    /// A win, or a good move found.
    Success,
    /// Any other end of a game.
    End,
}

/// What came of reading pasted text or files.
#[derive(Debug, Default)]
pub struct Opened {
    /// The games to pick from.
    pub games: Vec<Sheet>,
    /// What was wrong with the others.
    pub faults: Vec<String>,
    /// The words that the listed games must have.
    pub search: String,
}

/// Anything that can happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The page has loaded, with these entries in its storage and this fragment in its address.
    Start(Vec<(String, Option<String>)>, String),
    /// The person followed a link with this fragment.
    Open(String),
    /// The person chose a view.
    Show(View),
    /// The person opened a panel, or closed it.
    Panel(Option<Panel>),
    /// The person chose a square.
    Square(Square),
    /// Something in the playing view.
    Table(TableAction),
    /// Something in the review.
    Study(StudyAction),
    /// Something in the learning view.
    Lesson(LessonAction),
    /// The person changed the settings to these.
    Set(Settings),
    /// Review the game in the playing view.
    ReviewGame,
    /// Play on from the position under review.
    PlayOn,
    /// Go on with the stored game that has this id, or review it if it is over.
    Resume(String),
    /// Delete the stored game that has this id.
    Delete(String),
    /// Read the games in these files.
    Read(Vec<Upload>),
    /// List only the games that have these words.
    Search(String),
    /// Review this one of the games that were read.
    Pick(usize),
    /// Play against this model.
    OwnModel(Upload),
    /// Save a backup.
    Export,
    /// Take in this backup.
    Import(Upload),
    /// Tell the person how something went that the browser did by itself.
    Tell(Message),
    /// Start over with what failed.
    Retry,
    /// Another tab has written or removed these entries.
    Stored(Vec<(String, Option<String>)>),
    /// The storage is `full` or `blocked`.
    StorageFailed(String),
    /// A file's bytes, or why they did not arrive.
    Fetched(Asset, Result<Vec<u8>, String>),
    /// What came of a command for a worker.
    Hear(Role, Report),
}

impl Action {
    /// Whether the person did it, and has thereby moved on from any notice.
    pub(super) fn is_persons(&self) -> bool {
        !matches!(
            self,
            Self::Start(..) | Self::Stored(_) | Self::StorageFailed(_) | Self::Fetched(..) | Self::Hear(..)
        )
    }
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Something about a worker.
    Worker(Role, Command),
    /// Write or remove these entries in order, and stop at the first that fails.
    Store(Vec<(String, Option<String>)>),
    /// Download this file.
    Fetch(Asset),
    /// Keep these bytes as the person's own model.
    KeepModel(Model, Vec<u8>),
    /// Offer this text as a file of this name.
    Save(&'static str, String),
    /// Make this sound.
    Sound(Sound),
}
