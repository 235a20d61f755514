//! Each player's name and discs, with the mover picked out.

use reversi_engine::rules::Colour;
use yew::prelude::*;

use crate::state::Game;

pub fn score(game: &Game) -> Html {
    let position = game.history.position();
    let player = |colour: Colour| {
        html! {
            <div class={classes!("player", (position.to_move() == Some(colour)).then_some("to-move"))}>
                <span class={classes!("disc", colour.name())} role="img" aria-label={colour.to_string()} />
                <span class="name">{ if colour == game.side { "You" } else { &game.opponent().name } }</span>
                <b data-count={colour.name()}>{ position.discs(colour).len() }</b>
            </div>
        }
    };
    html! {
        <div class="score" role="group" aria-label="Score">
            { for [Colour::Black, Colour::White].map(player) }
        </div>
    }
}
