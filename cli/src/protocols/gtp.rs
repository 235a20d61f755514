//! `reversi gtp`: a player behind version 2 of the Go Text Protocol.

use std::{io, time::Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_arena::{Limits, Player};
use reversi_core::players::{GameClock, Period};
use reversi_engine::rules::{Colour, History, Square};

use super::{DEFAULT_PLAYER, TooLong, read_line, seconds};
use crate::{
    commands::{Size, matches::PLAYERS},
    diagram::Diagram,
    output::print,
    shipped,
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
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi gtp --player level4\n  reversi gtp --player model.onnx,ms=500"))]
pub struct Gtp {
    /// Who chooses the moves
    #[arg(long, value_name = "SPEC", default_value = DEFAULT_PLAYER)]
    player: String,
    /// Fixes the player's random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The side of the board
    #[arg(long, default_value = "8")]
    size: Size,
}

impl Gtp {
    pub fn run(self) -> Result<()> {
        match self.size {
            Size::Four => Session::<4>::new(&self)?.serve(),
            Size::Eight => Session::<8>::new(&self)?.serve(),
        }
    }
}

struct Session<const N: usize> {
    player: Box<dyn Player<N>>,
    game: History<N>,
    /// For each pass that was sent or answered, how many discs had been placed. The controller counts it as a move.
    passes: Vec<usize>,
    /// The clock that each side starts a game with, and Black's and White's as they stand.
    time_settings: Option<GameClock>,
    clocks: [Option<GameClock>; 2],
    seed: u64,
}

fn colour(name: &str) -> Result<Colour> {
    match name {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => bail!("syntax error: {name:?} is not a colour"),
    }
}

fn period(time: &str, moves: &str) -> Result<Period> {
    let period = seconds(time).zip(moves.parse().ok()).map(|(time, moves)| Period { time, moves });
    period.context("syntax error: a time or a number of moves is not a number")
}

/// Overtime for no moves, or no time at all, stands for a game without a clock.
fn time_settings(main: &str, overtime: Period) -> Result<Option<GameClock>> {
    let (main, has_overtime) = (period(main, "0")?.time, !overtime.time.is_zero());
    let is_timed = if has_overtime { overtime.moves > 0 } else { !main.is_zero() };
    Ok(is_timed.then(|| GameClock::new(main, has_overtime.then_some(overtime))))
}

impl<const N: usize> Session<N> {
    fn new(arguments: &Gtp) -> Result<Self> {
        let player =
            shipped::entrant(&arguments.player)?.start().with_context(|| arguments.player.clone())?;
        let mut session = Self {
            player,
            game: History::default(),
            passes: Vec::new(),
            time_settings: None,
            clocks: [None; 2],
            seed: arguments.seed,
        };
        session.clear()?;
        Ok(session)
    }

    fn serve(mut self) -> Result<()> {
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
            match fault.map_or_else(|| self.answer(words), |fault| Err(anyhow!("{fault}"))) {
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
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi Zero".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["list_games"] => return Ok("Othello".into()),
            ["showboard"] => return Ok(format!("\n{}", Diagram::new(self.game.position()))),
            ["final_score"] => {
                return Ok(self.game.position().outcome().context("cannot score")?.to_string());
            }
            ["cputime"] => return Ok(format!("{:.3}", self.player.cpu_time()?.as_secs_f64())),
            [command @ ("genmove" | "reg_genmove"), name] => {
                let entry = self.choose(colour(name)?)?.map_or("pass".into(), |square| square.to_string());
                if command == "genmove" {
                    self.play(colour(name)?, &entry)?;
                }
                return Ok(entry);
            }
            ["quit"] | ["komi", _] => {}
            ["set_game", name] => ensure!(["othello", "reversi"].contains(&name), "unsupported game"),
            ["boardsize", size] if size.parse() != Ok(N) => bail!("unacceptable size"),
            ["boardsize", _] | ["clear_board"] => self.clear()?,
            ["play", name, entry] => self.play(colour(name)?, entry)?,
            ["time_settings", main, time, moves] => {
                self.time_settings = time_settings(main, period(time, moves)?)?;
                self.clocks = [self.time_settings; 2];
            }
            ["time_left", name, time, moves] => {
                let (clock, left) = (&mut self.clocks[colour(name)? as usize], period(time, moves)?);
                clock.get_or_insert(GameClock::new(left.time, None)).set(left);
            }
            ["undo"] if self.passes.last() == Some(&self.game.plies().len()) => drop(self.passes.pop()),
            ["undo"] => drop(self.game.undo().context("cannot undo")?),
            [command, ..] if COMMANDS.contains(&command) => bail!("syntax error: wrong number of arguments"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn clear(&mut self) -> Result<()> {
        (self.game, self.clocks) = (History::default(), [self.time_settings; 2]);
        self.passes.clear();
        self.seed = self.seed.wrapping_add(1);
        Ok(self.player.new_game(self.seed)?)
    }

    /// Whether `colour` may only pass. A pass is taken as read, so it need not be sent.
    fn is_stuck(&self, colour: Colour) -> bool {
        self.game.position().is_over() || self.game.passed() == Some(colour)
    }

    fn expect_turn(&self, colour: Colour) -> Result<()> {
        let mover = self.game.position().to_move().unwrap_or(colour);
        ensure!(mover == colour, "illegal move: it is {mover}'s turn");
        Ok(())
    }

    fn play(&mut self, colour: Colour, entry: &str) -> Result<()> {
        if entry == "pass" && self.is_stuck(colour) {
            self.passes.push(self.game.plies().len());
            return Ok(());
        }
        self.expect_turn(colour)?;
        ensure!(entry != "pass", "illegal move: {colour} cannot pass, having a move");
        let square = entry.parse().map_err(|error| anyhow!("syntax error: {error}"))?;
        self.game.play(square).map_err(|error| anyhow!("illegal move: {error}"))
    }

    fn choose(&mut self, colour: Colour) -> Result<Option<Square>> {
        if self.is_stuck(colour) {
            return Ok(None);
        }
        self.expect_turn(colour)?;
        let (clock, started) = (&mut self.clocks[colour as usize], Instant::now());
        let time = clock.map(|clock| clock.allowance(self.game.position()));
        let square = self.player.choose_within(&self.game, Limits::new(time, &|| false))?;
        clock.iter_mut().for_each(|clock| clock.spend(started.elapsed()));
        Ok(Some(square))
    }
}
