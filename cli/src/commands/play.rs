//! `reversi play`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
};

use anyhow::{Context, Result};
use reversi_arena::Player;
use reversi_engine::{
    notation::{Format, Record, read_square},
    review::{Analyst, Effort},
    rules::{Colour, History},
};

use super::matches::PLAYERS;
use crate::{diagram::Diagram, input, output::print, protocols::read_line, shipped};

const HELP: &str =
    "Type a square such as f5 to play it (the dots show where you can), or hint, undo, new or quit.";

#[derive(clap::ValueEnum, Clone, Copy)]
enum Side {
    Black,
    White,
}

#[derive(clap::Args)]
#[command(after_help = format!(
    "{PLAYERS}\n\nExamples:\n  reversi play\n  reversi play --player level6,think=strong --side white\n  reversi play --from f5d6c3d3c4"
))]
pub struct Play {
    /// Your opponent
    #[arg(long, value_name = "SPEC", default_value = "level3")]
    player: String,
    /// Your colour; Black moves first
    #[arg(long, default_value = "black", ignore_case = true)]
    side: Side,
    /// Go on from the end of this game: a file, or the text itself
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true)]
    from: Option<String>,
    /// Fixes the opponent's random choices [default: new ones each time]
    #[arg(long)]
    seed: Option<u64>,
}

struct Table {
    name: String,
    opponent: Box<dyn Player<8>>,
    adviser: Analyst,
    side: Colour,
    start: History,
    game: History,
    seed: u64,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let first = self
            .from
            .as_deref()
            .map(|from| input::Source::open(from, None)?.othello()?.next().context("there is no game")?);
        let mut table = Table {
            opponent: shipped::entrant(&self.player)?.start().with_context(|| self.player.clone())?,
            name: self.player,
            adviser: Analyst::new(shipped::network()?, Effort::default()),
            side: [Colour::Black, Colour::White][self.side as usize],
            start: first.transpose()?.unwrap_or_default().history,
            game: History::default(),
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
        };
        print(format_args!("You are {}, against {}.\n{HELP}", table.side, table.name))?;
        let played = table.new_game().and_then(|()| table.converse());
        // Whatever ended the game, its moves are not lost.
        if !table.game.position().is_over() && table.game != table.start {
            print(format_args!("\nTo go on later, add: --from {}", table.as_argument()))?;
        }
        played
    }
}

impl Table {
    fn converse(&mut self) -> Result<()> {
        let mut input = io::stdin().lock();
        loop {
            if input.is_terminal() {
                write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
            }
            let Some(line) = read_line(&mut input)? else { return Ok(()) };
            match &*line.trim().to_lowercase() {
                "" => {}
                "q" | "quit" | "exit" => return Ok(()),
                "h" | "hint" => self.hint()?,
                "u" | "undo" => self.undo()?,
                "n" | "new" => self.new_game()?,
                "?" | "help" => print(HELP)?,
                "pass" => print("You pass only when you have no move, and that is done for you.")?,
                entry => match read_square(entry).map(|square| self.game.play(square)) {
                    Some(Ok(())) => self.reply()?,
                    Some(Err(illegal)) => print(format_args!("{illegal}."))?,
                    None => print(format_args!("That is not a square. {HELP}"))?,
                },
            }
        }
    }

    fn new_game(&mut self) -> Result<()> {
        (self.game, self.seed) = (self.start.clone(), self.seed.wrapping_add(1));
        self.opponent.new_game(self.seed).with_context(|| self.name.clone())?;
        self.reply()
    }

    /// Lets the opponent move for as long as it is its turn, and shows the board.
    fn reply(&mut self) -> Result<()> {
        loop {
            match self.game.passed() {
                Some(stuck) if stuck == self.side => {
                    print(format_args!("You have no move, so {} plays again.", !stuck))?
                }
                Some(stuck) => print(format_args!("{stuck} has no move, so you play again."))?,
                None => {}
            }
            if self.game.position().to_move() != Some(!self.side) {
                return self.show();
            }
            let square = self.opponent.choose(&self.game).with_context(|| self.name.clone())?;
            self.game.play(square).with_context(|| self.name.clone())?;
            print(format_args!("{} plays {square}.", !self.side))?;
        }
    }

    fn show(&self) -> Result<()> {
        let (position, last) = (self.game.position(), self.game.plies().last().map(|ply| ply.square));
        print(format_args!("\n{}", Diagram::for_play(position, last)))?;
        let Some(margin) = position.outcome() else { return Ok(()) };
        let verdict = if margin.winner() == Some(self.side) { "You win!" } else { "Good game." };
        print(format_args!(
            "{verdict} Type new, undo or quit. To learn from it:\n  reversi review {}",
            self.as_argument()
        ))
    }

    /// The game as one word for a shell.
    fn as_argument(&self) -> String {
        let text = Record::from(self.game.clone()).write(Format::Transcript);
        if text.contains(' ') { format!("'{}'", text.trim_end()) } else { text.trim_end().into() }
    }

    fn hint(&mut self) -> Result<()> {
        let best = self.adviser.analyse(self.game.position())?.iter().take(3);
        let about = |exact| if exact { "" } else { "about " };
        let best: Vec<_> =
            best.map(|each| format!("{} ({}{:+})", each.square, about(each.exact), each.value)).collect();
        if best.is_empty() {
            return print("The game is over.");
        }
        print(format_args!("Best for you, with the final margin in discs: {}", best.join(", ")))
    }

    /// Goes back to before the person's last move.
    fn undo(&mut self) -> Result<()> {
        let Some(own) = self.game.plies().iter().rposition(|ply| ply.before.mover() == self.side) else {
            return print("You have no move to take back.");
        };
        print(format_args!("You take back {}.", self.game.plies()[own].square))?;
        while self.game.plies().len() > own {
            self.game.undo();
        }
        self.show()
    }
}
