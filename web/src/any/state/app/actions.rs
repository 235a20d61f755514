//! What can happen to the page, and what it can ask of the browser.

use reversi_core::board::Colour;

use super::{Coaching, Offline};
use crate::any::{
    hosted::Hosted,
    messages::{Aside, Model, Upload},
    spelling::Sheet,
    state::{
        Command, LessonAction, Message, Panel, Progress, Report, Settings, StudyAction, TableAction, Terms,
        View, Write,
    },
};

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

    /// Its path from a game's page.
    pub(crate) fn file_of<G: Hosted>(self) -> &'static str {
        if self == Self::Openings { G::OPENINGS } else { self.file() }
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
pub struct Opened<G: Hosted> {
    /// The games to pick from.
    pub games: Vec<Sheet<G>>,
    /// What was wrong with the others.
    pub faults: Vec<String>,
    /// The words that the listed games must have.
    pub search: String,
}

/// Anything that can happen.
#[derive(Clone, Debug, PartialEq)]
pub enum Action<G: Hosted> {
    /// The page has loaded, with these entries in its storage and this fragment in its address.
    Start(Vec<(String, Option<String>)>, String),
    /// The person followed a link with this fragment.
    Open(String),
    /// The person chose a view.
    Show(View),
    /// The person opened a panel, or closed it.
    Panel(Option<Panel>),
    /// The person chose a square.
    Square(G::Move),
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
    /// Go on with the stored game that has this id, or review it if it is over, or bring it back if it is deleted.
    Resume(String),
    /// Delete the stored game that has this id.
    Delete(String),
    /// Read the games in these files.
    Read(Vec<Upload>),
    /// List only the games that have these words.
    Search(String),
    /// Review this one of the games that were read.
    Pick(usize),
    /// Play against this model, if the engine takes it.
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
    Hear(Role, Report<G>),
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect<G: Hosted> {
    /// Something about a worker.
    Worker(Role, Command<G>),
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

/// An [`Action`], or anything else that the page tells its state. Programs may match on every variant of the
/// public enums, so what is added to the page goes here.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input<G: Hosted> {
    Act(Action<G>),
    /// As [`Action::Start`], in a tab that had the stored game with this id on its board.
    Reload(Vec<Write>, String, String),
    /// The person went back or forward, to where the address had this fragment.
    Return(String),
    /// The person started a game from the form.
    Begin(SetUp),
    /// Take up one side's mistakes in the latest finished game.
    Mistakes(Colour),
    /// Bring back the deleted game that has this id.
    BringBack(String),
    /// The tab is back in front, and these are all the entries that the storage has.
    Woke(Vec<Write>),
    /// The latest [`Effect::Store`] is done; or the storage is `full` or `blocked`, and refused these.
    Wrote(Result<(), (String, Vec<Write>)>),
    /// More of a model has arrived.
    Progress(Model, Progress),
    /// What goes with the answer that a worker is about to report.
    Aside(Aside<G>),
    /// The person chose a move in a way that needs confirming, whatever the settings.
    Aim(G::Move),
    /// The person asked to resign, or with `true` has confirmed that.
    Resign(bool),
    /// Play again with the colours changed.
    Rematch,
    /// Stop two players that are being watched, or let them go on.
    Pause(bool),
    /// Let them make one move.
    Advance,
    /// Show the forced win that the move under review let go.
    ShowWin,
    /// The person flipped the game's own switch that has this key.
    Flip(&'static str),
    /// Something for the coach.
    Coach(Coaching<G::Move>),
    /// Time has passed, which matters to a clock.
    Tick,
    /// What the device's cache holds.
    Offline(Offline),
    /// Whether the browser has promised to keep the storage.
    Persisted(bool),
}

impl<G: Hosted> From<Action<G>> for Input<G> {
    fn from(action: Action<G>) -> Self {
        Self::Act(action)
    }
}

impl<G: Hosted> From<Coaching<G::Move>> for Input<G> {
    fn from(request: Coaching<G::Move>) -> Self {
        Self::Coach(request)
    }
}

impl<G: Hosted> Input<G> {
    /// Whether the person did it, and has thereby moved on from any notice.
    pub(super) fn is_persons(&self) -> bool {
        use Action::{Fetched, Hear, Start, StorageFailed, Stored};
        match self {
            Self::Act(action) => {
                !matches!(action, Start(..) | Stored(_) | StorageFailed(_) | Fetched(..) | Hear(..))
            }
            Self::Reload(..) | Self::Woke(_) | Self::Wrote(_) | Self::Progress(..) => false,
            Self::Aside(_) | Self::Offline(_) | Self::Persisted(_) | Self::Tick => false,
            _ => true,
        }
    }
}

/// The choices for a new game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SetUp {
    /// The person's colour, or `None` for two people.
    pub side: Option<Colour>,
    pub balanced: bool,
    /// The options of the variant.
    pub variant: String,
    pub terms: Terms,
}
