//! Another program as a player, over UCI.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use reversi_core::game::{History, Playable};

use super::{child::Program, terms::Terms};
use crate::{PlayerError, any::Player};

pub(crate) struct UciPlayer {
    program: Program,
    move_time: Duration,
    /// The time that its moves have taken by the wall clock.
    waited: Duration,
}

impl UciPlayer {
    pub fn start(command_line: &str, terms: &Terms, patience: Duration) -> Result<Self, PlayerError> {
        let mut program = Program::start(command_line, "quit", patience.saturating_add(terms.move_time))?;
        let options = RefCell::new(Vec::new());
        program.ask("uci", |line| {
            let option = line.strip_prefix("option name ").and_then(|rest| rest.split_once(" type "));
            options.borrow_mut().extend(option.map(|(name, _)| name.trim().to_lowercase()));
            (line == "uciok").then_some(())
        })?;
        for (name, value) in &terms.info {
            // An engine ignores a misspelt option, and the match would then measure something else.
            if !options.borrow().contains(&name.to_lowercase()) {
                return Err(PlayerError::Start(format!("it has no option {name:?}")));
            }
            program.tell(&format!("setoption name {name} value {value}"))?;
        }
        Ok(Self { program, move_time: terms.move_time, waited: Duration::ZERO })
    }
}

impl<G: Playable> Player<G> for UciPlayer {
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        self.program.tell("ucinewgame")?;
        self.program.ask("isready", |line| (line == "readyok").then_some(()))
    }

    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError> {
        game.position().to_move().ok_or(PlayerError::GameOver)?;
        let start = if *game.start() == G::default() {
            "startpos".into()
        } else {
            format!("fen {}", game.start().board())
        };
        self.program
            .tell(format!("position {start} moves {}", game.transcript()).trim_end_matches(" moves "))?;
        let (command, asked) = (format!("go movetime {}", self.move_time.as_millis().max(1)), Instant::now());
        let reply =
            self.program.ask(&command, |line| line.starts_with("bestmove").then(|| line.to_owned()))?;
        self.waited += asked.elapsed();
        let action = reply.split_whitespace().nth(1).and_then(|name| game.position().read_move(name));
        action.ok_or(PlayerError::BadReply { command, reply })
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        Ok(self.waited)
    }
}
