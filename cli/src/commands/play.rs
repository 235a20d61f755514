//! `reversi play`.

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, IsTerminal, Write},
};

use anyhow::{Context, Result};
use reversi_arena::any::Player;
use reversi_catalog::with_game;
use reversi_core::{
    board::Colour,
    game::{History, Notation, Playable, variant},
    review::{Analyst, Effort, Reviewed},
    stored::UNNAMED_GAME,
};

use super::matches::PLAYERS;
use crate::{
    diagram::Diagram,
    game::Game,
    input::{Start, standard_board},
    output::print,
    protocols::read_line,
    shipped,
};

#[derive(clap::ValueEnum, Clone, Copy)]
enum Side {
    Black,
    White,
}

#[derive(clap::Args)]
#[command(after_help = format!(
    "{PLAYERS}\n\nExamples:\n  reversi play\n  reversi play --player level6,think=strong --side white\n  reversi play --from f5d6c3d3c4\n  reversi play --game gomoku,rule=renju\n  reversi play --game go-of-life"
))]
pub struct Play {
    /// Your opponent
    #[arg(long, value_name = "SPEC", default_value = "level3")]
    player: String,
    /// Your colour [default: the one that opens a game, which is black but in chess]
    #[arg(long, ignore_case = true)]
    side: Option<Side>,
    /// Go on from the end of this game: a file, or the text itself
    #[arg(long, value_name = "INPUT", allow_hyphen_values = true)]
    from: Option<String>,
    /// Fixes the opponent's random choices [default: new ones each time]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    game: Game,
}

struct Table<G: Playable + Reviewed> {
    name: String,
    opponent: Box<dyn Player<G>>,
    /// Made for the first hint.
    adviser: Option<Analyst<G>>,
    side: Colour,
    start: History<G>,
    game: History<G>,
    seed: u64,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let from = Start::open(self.from.as_deref(), &self.game)?;
        with_game!(&from.spec,
            othello: |start| self.play(from.history(standard_board(&start)?)?),
            |start| self.play(from.history(start)?))
    }

    fn play<G: Playable + Reviewed + Notation>(&self, start: History<G>) -> Result<()> {
        // A record may have a size or a rule of its own.
        let entrant = shipped::entrant_for(&self.player, &G::start_with(&start.start().options())?)?;
        let mut table = Table {
            opponent: entrant.seat().with_context(|| self.player.clone())?,
            name: self.player.clone(),
            adviser: None,
            side: self
                .side
                .map_or(G::default().mover(), |side| [Colour::Black, Colour::White][side as usize]),
            game: start.clone(),
            start,
            seed: self.seed.unwrap_or_else(|| RandomState::new().hash_one(0)),
        };
        print(format_args!("You are {}, against {}.\n{}", table.side, table.name, table.help()))?;
        let played = table.new_game().and_then(|()| table.converse());
        // Whatever ended the game, its moves are not lost.
        if table.game.position().to_move().is_some() && table.game != table.start {
            print(format_args!("\nTo go on later, add: --from {}", table.as_argument()))?;
        }
        played
    }
}

impl<G: Playable + Reviewed + Notation> Table<G> {
    fn converse(&mut self) -> Result<()> {
        let mut input = io::stdin().lock();
        loop {
            if input.is_terminal() {
                write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
            }
            let Some(line) = read_line(&mut input)? else { return Ok(()) };
            let line = line.unwrap_or_else(|error| format!("({error})"));
            match &*line.trim().to_lowercase() {
                "" => {}
                "q" | "quit" | "exit" => return Ok(()),
                "h" | "hint" => self.hint()?,
                "u" | "undo" => self.undo()?,
                "n" | "new" => self.new_game()?,
                "?" | "help" => print(self.help())?,
                "pass" if G::NAME == UNNAMED_GAME => {
                    print("You pass only when you have no move, and that is done for you.")?
                }
                _ => self.enter(line.trim())?,
            }
        }
    }

    fn enter(&mut self, entry: &str) -> Result<()> {
        let position = self.game.position();
        let Some(action) = position.read_move(entry) else {
            let unknown = || format!("That is not a {}. {}", Self::move_word(), self.help());
            return print(position.misreading(entry).map_or_else(unknown, |fault| fault + "."));
        };
        // A record of chess may go on past a draw, but a game may not.
        if position.to_move().is_none() && position.try_move(action).is_ok() {
            return print("The game is over.");
        }
        match self.game.play(action) {
            Ok(()) => self.reply(),
            Err(illegal) => print(format_args!("{illegal}.")),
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
            let name = self.game.position().move_name(square);
            self.game.play(square).with_context(|| self.name.clone())?;
            print(format_args!("{} plays {name}.", !self.side))?;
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

    /// The game as one word for a shell, and then its variant unless that goes without saying.
    fn as_argument(&self) -> String {
        let record = self.game.clone().into();
        let text = G::FORMATS.iter().find_map(|format| G::write(&record, format).ok()).unwrap_or_default();
        let text = text.replace('\n', "");
        let is_word = !text.is_empty() && text.chars().all(|symbol| symbol.is_ascii_alphanumeric());
        let word = if is_word { text } else { format!("'{text}'") };
        if G::NAME == UNNAMED_GAME { word } else { format!("{word} --game {}", variant(self.game.start())) }
    }

    /// What the game calls a move.
    fn move_word() -> &'static str {
        if G::NAME == UNNAMED_GAME { "square" } else { "move" }
    }

    fn help(&self) -> String {
        if self.game.start().pieces().is_some() {
            return "Type a move such as e4, Nf3, O-O or g1f3 to play it, or hint, undo, new or quit.".into();
        }
        let size = self.game.start().size();
        let example = match G::NAME {
            UNNAMED_GAME => "f5".into(),
            _ => format!("{}{}", &G::COLUMNS[size / 2..][..1], size / 2 + 1),
        };
        let others = [
            ("life=on", " Add * to it for a Life step."),
            ("komi", " You may always pass."),
            ("pie=on", " White may answer the first stone with swap."),
        ];
        let options = self.game.start().options();
        let is_offered = |(option, _): &(&str, _)| options.contains(option);
        let others: String = others.into_iter().filter(is_offered).map(|(_, sentence)| sentence).collect();
        let word = Self::move_word();
        format!(
            "Type a {word} such as {example} to play it (the dots show where you can), or hint, undo, new or quit.{others}"
        )
    }

    fn hint(&mut self) -> Result<()> {
        let adviser = match self.adviser.take() {
            Some(adviser) => adviser,
            None => match shipped::network_for(self.game.start()) {
                Ok(network) => Analyst::new(network, Effort::default().by_margin(true)),
                Err(error) => return print(format_args!("There are no hints: {error:#}.")),
            },
        };
        let best = self.adviser.insert(adviser).analyse(self.game.position())?.iter().take(3);
        let about = |exact| if exact { "" } else { "about " };
        let best: Vec<_> = best
            .map(|each| {
                format!(
                    "{} ({}{:+})",
                    self.game.position().move_name(each.square),
                    about(each.exact),
                    each.value
                )
            })
            .collect();
        if best.is_empty() {
            return print("The game is over.");
        }
        let value = if G::MAX_MARGIN > 1 {
            &format!("final margin in {}", G::UNIT)
        } else {
            "expected result from -1 to +1"
        };
        print(format_args!("Best for you, with the {value}: {}", best.join(", ")))
    }

    /// Goes back to before the person's last move.
    fn undo(&mut self) -> Result<()> {
        let Some(own) = self.game.plies().iter().rposition(|ply| ply.before.mover() == self.side) else {
            return print("You have no move to take back.");
        };
        print(format_args!(
            "You take back {}.",
            self.game.plies()[own].before.move_name(self.game.plies()[own].square)
        ))?;
        while self.game.plies().len() > own {
            self.game.undo();
        }
        self.show()
    }
}
