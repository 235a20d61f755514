//! `reversi uci`: a player of chess behind the Universal Chess Interface.

mod engine;
mod inbox;
mod limits;
mod options;
mod report;

use std::time::Instant;

use anyhow::{Context, Result, bail};
use reversi_chess::Position;
use reversi_core::{
    game::{History, Rules},
    notation::one_line,
    stored::OtherGame,
};

use self::{engine::Engine, inbox::Inbox, limits::Limits, options::Options};
use crate::{commands::matches::PLAYERS, game::Game, output::print};

/// lichess-bot and GUIs start a program without a command, so a name that ends so stands for this one.
pub const ENGINE_SUFFIX: &str = "-uci";

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi uci\n  reversi uci --player level4,think=club"))]
pub struct Uci {
    /// Who chooses the moves. A network uses the time that it is given, unless think, sims or ms caps it
    #[arg(long, value_name = "SPEC", default_value = "level6")]
    player: String,
    /// Fixes the player's random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    game: Game,
}

fn remark(error: &anyhow::Error) -> Result<()> {
    print(format_args!("info string {}", one_line(&format!("{error:#}"))))
}

/// The game that follows the word `position`.
fn game_of(words: &str, start: &Position) -> Result<History<Position>> {
    let words: Vec<_> = words.split_whitespace().collect();
    let (opening, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut game = History::new(match opening {
        ["startpos"] => start.clone(),
        ["fen", fields @ ..] if fields.len() <= 6 => start.with_fen(&fields.join(" "))?,
        _ => bail!("it needs startpos, or fen and up to six fields, and then only moves"),
    });
    for (number, name) in moves.iter().enumerate().skip(1) {
        game.play(game.position().find_move(name).with_context(|| format!("move {number}"))?)?;
    }
    Ok(game)
}

impl Uci {
    pub fn run(self) -> Result<()> {
        let named = self.game.named.as_ref();
        OtherGame::check(Some(Position::NAME), named.map_or(Position::NAME, |spec| spec.name()))
            .context("UCI")?;
        let start = Position::start_with(named.map_or("", |spec| spec.options()))?;
        let mut engine = Engine::new(Options::new(&self.player), &start, self.seed)?;
        let (mut inbox, mut game) = (Inbox::new(), Some(History::new(start.clone())));
        while let Some((command, rest)) = inbox.next()? {
            let done = match &*command {
                "uci" => print(format_args!(
                    "id name Reversi Zero {}\nid author The Reversi Zero project\n{}\nuciok",
                    env!("CARGO_PKG_VERSION"),
                    engine.options().declarations()
                )),
                "isready" => print("readyok"),
                "setoption" => engine.set(&rest).context("setoption"),
                "ucinewgame" => engine.new_game(),
                "position" => {
                    game = None;
                    game_of(&rest, &start).map(|read| game = Some(read)).context("position")
                }
                "go" => {
                    let limits = Limits::read(&rest, Instant::now());
                    engine.go(game.as_ref(), limits, &mut inbox)?;
                    Ok(())
                }
                "quit" => break,
                _ => Ok(()),
            };
            done.or_else(|error| remark(&error))?;
        }
        Ok(())
    }
}
