//! What the page's state asks of a game.

use std::{fmt::Display, ops::RangeInclusive};

use reversi_core::{
    board::{Colour, Margin},
    game::{History, Ply},
    review::{Grade, Reviewed},
};

use say::Text;

use super::spelling::{Sheet, Spelt};
use crate::roster::Listing;

/// A game that has a page.
///
/// The state deals only in whole moves. One that takes two clicks or has an option, and a pass by a button, is put
/// together by the game's own [board](super::page::Drawn::board).
pub trait Hosted: Spelt + Reviewed {
    const WORDS: Words;
    const SCALE: Scale;

    /// The colour that opens a game, which a newcomer gets and which is named first.
    const FIRST: Colour = Colour::Black;

    /// Whether the editor's choice of a mover can make no position, and is then not taken.
    const REFUSES_MOVERS: bool = false;

    /// The options of its variants that the page offers.
    const VARIANTS: &'static [Variant] = &[];

    /// Its own settings.
    const SWITCHES: &'static [Switch] = &[];

    /// The file of its balanced openings: a line each, after the variant's options and a space if it has variants.
    const OPENINGS: &'static str;

    /// How many moves those have.
    const DEALT: RangeInclusive<usize>;

    /// The grades that its shipped puzzles have.
    const GRADES: &'static [Grade];

    /// The name of a player without a network that only this game has. It takes a depth and a width.
    const OWN_PLAYER: Option<&'static str> = None;

    /// Whether it has an exact search. Without one, a puzzle is a single move, whose answer comes with it.
    const HAS_SOLVER: bool = true;

    /// The switch that has the network's map of territory kept up to date, if the game has one.
    const MAP: Option<Switch> = None;

    /// The title and the words of a card among the lessons that opens the rules, if those are a lesson.
    const PRIMER: Option<[Text; 2]> = None;

    /// The most plies left at which it solves a position on demand.
    const REACH: usize = 0;

    /// The most that a person can be given as a handicap.
    const MOST_HANDICAP: u8 = 0;

    /// The extension of each kind of file that a line can be saved as, with its format.
    const FILES: &'static [(&'static str, &'static str)];

    /// What can be copied of a line, each with its format.
    const COPIES: &'static [(&'static str, &'static str)];

    /// The fragments of links to the positions in which the speed test times a move.
    const TIMED: [&'static str; 3];

    fn listing() -> &'static Listing {
        Listing::named(Self::NAME).expect("every game with a page is on the roster")
    }

    /// The start of the variant that `options` name, or of the usual one if they name none.
    fn start_of(options: &str) -> Self {
        Self::start_with(options).unwrap_or_default()
    }

    /// The options of a variant in which the person has just changed `key`, with any others that follow from that.
    fn adjusted(options: String, _key: &str) -> String {
        options
    }

    /// This start, with a handicap for one side.
    fn with_handicap(&self, _side: Colour, _handicap: u8) -> Self {
        self.clone()
    }

    /// Why the site's networks cannot play this position, if they cannot.
    fn beyond_networks(&self) -> Option<&'static str> {
        None
    }

    /// The start of this position's variant.
    fn variant_start(&self) -> Self {
        Self::start_of(&self.options())
    }

    /// The piece where a move would place one.
    fn piece(&self, place: Self::Move) -> Option<Colour>;

    /// This position with one place changed, and with `mover` to move, if that makes a position.
    fn edited(&self, change: Option<(Self::Move, Option<Colour>)>, mover: Colour) -> Option<Self>;

    /// The number beside a player's name.
    fn count(&self, _colour: Colour) -> Option<usize> {
        None
    }

    /// What follows "Black wins" or "A draw" at the end of a game, up to the full stop.
    fn ending(&self, margin: Margin) -> String;

    /// What a move did to the board, for someone who cannot see it.
    fn narrate(ply: &Ply<Self>, after: &Self) -> String;

    /// A legal move of this position, as the page writes it.
    fn written(&self, action: Self::Move) -> impl Display {
        action
    }

    /// The same for each move of a line.
    fn written_line(&self, line: &[Self::Move]) -> Vec<String> {
        line.iter().map(ToString::to_string).collect()
    }

    /// The number of this position's move, which is that of a `ply` in its game.
    fn move_number(&self, ply: usize) -> usize {
        ply
    }

    /// The position as a puzzle, which has no past.
    fn for_puzzle(&self) -> Self {
        self.clone()
    }

    /// What follows "Black" to say that it made a move in this position.
    fn deed(&self, action: Self::Move) -> String {
        say::played(&self.written(action))
    }

    /// Why a move is to be confirmed whatever the settings, if it is.
    fn doubt(&self, _action: Self::Move) -> Option<String> {
        None
    }

    /// What a move that waits to be confirmed would do, if that takes telling.
    fn preview(&self, _action: Self::Move) -> Option<String> {
        None
    }

    /// Why a move cannot be played here.
    fn refusal(&self, action: Self::Move) -> String;

    /// What the mover should be told of, with these of the game's switches on.
    fn warning(&self, _is_on: &dyn Fn(&Switch) -> bool) -> Option<String> {
        None
    }

    fn opening_name(_game: &History<Self>) -> Option<&'static str> {
        None
    }

    /// A game as text in a format, or why that cannot hold it. `shown` is the position that is on the board.
    fn text(sheet: Sheet<Self>, shown: &Self, format: &str) -> Result<String, String>;

    fn read_puzzles(bytes: &[u8]) -> Result<Vec<(Grade, Self)>, String>;

    /// Without a solver: the answer to each of those puzzles, with its lead over every other move.
    fn read_answers(_bytes: &[u8]) -> Vec<(Self, Self::Move, f32)> {
        Vec::new()
    }
}

/// The sentences that differ from game to game.
pub struct Words {
    /// For the first move of a game.
    pub prompt: Text,
    /// How Greedy plays.
    pub greedy: Text,
    /// What a level's exact search is for.
    pub solving: Text,
    pub balanced: Text,
    pub editing: Text,
    pub pasting: Text,
    /// What the numbers in a review are.
    pub values: Text,
    /// The heading of the puzzles, what they have in common, and where the person's own come from.
    pub puzzles: [Text; 3],
    /// What follows "Black to play and win.", or without a solver "Black to play."
    pub task: Text,
}

/// How a game's values are measured and told. A value is the mover's lead, so 0 is even.
pub struct Scale {
    /// What one unit of the engine's values is worth.
    pub unit: f32,
    /// The losses from which a move is worth a remark, a mistake and a blunder.
    pub steps: [f32; 3],
    /// The value at which the graph is about halfway up, if it is to be steepest around a draw. Without one it is straight.
    pub knee: Option<f32>,
    /// A loss of so many units, in words.
    pub cost: fn(u32) -> String,
    /// A move's value and whether that is proven, as it is written on the board and as it is spoken.
    pub label: fn(f32, bool) -> (String, String),
    /// The same for Black's prospects, as a sentence.
    pub outlook: fn(f32, bool) -> String,
    /// What a move with this value does to a puzzle.
    pub slip: fn(f32, bool) -> String,
}

/// One option of a game's variants.
pub struct Variant {
    pub key: &'static str,
    pub label: Text,
    /// Each with its words.
    pub values: &'static [(&'static str, &'static str)],
}

/// A setting that one game has.
pub struct Switch {
    /// As it is stored.
    pub key: &'static str,
    pub label: Text,
    pub is_on_by_default: bool,
}
