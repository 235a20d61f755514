//! `reversi gtp`: a player behind version 2 of the Go Text Protocol.

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reversi_arena::Player;
use reversi_engine::rules::{Colour, History, Square};

use crate::{
    commands::{Size, matches::PLAYERS, show::Diagram},
    output::print,
    shipped,
};

const COMMANDS: [&str; 17] = [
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
];

/// No command is longer, and the rest of a longer line is skipped.
const LONGEST_LINE: u64 = 1 << 16;

#[derive(clap::Args)]
#[command(after_help = format!("{PLAYERS}\n\nExample:\n  reversi gtp --player model.onnx,ms=500"))]
pub struct Gtp {
    /// Who chooses the moves
    #[arg(long, value_name = "SPEC")]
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
    seed: u64,
}

fn colour(name: &str) -> Result<Colour> {
    match name {
        "b" | "black" => Ok(Colour::Black),
        "w" | "white" => Ok(Colour::White),
        _ => bail!("syntax error: {name:?} is not a colour"),
    }
}

/// The next line, in lower case and without its comment.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line).to_lowercase();
    let kept = |symbol: &char| !(symbol.is_control() || *symbol == '\u{feff}') || *symbol == '\t';
    Ok((!line.is_empty()).then(|| text.chars().take_while(|&symbol| symbol != '#').filter(kept).collect()))
}

impl<const N: usize> Session<N> {
    fn new(arguments: &Gtp) -> Result<Self> {
        let player =
            shipped::entrant(&arguments.player)?.start().with_context(|| arguments.player.clone())?;
        let mut session = Self { player, game: History::default(), seed: arguments.seed };
        session.clear()?;
        Ok(session)
    }

    fn serve(mut self) -> Result<()> {
        let mut input = io::stdin().lock();
        while let Some(line) = read_line(&mut input).context("cannot read standard input")? {
            let words: Vec<_> = line.split_whitespace().collect();
            let (id, words) = match &words[..] {
                [] => continue,
                [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
                all => ("", all),
            };
            match self.answer(words) {
                Ok(answer) => print(format_args!("={id} {answer}\n"))?,
                Err(error) => print(format_args!("?{id} {error}\n"))?,
            }
            if words == ["quit"] {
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
            ["showboard"] => return Ok(format!("\n{}", Diagram(self.game.position()))),
            ["final_score"] => return self.final_score(),
            [command @ ("genmove" | "reg_genmove"), name] => {
                let Some(square) = self.choose(colour(name)?)? else { return Ok("pass".into()) };
                if command == "genmove" {
                    self.game.play(square)?;
                }
                return Ok(square.to_string());
            }
            ["quit"] | ["komi", _] => {}
            ["set_game", name] => ensure!(["othello", "reversi"].contains(&name), "unsupported game"),
            ["boardsize", size] if size.parse() != Ok(N) => bail!("unacceptable size"),
            ["boardsize", _] | ["clear_board"] => self.clear()?,
            ["play", name, entry] => self.play(colour(name)?, entry)?,
            ["undo"] => drop(self.game.undo().context("cannot undo")?),
            [command, ..] if COMMANDS.contains(&command) => bail!("syntax error: wrong number of arguments"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn clear(&mut self) -> Result<()> {
        self.game = History::default();
        self.seed = self.seed.wrapping_add(1);
        Ok(self.player.new_game(self.seed)?)
    }

    /// Whether `colour` may only pass. A pass is taken as read, so it changes nothing.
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
        Ok(Some(self.player.choose(&self.game)?))
    }

    fn final_score(&self) -> Result<String> {
        let margin = self.game.position().outcome().context("cannot score")?;
        Ok(margin
            .winner()
            .map_or("0".into(), |winner| format!("{}+{}", &winner.to_string()[..1], margin.of(winner))))
    }
}
