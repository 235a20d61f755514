//! Positions and games as text, which is how they travel to a worker and into storage.

use std::error::Error;

use reversi_core::{
    board::Colour,
    game::{History, Playable},
    search::State,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A game whose positions and moves can be written in an address.
pub trait Spelt: Playable + State<Move: Serialize + DeserializeOwned> {
    /// Why a text is no position, or no game.
    type Fault: Error;

    /// The key under which a link has a position that was set up.
    const SET_UP: &str = "board";

    /// The position, with no space that an address would have to escape.
    fn spell(&self) -> String;

    fn read_spelling(text: &str) -> Result<Self, Self::Fault>;

    /// The parts of a link that give a game. That with its moves comes last, and is left out if there are none.
    fn link_parts(game: &History<Self>) -> Vec<String>;

    /// The game in the fragment of a link. Each part is optional, and other parts are ignored.
    fn read_link(fragment: &str) -> Result<History<Self>, Self::Fault>;

    /// A fragment that was found in a text, without the punctuation that follows it there.
    fn without_punctuation(fragment: &str) -> &str {
        fragment.trim_end_matches(|symbol: char| !symbol.is_alphanumeric())
    }
}

/// A position, as it is [spelt](Spelt::spell).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "", into = "String", try_from = "String")]
pub struct Board<G: Spelt>(pub G);

impl<G: Spelt> From<Board<G>> for String {
    fn from(Board(position): Board<G>) -> Self {
        position.spell()
    }
}

impl<G: Spelt> TryFrom<String> for Board<G> {
    type Error = G::Fault;

    fn try_from(text: String) -> Result<Self, G::Fault> {
        G::read_spelling(&text).map(Self)
    }
}

/// A game, spelt as in a link: `board=...&moves=f5d6`, without the parts that say nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "", into = "String", try_from = "String")]
pub struct Moves<G: Spelt>(pub History<G>);

impl<G: Spelt> From<Moves<G>> for String {
    fn from(Moves(history): Moves<G>) -> Self {
        G::link_parts(&history).join("&")
    }
}

impl<G: Spelt> TryFrom<String> for Moves<G> {
    type Error = G::Fault;

    fn try_from(text: String) -> Result<Self, G::Fault> {
        G::read_link(&text).map(Self)
    }
}

/// A game with its players' names. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Sheet<G: Spelt> {
    /// The game.
    pub moves: Moves<G>,
    /// Who played Black.
    pub black: String,
    /// Who played White.
    pub white: String,
    /// The tournament or the place.
    pub event: String,
    /// When it was played.
    pub date: String,
    /// How many of the first plies were dealt.
    pub given: usize,
}

impl<G: Spelt> Sheet<G> {
    /// The name of whoever played `colour`, or else that of the colour.
    pub fn name(&self, colour: Colour) -> String {
        let name = if colour == Colour::Black { &self.black } else { &self.white };
        if name.is_empty() { colour.to_string() } else { name.clone() }
    }
}

impl<G: Spelt> From<History<G>> for Sheet<G> {
    fn from(history: History<G>) -> Self {
        Self { moves: Moves(history), ..Self::default() }
    }
}
