//! Each player's name, count and clock, with the mover picked out, and their chances.

use reversi_core::board::Colour;
use yew::prelude::*;

use crate::any::{
    page::Drawn,
    state::{Clock, Scene},
};

pub fn score<G: Drawn>(scene: &Scene<G>, clock: Option<Clock>, name: &dyn Fn(Colour) -> String) -> Html {
    let player = |colour: Colour| {
        let name = say::named(&name(colour));
        let is_mover = scene.to_move == Some(colour);
        let label = if is_mover { say::side_to_move(&say::named(&colour)) } else { say::named(&colour) };
        html! {
            <div class={classes!("player", is_mover.then_some("to-move"))}>
                <span class={classes!("disc", colour.name())} role="img" aria-label={label} />
                <span class="name" title={name.clone()}>{ name }</span>
                { for clock.map(|clock| html! { <span class="clock" role="timer">{ clock.face(colour) }</span> }) }
                { for scene.position.gains(colour) }
            </div>
        }
    };
    html! {
        <div class="score" role="group" aria-label={say::score()}>
            { for [G::FIRST, !G::FIRST].map(player) }
        </div>
    }
}

/// `black` is Black's expected score in percent, once it is known.
pub fn win_bar(black: Option<u8>) -> Html {
    let share = black.unwrap_or(50);
    let words = black.map(|black| [black, 100 - black].map(|share| format!("{share}%"))).unwrap_or_default();
    html! {
        <div class="win-bar" role="meter" aria-label={say::blacks_chances()} aria-valuenow={share.to_string()} aria-busy={black.is_none().then_some("true")}>
            <span>{ &words[0] }</span>
            <div><div style={format!("width:{share}%")} /></div>
            <span>{ &words[1] }</span>
        </div>
    }
}
