//! `reversi convert`.

use anyhow::Result;
use reversi_engine::notation::Format;

use crate::{input::Input, output::print};

#[derive(clap::ValueEnum, Clone, Copy)]
enum Target {
    /// The moves run together, a game a line
    Transcript,
    /// The last position, as OBF
    Board,
    /// Tags and numbered moves
    Pgn,
    /// For NBoard and GGS
    Ggf,
    /// For Quarry and Edax
    Sgf,
}

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi convert WTH_1980.wtb --to pgn > 1980.pgn\n  reversi convert f5d6c3 --to board"
)]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let format = match self.to {
            Target::Transcript => Format::Transcript,
            Target::Board => Format::Board,
            Target::Pgn => Format::Pgn,
            Target::Ggf => Format::Ggf,
            Target::Sgf => Format::Sgf,
        };
        crate::input::for_each(self.input.open()?.othello::<8>()?, |record| {
            let record = &record;
            let text = record.write(format);
            print(text.strip_suffix('\n').unwrap_or(&text))
        })
    }
}
