//! A small picture for the rules.

use yew::prelude::*;

/// A strip of a board: `X` and `O` are pieces, and `*` is a place to play.
pub fn strip(cells: &str, words: &'static str) -> Html {
    let cell = |cell| {
        let class = match cell {
            'X' => "disc black",
            'O' => "disc white",
            '*' => "dot",
            _ => "",
        };
        html! { <span><span {class} /></span> }
    };
    html! { <div class="strip" role="img" aria-label={words}>{ for cells.chars().map(cell) }</div> }
}
