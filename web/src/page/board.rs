//! The board, in its frame.

use reversi_engine::rules::{Colour, Square};
use yew::prelude::*;

use crate::state::Game;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub threads: usize,
    pub on_play: Callback<Square>,
}

#[component]
pub fn Board(Props { game, threads, on_play }: &Props) -> Html {
    let latest = game.history.plies().last().map(|ply| ply.square);
    let square = |square| {
        let disc = game.history.position().disc(square);
        let legal = game.legal().contains(square);
        let content = disc.map_or(if legal { "you can play here" } else { "empty" }, Colour::name);
        html! {
            <button
                type="button"
                class={classes!((latest == Some(square)).then_some("latest"))}
                aria-label={format!("{square}, {content}")}
                tabindex={if legal { "0" } else { "-1" }}
                data-square={square.to_string()}
                data-disc={disc.map_or("none", Colour::name)}
                data-legal={legal.then_some("")}
                onclick={on_play.reform(move |_| square)}
            >
                <span class="disc" />
            </button>
        }
    };
    html! {
        <div class="frame">
            { coordinates("columns", "abcdefgh") }
            { coordinates("rows", "12345678") }
            <div
                class="board"
                role="group"
                aria-label="Board"
                data-status={game.status().name()}
                data-threads={threads.to_string()}
            >
                { for Square::all(8).map(square) }
            </div>
        </div>
    }
}

fn coordinates(class: &'static str, names: &str) -> Html {
    html! {
        <div {class} aria-hidden="true">
            { for names.chars().map(|name| html! { <span>{ name }</span> }) }
        </div>
    }
}
