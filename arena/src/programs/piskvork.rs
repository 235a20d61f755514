//! Another program as a player, over the Piskvork protocol.

use std::{
    thread,
    time::{Duration, Instant},
};

use reversi_core::game::{History, Playable};

use super::{
    child::{Program, first_line},
    terms::Terms,
};
use crate::{PlayerError, any::Player};

/// Rapfi drops a command that comes sooner than this after its move.
const REST: Duration = Duration::from_millis(20);

/// How the protocol says that a game's time has no limit.
const ENDLESS: &str = "INFO time_left 2147483647";

pub(crate) struct PiskvorkPlayer<G: Playable> {
    program: Program,
    rule: u32,
    terms: Terms,
    /// The game as the program knows it.
    known: History<G>,
    /// The time that its moves have taken by the wall clock.
    waited: Duration,
    last_move: Option<Instant>,
}

/// A move as `x,y`.
fn write_point<G: Playable>(position: &G, action: G::Move) -> String {
    let (cell, size) = (position.cell(action), position.size());
    format!("{},{}", cell % size, cell / size)
}

/// The move at `x,y`, legal or not.
fn read_point<G: Playable>(position: &G, text: &str) -> Option<G::Move> {
    let (column, row) = text.split_once(',')?;
    let (column, row) = (('a'..='z').nth(column.trim().parse().ok()?)?, row.trim().parse::<u8>().ok()?);
    position.read_move(&format!("{column}{}", u32::from(row) + 1))
}

fn begins_with(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))
}

impl<G: Playable> PiskvorkPlayer<G> {
    pub fn start(
        command_line: &str,
        start: &G,
        rule: u32,
        terms: &Terms,
        patience: Duration,
    ) -> Result<Self, PlayerError> {
        Ok(Self {
            program: Program::start(command_line, "END", patience.saturating_add(terms.move_time))?,
            rule,
            terms: terms.clone(),
            known: History::new(start.clone()),
            waited: Duration::ZERO,
            last_move: None,
        })
    }

    fn rest(&mut self) {
        if let Some(moved) = self.last_move.take() {
            thread::sleep(REST.saturating_sub(moved.elapsed()));
        }
    }

    /// The shortest command that brings the program to the end of `game`, and asks for its move.
    fn request(&self, game: &History<G>) -> String {
        let point = |action| write_point(game.position(), action);
        match game.plies().strip_prefix(self.known.plies()) {
            Some([]) if game.plies().is_empty() => "BEGIN".into(),
            Some([last]) => format!("TURN {}", point(last.square)),
            // In the order of play, since renju asks for that and Rapfi takes the first stone as Black's.
            _ => {
                let stones = game.plies().iter().map(|ply| {
                    let owner = if ply.before.mover() == game.position().mover() { 1 } else { 2 };
                    format!("{},{owner}\n", point(ply.square))
                });
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        }
    }
}

impl<G: Playable> Player<G> for PiskvorkPlayer<G> {
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        self.rest();
        self.known = History::new(self.known.start().clone());
        // One program sets up its board by the rule, and another forgets the rule at START, so it comes twice.
        let (rule, command) = (format!("rule {}", self.rule), format!("START {}", self.known.start().size()));
        self.program.tell(&format!("INFO {rule}"))?;
        let is_answer =
            |line: &str| line.eq_ignore_ascii_case("OK") || begins_with(line, &["ERROR", "UNKNOWN"]);
        let reply = self.program.ask(&command, |line| is_answer(line).then(|| line.to_owned()))?;
        if !reply.eq_ignore_ascii_case("OK") {
            return Err(PlayerError::BadReply { command, reply });
        }
        [rule]
            .into_iter()
            .chain(self.terms.lines())
            .try_for_each(|line| self.program.tell(&format!("INFO {line}")))
    }

    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError> {
        game.position().to_move().ok_or(PlayerError::GameOver)?;
        if game.start() != self.known.start() {
            return Err(PlayerError::Start("it is told openings only as moves from an empty board".into()));
        }
        self.rest();
        self.program.tell(ENDLESS)?;
        let (command, asked) = (self.request(game), Instant::now());
        let is_remark = |line: &str| line.is_empty() || begins_with(line, &["MESSAGE", "DEBUG"]);
        let reply = self.program.ask(&command, |line| (!is_remark(line)).then(|| line.to_owned()))?;
        self.waited += asked.elapsed();
        self.last_move = Some(Instant::now());
        let action = read_point(game.position(), &reply)
            .ok_or_else(|| PlayerError::BadReply { command: first_line(&command).into(), reply })?;
        self.known = game.clone();
        // If the move is illegal, the referee says so and the game goes no further.
        let _ = self.known.play(action);
        Ok(action)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        Ok(self.waited)
    }
}

impl<G: Playable> Drop for PiskvorkPlayer<G> {
    fn drop(&mut self) {
        self.rest();
    }
}
