//! The things that are stored. A field that is added needs a default, so that older entries still open.

use std::rc::Rc;

use reversi_core::{
    board::{Colour, Margin},
    notation::notes::Note,
    players::{Ladder, Think},
};
use serde::{Deserialize, Serialize};

use crate::any::{
    hosted::Hosted,
    messages::Tuning,
    spelling::{Board, Moves, Sheet},
    state::{
        game::{Against, FIRST_LEVEL, Game},
        line::Line,
        terms::Terms,
    },
};

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// As the device is set.
    #[default]
    Auto,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// The person's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// Whether moves are heard.
    pub sound: bool,
    /// Whether an instant reply waits a moment.
    pub pause: bool,
    /// Whether a square must be chosen twice.
    pub confirm: bool,
    /// Whether each side's chances are shown.
    pub win_bar: bool,
    /// Whether the opponent's search is shown.
    pub heat_map: bool,
    /// Whether a new game starts from a random balanced opening.
    pub balanced: bool,
    /// The kind of opponent that was chosen last.
    pub against: Against,
    /// The level that was chosen last.
    pub level: usize,
    /// The thinking time that was chosen last.
    pub think: Think,
    /// The colour that was chosen last. Where White opens a game, the two are exchanged, so that the default opens.
    pub side: Colour,
    /// The name of the person's own model, and the number that tells it from others of that name.
    pub own_model: Option<(String, u32)>,
    /// How that model searches.
    pub tuning: Tuning,
}

/// From a colour to [`Settings::side`], and back.
pub(crate) fn seat<G: Hosted>(colour: Colour) -> Colour {
    if G::FIRST == Colour::Black { colour } else { !colour }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Auto,
            sound: true,
            pause: true,
            confirm: false,
            win_bar: false,
            heat_map: false,
            balanced: false,
            against: Against::Level,
            level: FIRST_LEVEL,
            think: Think::default(),
            side: Colour::Black,
            own_model: None,
            tuning: Tuning {
                simulations: 400,
                exploration: reversi_core::search::Params::default().exploration,
                threads: 2,
            },
        }
    }
}

/// The person's choices that [`Settings`] has no field for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// The options of the variant that was chosen last.
    pub variant: String,
    pub terms: Terms,
    /// The keys of the game's own switches that are not as by default.
    pub flipped: Vec<String>,
}

impl Settings {
    /// The most that [`Settings::tuning`] may ask for.
    pub const MOST: Tuning = Tuning { simulations: 1_000_000, exploration: 10.0, threads: 4 };

    pub(super) fn within_limits(self) -> Self {
        let tuning = Tuning {
            simulations: self.tuning.simulations.clamp(1, Self::MOST.simulations),
            exploration: self.tuning.exploration.clamp(0.0, Self::MOST.exploration),
            threads: self.tuning.threads.clamp(1, Self::MOST.threads),
        };
        Self { tuning, ..self }
    }
}

/// A game that the person has played, or is playing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct SavedGame<G: Hosted> {
    /// Its moves, with any that are taken back.
    pub moves: Moves<G>,
    /// How many of them stand.
    pub ply: usize,
    /// How many of the first were dealt.
    pub given: usize,
    /// The person's colour.
    pub side: Colour,
    /// Who had the other.
    pub against: Against,
    /// The level that was chosen.
    pub level: usize,
    /// What the opponent was called then.
    pub opponent: String,
    /// How long it thought.
    pub think: Think,
    /// Fixes its random choices.
    pub seed: u32,
    /// When the game last changed, in milliseconds since 1970.
    pub time: u64,
}

impl<G: Hosted> SavedGame<G> {
    pub(in crate::any::state) fn new(game: &Game<G>, time: u64) -> Self {
        let Game { given, side, against, think, seed, .. } = *game;
        let (moves, ply) = (Moves(game.line.whole().clone()), game.line.ply());
        Self {
            moves,
            ply,
            given,
            side,
            against,
            level: game.level(),
            opponent: game.name(!side),
            think,
            seed,
            time,
        }
    }

    pub(in crate::any::state) fn open(&self, ladder: Rc<Ladder>) -> Game<G> {
        let mut game = Game::new(ladder, self.seed);
        game.set_level(self.level);
        game.line = Line::at(self.moves.0.clone(), self.ply);
        (game.given, game.side, game.against, game.think) = (self.given, self.side, self.against, self.think);
        game
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Margin> {
        self.moves.0.position().outcome()
    }

    pub(in crate::any::state) fn sheet(&self) -> Sheet<G> {
        let name = |colour| match self.against {
            Against::Friend => String::new(),
            _ if colour == self.side => "You".into(),
            _ => self.opponent.clone(),
        };
        let (black, white) = (name(Colour::Black), name(Colour::White));
        Sheet { moves: self.moves.clone(), black, white, given: self.given, ..Sheet::default() }
    }
}

/// What was last under review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(in crate::any::state) struct SavedReview<G: Hosted> {
    pub game: Sheet<G>,
    pub line: Moves<G>,
    pub ply: usize,
    /// The discs that are being set up, the mover and the brush.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub editor: Option<(Board<G>, Colour, Option<Colour>)>,
    /// Whether the person has played since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outdated: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note<G::Move>>,
}

/// Where the person is in the lessons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[serde(default)]
pub(in crate::any::state) struct Bookmarks<G: Hosted> {
    /// For each set of puzzles, the index of the latest that was taken up.
    pub puzzles: Vec<usize>,
    /// The puzzle that is open.
    pub attempt: Option<SavedAttempt<G>>,
    /// The latest mistakes that were begun and not finished.
    pub mistakes: Option<SavedMistakes<G>>,
    /// Whether those are open.
    pub in_mistakes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(in crate::any::state) struct SavedAttempt<G: Hosted> {
    /// The set's place among the sets.
    pub shelf: usize,
    pub moves: Moves<G>,
    /// Whether a move was shown.
    pub helped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(in crate::any::state) struct SavedMistakes<G: Hosted> {
    pub moves: Moves<G>,
    pub given: usize,
    pub side: Colour,
    /// Whether the moves leave the game that was played.
    pub side_line: bool,
    /// Which of the mistakes is being tried.
    pub index: usize,
}
