//! `reversi nboard`: a player behind version 2 of NBoard's protocol.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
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

use super::{DEFAULT_PLAYER, Ended, listen, nboard_analysis::Analysis, seconds, split_word};
use crate::{
    commands::matches::PLAYERS,
    output::{print, tell},
    shipped,
};

/// From this depth on, `go` thinks as it does without one. Below, each ply doubles its simulations.
const FULL_DEPTH: u32 = 18;

/// How long a search may go on once `quit` or the end of the input has come. Commands that were piped in ahead of
/// it still get their answers.
const LAST_THOUGHTS: Duration = Duration::from_millis(1500);

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi nboard\n  reversi nboard --player level4,think=club"))]
pub struct Nboard {
    /// Who chooses the moves, whatever depth is set [default: level6, at Max or as `set depth` says]
    #[arg(long, value_name = "SPEC")]
    player: Option<String>,
    /// Fixes the player's random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Session {
    player: Box<dyn Player<8>>,
    /// Whether `set depth` chooses the player.
    follows_depth: bool,
    analysis: Analysis,
    game: Record,
    clocks: [Option<GameClock>; 2],
    /// How long the last `go` took, for a `move` that does not say.
    thought: Duration,
    seed: u64,
    /// The pings that have been read and not yet answered.
    pings: Arc<AtomicUsize>,
    ended: Ended,
    /// Whether a search has outlasted the input, so that no later one gets any time.
    is_overdue: Arc<AtomicBool>,
}

impl Nboard {
    pub fn run(self) -> Result<()> {
        let spec = self.player.as_deref().unwrap_or(DEFAULT_PLAYER);
        let (entrant, pings) = (shipped::entrant(spec)?, Arc::<AtomicUsize>::default());
        let counted = pings.clone();
        let (lines, ended) = listen("quit", move |command| {
            counted.fetch_add((command == "ping").into(), SeqCst);
        });
        let mut session = Session {
            player: entrant.start().with_context(|| spec.to_owned())?,
            follows_depth: self.player.is_none(),
            analysis: Analysis::new(entrant.evaluator().map_or_else(shipped::network, Ok)?),
            game: Record::default(),
            clocks: [None; 2],
            thought: Duration::ZERO,
            seed: self.seed,
            pings,
            ended,
            is_overdue: Arc::default(),
        };
        session.player.new_game(self.seed)?;
        for line in lines {
            let obeyed = line?.map_err(anyhow::Error::from).and_then(|line| {
                let (command, rest) = split_word(&line);
                session.obey(&command, rest).context(command)
            });
            match obeyed {
                Err(error) if !error.is::<io::Error>() => {
                    tell(format_args!("error: {error:#}"));
                    print(format_args!("status {error:#}"))?;
                }
                obeyed => obeyed?,
            }
        }
        Ok(())
    }
}

impl Session {
    /// What ends a search that starts now.
    fn stop(&self) -> impl Fn() -> bool + Sync + use<> {
        let (pings, ended, is_overdue) = (self.pings.clone(), self.ended.clone(), self.is_overdue.clone());
        let started = Instant::now();
        move || {
            if ended.get().is_some_and(|&ended| ended.max(started).elapsed() > LAST_THOUGHTS) {
                is_overdue.store(true, SeqCst);
            }
            pings.load(SeqCst) > 0 || is_overdue.load(SeqCst)
        }
    }

    fn set_depth(&mut self, depth: u32) -> Result<()> {
        self.analysis.depth = depth;
        if self.follows_depth {
            let limited = (depth < FULL_DEPTH).then(|| format!("level6,sims={}", 1 << depth));
            self.player = shipped::entrant(limited.as_deref().unwrap_or(DEFAULT_PLAYER))?.start()?;
            self.player.new_game(self.seed)?;
        }
        Ok(())
    }

    fn obey(&mut self, command: &str, rest: &str) -> Result<()> {
        let stop = self.stop();
        match command {
            "nboard" => print("set myname ReversiZero"),
            "set" => match split_word(rest) {
                (name, game) if name == "game" => self.set_game(game),
                (name, depth) if name == "depth" => {
                    self.set_depth(depth.parse().context("the depth is not a number")?)
                }
                _ => Ok(()),
            },
            "move" => self.play(rest),
            "go" => self.go(&stop),
            "hint" => {
                self.analysis.hint(&self.game, rest.parse().context("it takes a number of moves")?, &stop)
            }
            "analyze" => self.analysis.analyze(&self.game, &stop),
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
