//! Everything that the page knows, without the DOM. Actions go in, and effects come out.

mod app;
mod client;
mod editor;
mod findings;
mod game;
mod lesson;
mod line;
mod link;
mod listing;
mod message;
mod note;
mod picture;
mod speed_test;
mod store;
mod study;
mod table;

pub use app::{Action, App, Asset, Effect, Opened, Panel, Role, Sound, View};
pub(crate) use app::{Input, Offline, SetUp};
pub(crate) use client::Progress;
pub use client::{Build, Command, Report};
pub use editor::{Edit, Editor};
pub use findings::{Findings, Judgement, signed};
pub use game::{Against, Game, Status};
pub use lesson::{Lesson, LessonAction, Shelf};
pub use line::Line;
pub use message::{Message, Offer, Tone};
pub use note::{Note, grouped, note};
pub use picture::{Label, Picture};
pub use speed_test::{Figures, SpeedTest};
pub(crate) use store::Write;
pub use store::{SavedGame, Settings, Store, Tally, Theme};
pub use study::{Study, StudyAction};
pub use table::{Table, TableAction};
