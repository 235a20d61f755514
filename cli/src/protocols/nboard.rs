//! `reversi nboard`: a player behind version 2 of NBoard's protocol.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use reversi_arena::{Limits, Player};
use reversi_core::players::GameClock;
use reversi_engine::{
    notation::{Reader, Record},
    rules::Colour,
};

use super::{DEFAULT_PLAYER, listen, nboard_analysis::Analysis, seconds, split_word};
use crate::{
    commands::matches::PLAYERS,
    output::{print, tell},
    shipped,
};

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi nboard\n  reversi nboard --player level4,think=club"))]
pub struct Nboard {
    /// Who chooses the moves
    #[arg(long, value_name = "SPEC", default_value = DEFAULT_PLAYER)]
    player: String,
    /// Fixes the player's random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Session {
    player: Box<dyn Player<8>>,
    analysis: Analysis,
    game: Record,
    clocks: [Option<GameClock>; 2],
    /// How long the last `go` took, for a `move` that does not say.
    thought: Duration,
    seed: u64,
    /// The pings that have been read and not yet answered.
    pings: Arc<AtomicUsize>,
}

impl Nboard {
    pub fn run(self) -> Result<()> {
        let entrant = shipped::entrant(&self.player)?;
        let mut session = Session {
            player: entrant.start().with_context(|| self.player.clone())?,
            analysis: Analysis::new(entrant.evaluator().map_or_else(shipped::network, Ok)?),
            game: Record::default(),
            clocks: [None; 2],
            thought: Duration::ZERO,
            seed: self.seed,
            pings: Arc::default(),
        };
        session.player.new_game(self.seed)?;
        let pings = session.pings.clone();
        let count_ping = move |line: Option<&str>| {
            pings.fetch_add(line.is_some_and(|line| split_word(line).0 == "ping").into(), SeqCst);
        };
        for line in listen(count_ping) {
            let line = line?;
            let (command, rest) = split_word(&line);
            if command == "quit" {
                break;
            }
            match session.obey(&command, rest) {
                Err(error) if !error.is::<io::Error>() => {
                    tell(format_args!("error: {command}: {error:#}"));
                    print(format_args!("status {command}: {error:#}"))?;
                }
                obeyed => obeyed?,
            }
        }
        Ok(())
    }
}

impl Session {
    fn obey(&mut self, command: &str, rest: &str) -> Result<()> {
        let pings = self.pings.clone();
        let is_pinged = move || pings.load(SeqCst) > 0;
        match command {
            "nboard" => print("set myname ReversiZero"),
            "set" => match split_word(rest) {
                (name, game) if name == "game" => self.set_game(game),
                (name, depth) if name == "depth" => {
                    self.analysis.depth = depth.parse().context("the depth is not a number")?;
                    Ok(())
                }
                _ => Ok(()),
            },
            "move" => self.play(rest),
            "go" => self.go(&is_pinged),
            "hint" => self.analysis.hint(
                &self.game,
                rest.parse().context("it takes a number of moves")?,
                &is_pinged,
            ),
            "analyze" => self.analysis.analyze(&self.game, &is_pinged),
            "ping" => {
                self.pings.fetch_sub(1, SeqCst);
                print(format!("pong {rest}").trim_end())
            }
            "learn" => print("learned"),
            _ => Ok(()),
        }
    }

    fn set_game(&mut self, text: &str) -> Result<()> {
        let game: Record = Reader::new(text.as_bytes()).next().context("there is no game")??;
        if game.history.plies().len() < self.game.history.plies().len() {
            self.seed = self.seed.wrapping_add(1);
            self.player.new_game(self.seed)?;
        }
        self.clocks = game.clocks.map(|left| Some(GameClock::new(left?, None)));
        self.game = game;
        Ok(())
    }

    /// Plays `F5/eval/time`. A forced pass before it need not have been sent.
    fn play(&mut self, entry: &str) -> Result<()> {
        let (mut fields, game) = (entry.split(['/', ' ']), &mut self.game);
        let mover = game.history.position().mover();
        match &*fields.next().unwrap_or_default().to_ascii_lowercase() {
            "" => bail!("it takes a move"),
            "pa" | "pass" => {
                ensure!(
                    game.owes_pass || game.history.position().is_over(),
                    "{mover} cannot pass, having a move"
                );
                game.owes_pass = false;
            }
            square => {
                game.history.play(square.parse()?)?;
                game.owes_pass = game.history.passed().is_some();
                let thought = std::mem::take(&mut self.thought);
                if let Some(clock) = self.clock(mover) {
                    clock.spend(fields.nth(1).and_then(seconds).unwrap_or(thought));
                }
            }
        }
        Ok(())
    }

    fn clock(&mut self, colour: Colour) -> Option<&mut GameClock> {
        self.clocks[colour as usize].as_mut()
    }

    fn go(&mut self, stop: &(dyn Fn() -> bool + Sync)) -> Result<()> {
        let (position, started) = (*self.game.history.position(), Instant::now());
        if self.game.owes_pass || position.is_over() {
            return print("=== PA");
        }
        let time = self.clock(position.mover()).map(|clock| clock.allowance(&position));
        let square = self.player.choose_within(&self.game.history, Limits::new(time, stop))?;
        self.thought = started.elapsed();
        print(format_args!("=== {}", square.to_string().to_ascii_uppercase()))
    }
}
