//! Everything that the page knows, without the DOM.

mod client;
mod game;
mod link;
mod message;
mod note;
mod speed_test;
mod table;

pub use client::{Command, Report};
pub use game::{Game, Status};
pub use message::{Message, Tone};
pub use note::{Note, note};
pub use speed_test::SpeedTest;
pub use table::{Action, Table};
