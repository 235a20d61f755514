//! `reversi show`.

use anyhow::Result;
use reversi_engine::{
    notation::{Record, write_board},
    rules::{Colour, Square},
};
use serde::Serialize;

use crate::{
    diagram::{Diagram, Names, heading, in_words},
    input::Input,
    output::Format,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  reversi show f5d6c3\n  reversi show WTH_1980.wtb --json")]
pub struct Show {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Shown<'a> {
    moves: String,
    board: String,
    to_move: Option<Colour>,
    legal: Vec<Square>,
    black: usize,
    white: usize,
    over: bool,
    margin: Option<i8>,
    #[serde(flatten)]
    names: Names<'a>,
}

impl<'a> Shown<'a> {
    fn of(record: &'a Record) -> Self {
        let position = record.history.position();
        Self {
            moves: record.history.transcript(),
            board: write_board(position),
            to_move: position.to_move(),
            legal: position.legal().iter().collect(),
            black: position.discs(Colour::Black).len(),
            white: position.discs(Colour::White).len(),
            over: position.is_over(),
            margin: position.outcome().map(|margin| margin.of(Colour::Black)),
            names: record.into(),
        }
    }
}

impl Show {
    pub fn run(self) -> Result<()> {
        let mut gap = "";
        crate::input::for_each(self.input.open()?.othello::<8>()?, |record| {
            let record = &record;
            let (shown, gap) = (Shown::of(record), std::mem::replace(&mut gap, "\n"));
            let moves = if shown.moves.is_empty() { String::new() } else { format!("{}\n", shown.moves) };
            let stated = record.stated.filter(|_| !shown.over);
            let stated = stated.map(|verdict| format!("\nAs the record has it: {}.", in_words(verdict)));
            let (heading, diagram) = (heading(record), Diagram::new(record.history.position()));
            self.format
                .print(&shown, format_args!("{gap}{heading}{moves}{diagram}{}", stated.unwrap_or_default()))
        })
    }
}
