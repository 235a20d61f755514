//! Othello behind GTP, where a forced pass may be sent or left out.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_arena::{Limits, Player};
use reversi_engine::rules::{Colour, History, Position};

use super::{Clocks, Table};
use crate::{diagram::Diagram, shipped};

pub(super) struct Othello<const N: usize> {
    player: Box<dyn Player<N>>,
    game: History<N>,
    /// For each pass that was sent or answered, how many discs had been placed. The controller counts it as a move.
    passes: Vec<usize>,
    seed: u64,
}

impl<const N: usize> Othello<N> {
    pub fn new(_: &Position<N>, spec: &str, seed: u64) -> Result<Self> {
        let player = shipped::entrant(spec)?.start().with_context(|| spec.to_owned())?;
        Ok(Self { player, game: History::default(), passes: Vec::new(), seed })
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
}

impl<const N: usize> Table for Othello<N> {
    const GAMES: &[&str] = &["Othello", "Reversi"];
    const OWN_COMMANDS: &[&str] = &[];

    fn answer(&mut self, words: &[&str]) -> Result<Option<String>> {
        Ok(match *words {
            ["showboard"] => Some(format!("\n{}", Diagram::new(self.game.position()))),
            ["final_score"] => Some(self.game.position().outcome().context("cannot score")?.to_string()),
            ["komi", _] => Some(String::new()),
            _ => None,
        })
    }

    fn clear(&mut self, size: Option<&str>) -> Result<()> {
        if size.is_some_and(|size| size.parse() != Ok(N)) {
            bail!("unacceptable size");
        }
        (self.game, self.passes, self.seed) = (History::default(), Vec::new(), self.seed.wrapping_add(1));
        Ok(self.player.new_game(self.seed)?)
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

    fn undo(&mut self) -> Option<()> {
        let placed = self.game.plies().len();
        self.passes.pop_if(|last| *last == placed).map(drop).or_else(|| self.game.undo().map(drop))
    }

    fn choose(&mut self, colour: Colour, clocks: &mut Clocks) -> Result<String> {
        if self.is_stuck(colour) {
            return Ok("pass".into());
        }
        self.expect_turn(colour)?;
        let think = |time| self.player.choose_within(&self.game, Limits::new(time, &|| false));
        Ok(clocks.time(self.game.position(), think)?.to_string())
    }

    fn cpu_time(&mut self) -> Result<Duration> {
        Ok(self.player.cpu_time()?)
    }
}
