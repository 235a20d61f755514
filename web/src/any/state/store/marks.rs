//! A stored game, with what its moves do not show: which game it is a line of, and how it came about.

use std::rc::Rc;

use reversi_core::{
    board::{Colour, Margin},
    players::Ladder,
};
use serde::{Deserialize, Serialize};

use super::SavedGame;
use crate::any::{
    hosted::Hosted,
    state::{
        game::{Against, Game},
        terms::Terms,
    },
};

/// How a game came about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marks {
    /// When it began, or 0 if that was under version 1. With the seed, this is its identity on every device.
    pub born: u64,
    /// Whether a link or a review gave it moves that were not dealt.
    pub joined: bool,
    /// Every opponent that has moved in it, and the one that it ended against.
    pub met: Vec<String>,
    pub hints: bool,
    pub undos: bool,
    #[serde(skip_serializing_if = "is_usual")]
    pub terms: Terms,
    /// Black's margin, once it has ended. It is for the other games' pages, which do not know these rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<i8>,
}

fn is_usual(terms: &Terms) -> bool {
    *terms == Terms::default()
}

impl Marks {
    /// Notes the present opponent of `game`.
    pub fn meet<G: Hosted>(&mut self, game: &Game<G>) {
        let rival = game.rival();
        if game.against != Against::Friend && !self.met.contains(&rival) {
            self.met.push(rival);
        }
    }

    /// The marks of a game whose past is not known, from what it shows.
    pub fn guess<G: Hosted>(game: &Game<G>, born: u64, joined: bool) -> Self {
        let mut marks = Self { born, joined, ..Self::default() };
        if game.chosen().any(|colour| !game.is_person(colour)) {
            marks.meet(game);
        }
        marks
    }
}

/// Why a game is left out of the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uncounted {
    SetUp,
    Joined,
    Opponents,
    Ending,
    Copy,
}

impl Uncounted {
    pub fn reason(self) -> &'static str {
        match self {
            Self::SetUp => say::uncounted_set_up(),
            Self::Joined => say::uncounted_joined(),
            Self::Opponents => say::uncounted_opponents(),
            Self::Ending => say::uncounted_ending(),
            Self::Copy => say::uncounted_copy(),
        }
    }
}

/// One line of a game. A game has several if it went on differently after its end, or on two devices.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kept<G: Hosted> {
    pub game: SavedGame<G>,
    /// Version 1 stored none.
    pub marks: Option<Marks>,
}

impl<G: Hosted> Kept<G> {
    fn loser(&self) -> Option<Colour> {
        self.marks.as_ref()?.terms.loser
    }

    /// How it has ended, by its moves or otherwise.
    pub fn verdict(&self) -> Option<Margin> {
        self.loser().map(|loser| Margin::new(!loser, 1)).or(self.game.outcome())
    }

    /// The rating of the rung that it is against, if it is against one.
    pub fn rung_elo(&self) -> Option<i32> {
        self.marks.as_ref().filter(|_| self.game.against == Against::Own)?.terms.custom.as_ref()?.elo()
    }

    pub fn is_finished(&self) -> bool {
        self.verdict().is_some()
    }

    pub fn open(&self, ladder: Rc<Ladder>) -> Game<G> {
        let mut game = self.game.open(ladder);
        game.terms = self.marks.as_ref().map(|marks| marks.terms.clone()).unwrap_or_default();
        game
    }

    fn born(&self) -> u64 {
        self.marks.as_ref().map_or(0, |marks| marks.born)
    }

    /// Whether it was begun midway, as far as can be told.
    pub fn is_joined(&self) -> bool {
        let given = self.game.given;
        self.marks.as_ref().map_or(given > 0 && !G::DEALT.contains(&given), |marks| marks.joined)
    }

    pub fn has_players_of(&self, other: &Self) -> bool {
        let players = |game: &SavedGame<G>| (game.side, game.against, game.level, game.think);
        players(&self.game) == players(&other.game)
    }

    /// Whether the two are lines of one game.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.game, &other.game);
        // Version 1 let games share a seed, so two of its results are one only if they came at one time.
        let are_two_results = [self, other].iter().all(|each| each.marks.is_none() && each.is_finished())
            && own.time != theirs.time;
        own.seed == theirs.seed
            && self.born() == other.born()
            && (own.side, own.given, own.moves.0.start())
                == (theirs.side, theirs.given, theirs.moves.0.start())
            && !are_two_results
    }

    /// Whether this line has all the moves of `other`, and perhaps more.
    pub fn covers(&self, other: &Self) -> bool {
        let keeps_its_end =
            other.loser().is_none() || (self.loser(), self.game.ply) == (other.loser(), other.game.ply);
        keeps_its_end
            && self.is_same_game(other)
            && self.game.moves.0.plies().starts_with(other.game.moves.0.plies())
    }

    /// Why it cannot count, whatever else is stored.
    pub fn flaw(&self) -> Option<Uncounted> {
        let start = self.game.moves.0.start();
        if *start != start.variant_start() {
            Some(Uncounted::SetUp)
        } else if self.is_joined() {
            Some(Uncounted::Joined)
        } else {
            self.marks.as_ref().filter(|marks| marks.met.len() > 1).map(|_| Uncounted::Opponents)
        }
    }

    /// The help that the person took.
    pub fn help(&self) -> Option<&'static str> {
        match self.marks.as_ref().map(|marks| (marks.hints, marks.undos))? {
            (true, true) => Some(say::with_both()),
            (true, false) => Some(say::with_hints()),
            (false, true) => Some(say::with_undos()),
            (false, false) => None,
        }
    }
}
