//! What the views ask of a game.

use reversi_core::board::Colour;
use yew::{Html, html};

use super::act::Act;
use crate::any::{
    hosted::Hosted,
    state::{App, Scene},
};

/// A game that can be drawn.
pub trait Drawn: Hosted {
    /// The board in its frame, which is built on the [grid](super::grid), and any buttons that make a move.
    /// It keeps a half-made move to itself, and gives `act` the whole one.
    fn board(scene: &Scene<Self>, app: &App<Self>, act: &Act<Self>) -> Html;

    /// What stands beside a player's name.
    fn gains(&self, colour: Colour) -> Option<Html> {
        self.count(colour).map(|count| html! { <b data-count={colour.name()}>{ count }</b> })
    }

    /// How to play.
    fn rules() -> Html;
}
