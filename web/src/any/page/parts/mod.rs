//! The pieces that views and panels are made of.

mod choice;
mod controls;
mod graph;
mod header;
mod icon;
mod menu;
mod message;
mod number;
mod opponent;
mod score;
mod strip;
mod table;

pub use self::{
    choice::choice,
    controls::{button, file_button, input_tool, repeating, switch, tool},
    graph::graph,
    header::header,
    icon::Icon,
    menu::Menu,
    message::{messages, retryable},
    number::number_field,
    opponent::opponent,
    score::{score, win_bar},
    strip::strip,
    table::{results, table},
};
