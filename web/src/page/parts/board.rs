//! The board in its frame: a grid that takes one Tab, and in which the arrow keys move.

use reversi_engine::rules::{Colour, Square};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{
    page::Act,
    state::{Action, Picture},
};

#[derive(PartialEq, Properties)]
struct Props {
    picture: Picture,
    threads: usize,
    on_choose: Callback<Square>,
}

pub fn board(picture: Picture, threads: usize, act: &Act) -> Html {
    html! { <Board {picture} {threads} on_choose={act.reform(Action::Square)} /> }
}

/// Where a key leads from a cell. Cells count from 0, row by row as they are drawn.
fn moved(cell: usize, key: &str) -> Option<usize> {
    let (column, row) = (cell % 8, cell / 8);
    Some(match key {
        "ArrowLeft" => 8 * row + column.saturating_sub(1),
        "ArrowRight" => 8 * row + (column + 1).min(7),
        "ArrowUp" => 8 * row.saturating_sub(1) + column,
        "ArrowDown" => 8 * (row + 1).min(7) + column,
        "Home" => 8 * row,
        "End" => 8 * row + 7,
        _ => return None,
    })
}

/// What a screen reader says of a square.
fn words(picture: &Picture, square: Square) -> String {
    let empty = if picture.legal.contains(square) { "you can play here" } else { "empty" };
    let parts = [
        Some(picture.disc(square).map_or(empty, Colour::name)),
        (picture.latest == Some(square)).then_some("the last move"),
        picture.labels.iter().find(|label| label.square == square).map(|label| label.words.as_str()),
        picture.ringed.filter(|(ringed, _)| *ringed == square).map(|(_, words)| words),
    ];
    parts.into_iter().flatten().fold(square.to_string(), |all, part| all + ", " + part)
}

#[component]
fn Board(Props { picture, threads, on_choose }: &Props) -> Html {
    let (grid, focused) = (use_node_ref(), use_state_eq(|| None::<usize>));
    let at = |cell: usize| picture.square_at(cell % 8, cell / 8);
    let tab_stop = focused.or((0..64).find(|&cell| picture.legal.contains(at(cell)))).unwrap_or(0);

    let onkeydown = {
        let (grid, squares) = (grid.clone(), (0..64).map(at).collect::<Vec<_>>());
        let focused = focused.clone();
        move |event: KeyboardEvent| {
            let name = event.target_unchecked_into::<Element>().get_attribute("data-square");
            let from = squares.iter().position(|square| Some(square.to_string()) == name);
            let Some(cell) = from.and_then(|from| moved(from, &event.key())) else { return };
            event.prevent_default();
            focused.set(Some(cell));
            let selector = format!("[data-square={}]", squares[cell]);
            if let Some(button) =
                grid.cast::<Element>().and_then(|grid| grid.query_selector(&selector).ok()?)
            {
                button.unchecked_into::<HtmlElement>().focus().ok();
            }
        }
    };
    let cell = |cell: usize| {
        let square = at(cell);
        let (disc, focused) = (picture.disc(square), focused.clone());
        let label = picture.labels.iter().find(|label| label.square == square && disc.is_none());
        let marks = classes!(
            (picture.latest == Some(square)).then_some("latest"),
            picture.ringed.filter(|(ringed, _)| *ringed == square).map(|_| "ringed"),
            (picture.pending == Some(square)).then_some("pending"),
            label.filter(|label| label.weight == 100).map(|_| "best"),
        );
        html! {
            <div role="gridcell">
                <button
                    type="button"
                    class={marks}
                    style={label.map(|label| format!("--weight:{}", label.weight))}
                    aria-label={words(picture, square)}
                    tabindex={if cell == tab_stop { "0" } else { "-1" }}
                    data-square={square.to_string()}
                    data-disc={disc.map_or("none", Colour::name)}
                    data-legal={picture.legal.contains(square).then_some("")}
                    data-label={label.map(|label| label.kind)}
                    data-text={label.map(|label| label.text.clone())}
                    onclick={on_choose.reform(move |_| square)}
                    onfocus={move |_| focused.set(Some(cell))}
                >
                    <span class="coin" />
                </button>
            </div>
        }
    };
    // Along a turned board's top run the rows' numbers.
    let names = |step: usize, part: u8| -> String {
        (0..8)
            .filter_map(|index| {
                at(index * step).to_string().chars().nth(usize::from((picture.turns + part) % 2))
            })
            .collect()
    };
    html! {
        <div class="frame">
            { coordinates("columns", &names(1, 0)) }
            { coordinates("rows", &names(8, 1)) }
            <div
                ref={grid}
                class="board"
                role="grid"
                aria-label="Board"
                data-status={picture.status.name()}
                data-threads={threads.to_string()}
                data-mover={picture.to_move.map(Colour::name)}
                {onkeydown}
                // A click takes no focus, which leaves the arrow keys to the review.
                onmousedown={|event: MouseEvent| event.prevent_default()}
            >
                { for (0..8).map(|row| html! { <div role="row">{ for (8 * row..8 * row + 8).map(&cell) }</div> }) }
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
