//! `reversi analyse`.

use anyhow::Result;
use reversi_catalog::with_game;
use reversi_core::game::Playable;
use reversi_host::analysis::{Analysis, Report};

use crate::{
    input::{Input, for_each},
    output::{Format, tell},
    shipped,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  reversi analyse f5d6c3\n  reversi analyse problems.obf --exact\n  reversi analyse 'e4 e5' --game chess --player level6,ms=5000,threads=2"
)]
pub struct Analyse {
    #[command(flatten)]
    input: Input,
    /// The level or model that searches, with its budget
    #[arg(long, value_name = "SPEC", default_value = "level6,think=max")]
    player: String,
    /// Also solve: Othello to the end, on every core, and Gomoku and chess by forcing lines
    #[arg(long)]
    exact: bool,
    #[command(flatten)]
    format: Format,
}

impl Analyse {
    pub fn run(self) -> Result<()> {
        let source = self.input.open()?;
        with_game!(&source.spec, othello: |start| {
            for_each(source.othello(&start, tell)?, |game| self.print(game.history.position(), |how, at| how.othello(at)))
        }, |start| {
            for_each(source.records(&start)?, |game| self.print(game.history.position(), |how, at| how.any(at)))
        })
    }

    fn print<G: Playable>(
        &self,
        position: &G,
        analyse: fn(&Analysis<G>, &G) -> Result<Report>,
    ) -> Result<()> {
        let player = &shipped::entrant_for(&self.player, position)?;
        let report = analyse(&Analysis { player, exact: self.exact, stop: &|| false }, position)?;
        self.format.print(&report, &report)
    }
}
