//! Another program as a player, over NBoard's protocol.

use std::time::{Duration, Instant};

use reversi_core::{
    board::Colour,
    game::{History, Playable},
};

use super::child::Program;
use crate::{PlayerError, any::Player};

pub(crate) struct NboardPlayer<G: Playable> {
    program: Program,
    /// The game as the program knows it, once it has been sent one.
    known: Option<History<G>>,
    /// The time that its moves have taken by the wall clock.
    waited: Duration,
}

impl<G: Playable> NboardPlayer<G> {
    pub fn start(command_line: &str, depth: u8, patience: Duration) -> Result<Self, PlayerError> {
        let mut program = Program::start(command_line, "quit", patience)?;
        program.tell("nboard 2")?;
        program.tell(&format!("set depth {depth}"))?;
        Ok(Self { program, known: None, waited: Duration::ZERO })
    }

    /// Sends the moves that it lacks. An engine forgets its searches at `set game`, so that is sent once a game.
    fn catch_up(&mut self, game: &History<G>) -> Result<(), PlayerError> {
        let is_earlier =
            |known: &History<G>| known.start() == game.start() && game.plies().starts_with(known.plies());
        let mut known = match self.known.take().filter(is_earlier) {
            Some(known) => known,
            None => {
                let (size, cells) = (game.start().size(), game.start().board().replace('X', "*"));
                let mover = if game.start().mover() == Colour::Black { '*' } else { 'O' };
                self.program
                    .tell(&format!("set game (;GM[Othello]TY[{size}]BO[{size} {cells} {mover}];)"))?;
                History::new(game.start().clone())
            }
        };
        for ply in &game.plies()[known.plies().len()..] {
            known.play(ply.square).expect("the game is legal");
            self.program.tell(&format!("move {}", ply.square.to_string().to_ascii_uppercase()))?;
            known.passed().map_or(Ok(()), |_| self.program.tell("move PA"))?;
        }
        self.known = Some(known);
        // What it still has to load or to print is not counted as thought, nor taken for the answer.
        self.program.ask("ping 1", |line| line.starts_with("pong").then_some(()))
    }
}

impl<G: Playable> Player<G> for NboardPlayer<G> {
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        self.known = None;
        Ok(())
    }

    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError> {
        game.position().to_move().ok_or(PlayerError::GameOver)?;
        self.catch_up(game)?;
        let asked = Instant::now();
        let reply = self.program.ask("go", |line| Some(line.strip_prefix("=== ")?.trim().to_owned()))?;
        self.waited += asked.elapsed();
        // An eval and a time may follow, after slashes or, from Edax, spaces.
        let action = reply.split(['/', ' ']).next().and_then(|name| game.position().read_move(name));
        action.ok_or(PlayerError::BadReply { command: "go".into(), reply })
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        Ok(self.waited)
    }
}
