//! `reversi perft`.

use anyhow::Result;
use reversi_engine::rules::{Position, perft};
use serde_json::json;

use crate::output::Format;

#[derive(clap::Args)]
#[command(after_help = "A pass is a ply, and a finished game is a leaf.\n\nExample:\n  reversi perft 9")]
pub struct Perft {
    /// How many plies deep; each one takes about eight times as long
    #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
    depth: u32,
    #[command(flatten)]
    format: Format,
}

impl Perft {
    pub fn run(self) -> Result<()> {
        let nodes = perft(&Position::<8>::start(), self.depth);
        self.format.print(&json!({ "depth": self.depth, "nodes": nodes }), nodes)
    }
}
