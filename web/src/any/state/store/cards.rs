//! What the person practises: lines of their repertoire, missed moves and failed puzzles, each of which comes back.

use reversi_core::{board::Colour, game::History};
use serde::{Deserialize, Serialize};

use super::{CARD, Store};
use crate::any::{hosted::Hosted, spelling::Moves, state::likeness::fingerprint};

/// The days until a card comes back, by how often in a row it has been right.
const DAYS: [u64; 7] = [0, 1, 3, 7, 21, 60, 180];
const DAY: u64 = 86_400_000;

/// After a mistake it comes back within the same sitting.
const SOON: u64 = 600_000;

/// A line whose last move is the person's. They must find each of that side's moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Card<G: Hosted> {
    pub moves: Moves<G>,
    /// The plies that are not asked for.
    pub from: usize,
    /// Other moves that will do in place of the last.
    pub also: Vec<G::Move>,
    /// How often in a row it has been right.
    pub streak: usize,
    /// When it comes back, and when it was last practised, in milliseconds since 1970.
    pub due: u64,
    pub seen: u64,
}

impl<G: Hosted> Card<G> {
    /// A card that is due at once.
    pub fn new(game: History<G>, from: usize, also: Vec<G::Move>) -> Self {
        Self { moves: Moves(game), from, also, streak: 0, due: 0, seen: 0 }
    }

    /// Turned boards count as one.
    pub fn key(&self) -> String {
        fingerprint(self.moves.0.position())
    }

    pub fn side(&self) -> Colour {
        self.moves.0.plies().last().map_or(G::FIRST, |last| last.before.mover())
    }

    /// Takes note of a try. One that is right before its time proves nothing, and changes no interval.
    pub fn schedule(&mut self, is_right: bool, now: u64) {
        if !is_right || self.due <= now {
            self.streak = if is_right { self.streak.saturating_add(1).min(DAYS.len() - 1) } else { 0 };
            self.due = now + SOON.max(DAY * DAYS[self.streak]);
        }
        self.seen = now;
    }

    /// The whole days until it is due, to the nearest.
    pub fn days_left(&self, now: u64) -> u64 {
        (self.due.saturating_sub(now) + DAY / 2) / DAY
    }
}

impl<G: Hosted> Store<G> {
    pub(crate) fn cards(&self) -> &[(String, Card<G>)] {
        &self.cards
    }

    pub(in crate::any::state) fn card(&self, key: &str) -> Option<&Card<G>> {
        self.cards.iter().find(|(own, _)| own == key).map(|(_, card)| card)
    }

    pub(super) fn hold_card(&mut self, key: &str, card: Option<Card<G>>) {
        self.cards.retain(|(own, _)| own != key);
        self.cards.extend(card.map(|card| (key.into(), card)));
    }

    /// Stores a card, or removes one.
    pub(in crate::any::state) fn set_card(&mut self, key: &str, card: Option<Card<G>>) {
        match &card {
            Some(card) => self.write(&format!("{CARD}{key}"), card),
            None => self.writes.push((format!("{CARD}{key}"), None)),
        }
        self.hold_card(key, card);
    }

    /// Stores a card, unless the one that is here was practised no earlier.
    pub(in crate::any::state) fn offer_card(&mut self, card: Card<G>) {
        let key = card.key();
        if self.card(&key).is_none_or(|own| own.seen < card.seen) {
            self.set_card(&key, Some(card));
        }
    }
}
