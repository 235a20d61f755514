//! The pieces that views and panels are made of.

mod board;
mod choice;
mod controls;
mod graph;
mod header;
mod icon;
mod message;
mod opponent;
mod score;

pub use self::{
    board::board,
    choice::choice,
    controls::{button, file_button, repeating, switch, tool},
    graph::graph,
    header::header,
    icon::Icon,
    message::{messages, retryable},
    opponent::opponent,
    score::{score, win_bar},
};
