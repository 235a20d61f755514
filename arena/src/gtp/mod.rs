//! Another program as a player, over GTP.

mod program;

use std::time::{Duration, Instant};

use program::Program;
use reversi_engine::rules::{History, Position, Square};

use crate::{Player, PlayerError};

pub(crate) struct GtpPlayer<const N: usize> {
    program: Program,
    /// The game as the program knows it.
    known: History<N>,
    /// The time that its moves have taken by the wall clock, unless it reports its own with `cputime`.
    waited: Option<Duration>,
}

impl<const N: usize> GtpPlayer<N> {
    pub fn start(command_line: &str, patience: Duration) -> Result<Self, PlayerError> {
        let mut program = Program::start(command_line, patience)?;
        program.insist(&format!("boardsize {N}"))?;
        let keeps_time = program.ask("known_command cputime")?.is_ok_and(|reply| reply == "true");
        Ok(Self { program, known: History::default(), waited: (!keeps_time).then_some(Duration::ZERO) })
    }

    fn clear(&mut self) -> Result<(), PlayerError> {
        self.known = History::default();
        self.program.insist("clear_board").map(drop)
    }

    /// Some programs insist on hearing of a pass and others refuse it, so a refusal is ignored.
    fn relay_pass(&mut self) -> Result<(), PlayerError> {
        let Some(colour) = self.known.passed() else { return Ok(()) };
        self.program.ask(&format!("play {} pass", colour.name())).map(drop)
    }

    fn catch_up(&mut self, game: &History<N>) -> Result<(), PlayerError> {
        if *game.start() != Position::start() {
            return Err(PlayerError::Start("GTP cannot set up a position; give openings as moves".into()));
        }
        if !game.plies().starts_with(self.known.plies()) {
            self.clear()?;
        }
        for ply in &game.plies()[self.known.plies().len()..] {
            self.relay_pass()?;
            self.program.insist(&format!("play {} {}", ply.before.mover().name(), ply.square))?;
            self.known.play(ply.square).expect("the game is legal");
        }
        self.relay_pass()
    }
}

impl<const N: usize> Player<N> for GtpPlayer<N> {
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        self.clear()
    }

    fn choose(&mut self, game: &History<N>) -> Result<Square, PlayerError> {
        let mover = game.position().to_move().ok_or(PlayerError::GameOver)?;
        self.catch_up(game)?;
        let (command, asked) = (format!("genmove {}", mover.name()), Instant::now());
        let reply = self.program.insist(&command)?;
        self.waited = self.waited.map(|waited| waited + asked.elapsed());
        let square = reply.parse().map_err(|_| PlayerError::BadReply { command, reply })?;
        // If the move is illegal, the referee says so and the game goes no further.
        let _ = self.known.play(square);
        Ok(square)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        if let Some(waited) = self.waited {
            return Ok(waited);
        }
        let reply = self.program.insist("cputime")?;
        let time = reply.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        time.ok_or(PlayerError::BadReply { command: "cputime".into(), reply })
    }
}
