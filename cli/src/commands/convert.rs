//! `reversi convert`.

use anyhow::{Result, anyhow};
use clap::ValueEnum;
use reversi_catalog::with_game;
use reversi_core::{
    game::Notation,
    notation::{Record, WriteError},
};
use reversi_engine::{notation::Format, rules::Position};

use crate::{
    input::{Input, Source, for_each},
    output::{print, tell},
};

#[derive(ValueEnum, Clone, Copy)]
enum Target {
    /// The moves run together, a game a line
    Transcript,
    /// The last position, as OBF
    Board,
    /// Tags and numbered moves
    Pgn,
    /// For NBoard and GGS
    Ggf,
    /// For Quarry and Edax, and the editors of Gomoku and Go
    Sgf,
    /// Gomoku's moves run together, a game a line
    Pos,
    /// For Piskvork
    Psq,
    /// The moves of Go or chess with spaces between them, a game a line
    Moves,
    /// The last position of a game of chess
    Fen,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi convert WTH_1980.wtb --to pgn > 1980.pgn\n  reversi convert f5d6c3 --to board\n  reversi convert game.psq --to sgf"
)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
}

/// The format's own name, if the game has it.
fn name_in<G: Notation>(target: Target) -> Result<&'static str> {
    let value = target.to_possible_value().expect("no format is hidden");
    let name = G::FORMATS.iter().find(|&&name| name == value.get_name());
    Ok(name.ok_or_else(|| WriteError::Format(G::NAME, value.get_name().into(), G::FORMATS))?)
}

fn print_game(text: String) -> Result<()> {
    print(text.strip_suffix('\n').unwrap_or(&text))
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let source = self.input.open()?;
        with_game!(&source.spec, othello: |start| self.othello(source, &start), |start| self.any(source, &start))
    }

    /// Othello's own record knows which moves were dealt.
    fn othello<const N: usize>(&self, source: Source, start: &Position<N>) -> Result<()> {
        let format = Format::named(name_in::<Position<N>>(self.to)?).expect("it is one of Othello's");
        for_each(source.othello(start, tell)?, |record| print_game(record.write(format)))
    }

    fn any<G: Notation>(&self, source: Source, start: &G) -> Result<()> {
        let format = name_in::<G>(self.to)?;
        let write = |(number, record): (usize, Result<Record<G>>)| {
            G::write(&record?, format).map_err(|error| anyhow!("game {number}: {error}"))
        };
        for_each((1..).zip(source.records(start)?).map(write), print_game)
    }
}
