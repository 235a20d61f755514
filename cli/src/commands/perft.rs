//! `reversi perft`.

use anyhow::Result;
use reversi_catalog::with_game;
use reversi_core::game::Rules;
use reversi_engine::rules::perft;
use serde_json::json;

use crate::{game::Game, input::Start, output::Format};

#[derive(clap::Args)]
#[command(
    after_help = "In Othello a pass is a ply, and a finished game is a leaf. In other games a line that ends sooner is not \
                  counted, and chess ignores its draws.\n\nExamples:\n  reversi perft 9\n  reversi perft 3 --game gomoku,rule=renju --from f8a1g8c1h6e1h7g1"
)]
pub struct Perft {
    /// How many plies deep; each one takes about eight times as long in Othello, and 200 times in Gomoku
    #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
    depth: u32,
    /// Count from the end of this game: a file, or the text itself
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true)]
    from: Option<String>,
    #[command(flatten)]
    game: Game,
    #[command(flatten)]
    format: Format,
}

/// The lines of exactly `depth` plies.
fn lines<G: Rules>(position: &G, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.counted_moves().len() as u64,
        _ => {
            position.counted_moves().into_iter().map(|action| lines(&position.after(action), depth - 1)).sum()
        }
    }
}

impl Perft {
    pub fn run(self) -> Result<()> {
        let from = Start::open(self.from.as_deref(), &self.game)?;
        let nodes = with_game!(&from.spec,
            othello: |start| perft(from.history(start)?.position(), self.depth),
            |start| lines(from.history(start)?.position(), self.depth));
        self.format.print(&json!({ "depth": self.depth, "nodes": nodes }), nodes)
    }
}
