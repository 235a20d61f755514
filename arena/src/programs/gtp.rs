//! Another program as a player, over GTP.

use std::time::{Duration, Instant};

use reversi_core::game::{History, Playable, komi};

use super::child::Program;
use crate::{PlayerError, any::Player};

/// More seconds than any program has run for.
const LONGEST_LIFE: f64 = 1e9;

pub(crate) struct GtpPlayer<G: Playable> {
    program: Program,
    /// The game as the program knows it.
    known: History<G>,
    /// The time that its moves have taken by the wall clock, unless it reports its own with `cputime`.
    waited: Option<Duration>,
}

impl<G: Playable> GtpPlayer<G> {
    pub fn start(command_line: &str, start: &G, patience: Duration) -> Result<Self, PlayerError> {
        let program = Program::start(command_line, "quit", patience)?;
        let mut player = Self { program, known: History::new(start.clone()), waited: None };
        player.insist(&format!("boardsize {}", start.size()))?;
        if let Some(komi) = komi(start) {
            player.insist(&format!("komi {komi}"))?;
        }
        let keeps_time = player.ask("known_command cputime")?.is_ok_and(|reply| reply == "true");
        player.waited = (!keeps_time).then_some(Duration::ZERO);
        Ok(player)
    }

    /// The first line of the program's answer, or of its refusal.
    fn ask(&mut self, command: &str) -> Result<Result<String, String>, PlayerError> {
        // Whatever else it prints, such as a banner or the rest of an earlier answer, is skipped.
        self.program.ask(command, |line| match line.split_at_checked(1) {
            Some(("=", answer)) if !answer.starts_with('=') => Some(Ok(answer.trim().into())),
            Some(("?", _)) => Some(Err(line.into())),
            _ => None,
        })
    }

    /// The answer to a command that the program must not refuse.
    fn insist(&mut self, command: &str) -> Result<String, PlayerError> {
        self.ask(command)?.map_err(|reply| PlayerError::BadReply { command: command.into(), reply })
    }

    fn clear(&mut self) -> Result<(), PlayerError> {
        self.known = History::new(self.known.start().clone());
        self.insist("clear_board").map(drop)
    }

    /// Some programs insist on hearing of a pass and others refuse it, so a refusal is ignored.
    fn relay_pass(&mut self) -> Result<(), PlayerError> {
        let Some(colour) = self.known.passed() else { return Ok(()) };
        self.ask(&format!("play {} pass", colour.name())).map(drop)
    }

    fn catch_up(&mut self, game: &History<G>) -> Result<(), PlayerError> {
        if game.start() != self.known.start() {
            return Err(PlayerError::Start("GTP cannot set up a position; give openings as moves".into()));
        }
        if !game.plies().starts_with(self.known.plies()) {
            self.clear()?;
        }
        for ply in &game.plies()[self.known.plies().len()..] {
            self.relay_pass()?;
            self.insist(&format!("play {} {}", ply.before.mover().name(), ply.square))?;
            self.known.play(ply.square).expect("the game is legal");
        }
        self.relay_pass()
    }
}

impl<G: Playable> Player<G> for GtpPlayer<G> {
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        self.clear()
    }

    fn choose(&mut self, game: &History<G>) -> Result<G::Move, PlayerError> {
        let mover = game.position().to_move().ok_or(PlayerError::GameOver)?;
        self.catch_up(game)?;
        let (command, asked) = (format!("genmove {}", mover.name()), Instant::now());
        let reply = self.insist(&command)?;
        self.waited = self.waited.map(|waited| waited + asked.elapsed());
        // Where a game ends only when both sides agree, resigning is the usual way to lose.
        if G::PASS.is_some() && reply.eq_ignore_ascii_case("resign") {
            return Err(PlayerError::Resigned);
        }
        let action = game.position().read_move(&reply).ok_or(PlayerError::BadReply { command, reply })?;
        // If the move is illegal, the referee says so and the game goes no further.
        let _ = self.known.play(action);
        Ok(action)
    }

    fn cpu_time(&mut self) -> Result<Duration, PlayerError> {
        if let Some(waited) = self.waited {
            return Ok(waited);
        }
        let reply = self.insist("cputime")?;
        let time = reply
            .parse()
            .ok()
            .filter(|seconds| (0.0..=LONGEST_LIFE).contains(seconds))
            .map(Duration::from_secs_f64);
        time.ok_or(PlayerError::BadReply { command: "cputime".into(), reply })
    }
}
