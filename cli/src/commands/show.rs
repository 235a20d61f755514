//! `reversi show`.

use std::fmt;

use anyhow::Result;
use reversi_engine::{
    notation::write_board,
    rules::{Colour, History, Position, Square},
};
use serde::Serialize;

use crate::{input, output::Format};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  reversi show f5d6c3\n  reversi show games.txt --json")]
pub struct Show {
    /// A file with one game a line, `-` for standard input, or a transcript or board string
    #[arg(allow_hyphen_values = true)]
    input: String,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Shown {
    moves: String,
    board: String,
    to_move: Option<Colour>,
    legal: Vec<Square>,
    black: usize,
    white: usize,
    over: bool,
    margin: Option<i8>,
}

impl Shown {
    fn of(game: &History) -> Self {
        let position = game.position();
        Self {
            moves: game.transcript(),
            board: write_board(position),
            to_move: position.to_move(),
            legal: position.legal().iter().collect(),
            black: position.discs(Colour::Black).len(),
            white: position.discs(Colour::White).len(),
            over: position.is_over(),
            margin: position.outcome().map(|margin| margin.of(Colour::Black)),
        }
    }
}

/// A position for a person to read: the board with the legal squares dotted, and how the game stands.
pub struct Diagram<'a, const N: usize>(pub &'a Position<N>);

impl<const N: usize> fmt::Display for Diagram<'_, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = self.0;
        f.write_str(&"  a b c d e f g h"[..2 * N + 1])?;
        for (square, cell) in Square::all(N).zip(write_board(position).chars()) {
            if square.column() == 0 {
                write!(f, "\n{}", square.row() + 1)?;
            }
            write!(f, " {}", if position.legal().contains(square) { '.' } else { cell })?;
        }
        let [black, white] = [Colour::Black, Colour::White].map(|colour| position.discs(colour).len());
        write!(f, "\nBlack (X) {black}, White (O) {white}. ")?;
        match position.outcome().map(|margin| (margin, margin.winner())) {
            Some((margin, Some(winner))) => write!(f, "{winner} wins by {}.", margin.of(winner)),
            Some(_) => write!(f, "A draw."),
            None => {
                let legal: Vec<_> = position.legal().iter().map(String::from).collect();
                write!(f, "{} to move: {}", position.mover(), legal.join(" "))
            }
        }
    }
}

impl Show {
    pub fn run(self) -> Result<()> {
        let mut gap = "";
        input::for_each_game(&self.input, |game| {
            let moves = if game.plies().is_empty() { String::new() } else { game.transcript() + "\n" };
            let gap = std::mem::replace(&mut gap, "\n");
            self.format.print(&Shown::of(game), format_args!("{gap}{moves}{}", Diagram(game.position())))
        })
    }
}
