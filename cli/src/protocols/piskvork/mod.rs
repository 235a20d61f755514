//! `reversi piskvork`: a player of Gomoku behind the Piskvork protocol, as a brain.

mod board;
mod info;

use std::time::Instant;

use super::mind::Mind;
use anyhow::{Context, Result, bail, ensure};
use reversi_core::game::History;
use reversi_core::{game::Rules, stored::OtherGame};
use reversi_gomoku::Position;

use self::{
    board::{Board, Owner},
    info::Info,
};
use super::{Ended, LAST_THOUGHTS, listen, split_word};
use crate::{commands::matches::PLAYERS, game::Game, output::print};

/// A GUI starts a program without arguments, and knows a brain by a name that begins so.
pub const BRAIN_PREFIX: &str = "pbrain-";

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExamples:\n  reversi piskvork\n  reversi piskvork --player level4,think=club"))]
pub struct Piskvork {
    /// Who chooses the moves. A network uses all the time that it is given, unless think, sims or ms caps it
    #[arg(long, value_name = "SPEC", default_value = "level6")]
    player: String,
    /// Fixes the player's random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    game: Game,
}

struct Session {
    mind: Mind<Position>,
    info: Info,
    /// `None` until `START`.
    board: Option<Board>,
    /// When `END` was read, or the input closed.
    ended: Ended,
}

impl Piskvork {
    pub fn run(self) -> Result<()> {
        let named = self.game.named.as_ref();
        OtherGame::check(Some(Position::NAME), named.map_or(Position::NAME, |spec| spec.name()))
            .context("the Piskvork protocol")?;
        let start = Position::start_with(named.map_or("", |spec| spec.options()))?;
        let mind = Mind::new(&self.player, self.seed, &start)?;
        let (lines, ended) = listen("end", |_| {});
        let mut session = Session { mind, info: Info::new(&start), board: None, ended };
        // The lines of a `BOARD` that has yet to see its `DONE`.
        let mut stones: Option<Vec<String>> = None;
        for line in lines {
            let line = match line? {
                Ok(line) => line,
                // Within a `BOARD` it spoils the whole, which has one answer.
                Err(_) if stones.is_some() => "too long".into(),
                Err(error) => {
                    print(format_args!("ERROR {error}"))?;
                    continue;
                }
            };
            let (command, rest) = split_word(&line);
            let answer = match (command.as_str(), &mut stones) {
                ("end", _) => break,
                ("", _) => continue,
                ("done", Some(_)) => session.set_up(&stones.take().unwrap_or_default()),
                (_, Some(stones)) => {
                    // One more than the largest board holds is enough to be refused.
                    stones.extend((stones.len() <= Position::SIZES.end().pow(2)).then_some(line));
                    continue;
                }
                ("board", None) => {
                    stones = Some(Vec::new());
                    continue;
                }
                ("info", None) => {
                    session.hear(rest);
                    continue;
                }
                (command, None) => session.answer(command, rest),
            };
            print(answer.unwrap_or_else(|error| format!("ERROR {error:#}").replace('\n', " ")))?;
        }
        Ok(())
    }
}

impl Session {
    fn answer(&mut self, command: &str, rest: &str) -> Result<String> {
        match command {
            "about" => {
                let version = env!("CARGO_PKG_VERSION");
                Ok(format!(r#"name="Reversi Zero", version="{version}", author="The Reversi Zero project""#))
            }
            "start" => self.start(Board::new(rest)?),
            "restart" => self.start(self.board()?.cleared()),
            "rectstart" => bail!("only square boards can be played; use START"),
            "begin" => {
                let board = self.board()?;
                ensure!(board.is_empty(), "BEGIN needs an empty board");
                self.reply(board)
            }
            "turn" => {
                let mut board = self.board()?;
                board.play_theirs(rest, self.info.rule()?)?;
                self.reply(board)
            }
            "takeback" => {
                let mut board = self.board()?;
                board.lift(rest)?;
                self.board = Some(board);
                Ok("OK".into())
            }
            _ => Ok("UNKNOWN command".into()),
        }
    }

    /// A copy of the board, which replaces it only once a command has been obeyed.
    fn board(&self) -> Result<Board> {
        self.board.clone().context("there has been no START")
    }

    fn hear(&mut self, entry: &str) {
        self.info.hear(entry);
        // Another rule or memory needs another player, whose loading is not to be charged to a move.
        // A failure has no answer here, and comes up again when a move is asked for.
        if let Some((board, rule)) = self.board.as_ref().zip(self.info.rule().ok()) {
            let _ = self.mind.prepare(&board.start(rule), self.info.tree_bytes());
        }
    }

    fn start(&mut self, board: Board) -> Result<String> {
        self.mind.new_game(&board.start(self.info.rule().unwrap_or_default()), self.info.tree_bytes())?;
        self.info.new_game();
        self.board = Some(board);
        Ok("OK".into())
    }

    fn set_up(&mut self, stones: &[String]) -> Result<String> {
        let mut board = self.board()?.cleared();
        for (number, stone) in (1..).zip(stones) {
            board.enter(stone).with_context(|| format!("stone {number}"))?;
        }
        self.reply(board)
    }

    /// Our move on `board`, which then becomes the board.
    fn reply(&mut self, mut board: Board) -> Result<String> {
        let (started, rule) = (Instant::now(), self.info.rule()?);
        let position = board.ours_to_move(rule)?;
        self.mind.prepare(&board.start(rule), self.info.tree_bytes())?;
        let ended = &self.ended;
        let stop = || ended.get().is_some_and(|ended| ended.elapsed() > LAST_THOUGHTS);
        let point =
            self.mind.choose(&History::new(position.clone()), self.info.allowance(&position), &stop)?;
        board.put(point, Owner::Ours)?;
        self.board = Some(board);
        self.info.spend(started.elapsed());
        Ok(board::write_point(point))
    }
}
