//! `reversi gtp`: a player behind version 2 of the Go Text Protocol.

mod clocks;
mod go;
mod othello;

use std::{io, time::Duration};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clocks::Clocks;
use reversi_catalog::with_game;
use reversi_core::board::Colour;

use super::{DEFAULT_PLAYER, TooLong, read_line};
use crate::{
    commands::{Size, matches::PLAYERS},
    game::Game,
    output::print,
};

const COMMANDS: [&str; 20] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "list_games",
    "set_game",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "cputime",
];

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi gtp --player level4\n  reversi gtp --player model.onnx,ms=500\n  reversi gtp --game go"))]
pub struct Gtp {
    /// Who chooses the moves [default: level6,think=max, or in Go level6 for as long as the clock allows]
    #[arg(long, value_name = "SPEC")]
    player: Option<String>,
    /// Fixes the player's random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The side of Othello's board [default: 8]
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    game: Game,
}

impl Gtp {
    pub fn run(self) -> Result<()> {
        let (player, seed) = (self.player.as_deref(), self.seed);
        let spec = Size::apply(self.size, self.game.or_of_players(player)?.unwrap_or_default())?;
        with_game!(&spec,
            othello: |start| Session::serve(othello::Othello::new(&start, player.unwrap_or(DEFAULT_PLAYER), seed)?),
            go: |start| Session::serve(go::Go::new(start, player.unwrap_or("level6"), seed)?),
            |_| bail!("{} is not played over GTP", spec.name()))
    }
}

/// A game and its player, as the commands see them.
trait Table {
    /// The game's names, of which the first is listed.
    const GAMES: &[&str];

    /// What it knows beyond [`COMMANDS`].
    const OWN_COMMANDS: &[&str];

    /// The answer to `showboard`, `final_score`, `komi` or one of its own commands, if the words make one.
    fn answer(&mut self, words: &[&str]) -> Result<Option<String>>;

    /// Starts a game, on a board of another size if one is given.
    fn clear(&mut self, size: Option<&str>) -> Result<()>;

    fn play(&mut self, colour: Colour, entry: &str) -> Result<()>;

    /// `None` if there is no move to take back.
    fn undo(&mut self) -> Option<()>;

    /// A move for `colour`, which is not yet played.
    fn choose(&mut self, colour: Colour, clocks: &mut Clocks) -> Result<String>;

    fn cpu_time(&mut self) -> Result<Duration>;
}

struct Session<T> {
    table: T,
    clocks: Clocks,
}

fn colour(name: &str) -> Result<Colour> {
    match name {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => bail!("syntax error: {name:?} is not a colour"),
    }
}

impl<T: Table> Session<T> {
    fn serve(mut table: T) -> Result<()> {
        table.clear(None)?;
        let mut session = Self { table, clocks: Clocks::default() };
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input)? {
            let (Ok(text) | Err(TooLong(text))) = &line;
            // Only a comment may be cut short.
            let fault = line.as_ref().err().filter(|_| !text.contains('#'));
            let line = text.split('#').next().unwrap_or_default().to_lowercase();
            let words: Vec<_> = line.split_whitespace().collect();
            let (id, words) = match &words[..] {
                [] if fault.is_none() => continue,
                [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
                all => ("", all),
            };
            match fault.map_or_else(|| session.answer(words), |fault| Err(anyhow!("{fault}"))) {
                Ok(answer) => print(format_args!("={id} {answer}\n"))?,
                Err(error) => print(format_args!("?{id} {error}\n"))?,
            }
            if words == ["quit"] && fault.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn answer(&mut self, words: &[&str]) -> Result<String> {
        let commands = [&COMMANDS, T::OWN_COMMANDS].concat();
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi Zero".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(commands.contains(&name).to_string()),
            ["list_commands"] => return Ok(commands.join("\n")),
            ["list_games"] => return Ok(T::GAMES[0].into()),
            ["cputime"] => return Ok(format!("{:.3}", self.table.cpu_time()?.as_secs_f64())),
            [command @ ("genmove" | "reg_genmove"), name] => {
                let entry = self.table.choose(colour(name)?, &mut self.clocks)?;
                if command == "genmove" {
                    self.table.play(colour(name)?, &entry)?;
                }
                return Ok(entry);
            }
            ["quit"] => {}
            ["set_game", name] => {
                ensure!(T::GAMES.iter().any(|own| own.eq_ignore_ascii_case(name)), "unsupported game")
            }
            ["boardsize", _] | ["clear_board"] => {
                self.table.clear(words.get(1).copied())?;
                self.clocks.reset();
            }
            ["play", name, entry] => self.table.play(colour(name)?, entry)?,
            ["time_settings", main, time, moves] => self.clocks.set_up(main, time, moves)?,
            ["time_left", name, time, moves] => self.clocks.set_left(colour(name)?, time, moves)?,
            ["undo"] => self.table.undo().context("cannot undo")?,
            [command, ..] if commands.contains(&command) => {
                return self.table.answer(words)?.context("syntax error: wrong number of arguments");
            }
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }
}
