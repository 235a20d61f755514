//! A board in its frame: a grid that takes one Tab, and in which the arrow keys move.

use reversi_core::board::Colour;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::any::{hosted::Hosted, state::Scene};

/// One place of a board, as it is drawn.
#[derive(Clone, PartialEq)]
pub struct Cell {
    name: String,
    /// What a screen reader says of it, after its name.
    pub words: String,
    pub classes: Classes,
    piece: Option<Colour>,
    /// The letter of that piece, where there are several kinds.
    kind: Option<&'static str>,
    is_legal: bool,
    /// The kind of its label, the text and the weight.
    pub label: Option<(&'static str, String, u8)>,
}

impl Cell {
    /// A square on which a piece of some kind may stand.
    pub fn new(name: String, piece: Option<Colour>, kind: &'static str, is_legal: bool) -> Self {
        Self {
            name,
            words: String::new(),
            classes: Classes::new(),
            piece,
            kind: Some(kind),
            is_legal,
            label: None,
        }
    }

    /// Gives it a class, and words for that.
    pub fn mark(&mut self, class: &'static str, words: &str) {
        self.classes.push(class);
        self.words += words;
    }

    /// The place of a move that puts a piece there.
    pub fn of<G: Hosted>(scene: &Scene<G>, place: G::Move) -> Self {
        let (piece, is_legal, is_latest) =
            (scene.position.piece(place), scene.is_legal(place), scene.moves.last() == Some(&place));
        let label = scene.labels.iter().find(|label| label.square == place);
        let ringed = scene.ringed.filter(|(ringed, _)| *ringed == place).map(|(_, words)| words);
        let owner = piece.map(|side| say::piece_of(&side.name()));
        let parts = [
            Some(owner.as_deref().unwrap_or(if is_legal { say::can_play_here() } else { say::empty() })),
            is_latest.then_some(say::last_move()),
            label.map(|label| label.words.as_str()),
            ringed,
        ];
        let label = label.filter(|_| piece.is_none());
        Self {
            name: place.to_string(),
            words: parts.into_iter().flatten().fold(String::new(), |all, part| all + say::comma() + part),
            classes: classes!(
                is_latest.then_some("latest"),
                ringed.map(|_| "ringed"),
                (scene.pending == Some(place)).then_some("pending"),
                label.filter(|label| label.weight == 100).map(|_| "best"),
            ),
            piece,
            kind: None,
            is_legal,
            label: label.map(|label| (label.kind, label.text.clone(), label.weight)),
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// Row by row, as they are drawn.
    cells: Vec<Cell>,
    is_sideways: bool,
    status: &'static str,
    mover: Option<Colour>,
    threads: usize,
    /// The cell that Tab reaches first, unless it is the first legal one.
    home: Option<usize>,
    on_choose: Callback<(usize, bool)>,
}

/// The places of a board of `size` by `size` as they are drawn, row by row. `at` gives one by its column and its row
/// from the top, before the board is turned.
pub fn places<M>(size: usize, turns: u8, at: fn(usize, usize, usize) -> M) -> Vec<M> {
    let unturned = |cell: usize| {
        (0..turns % 4).fold((cell % size, cell / size), |(column, row), _| (row, size - 1 - column))
    };
    (0..size * size).map(unturned).map(|(column, row)| at(size, column, row)).collect()
}

/// The board of a scene. `on_choose` is told the index of a cell, and whether a finger chose it.
pub fn grid<G: Hosted>(
    scene: &Scene<G>,
    cells: Vec<Cell>,
    home: Option<usize>,
    threads: usize,
    on_choose: Callback<(usize, bool)>,
) -> Html {
    html! { <Grid {cells} is_sideways={scene.turns % 2 == 1} status={scene.status.name()} mover={scene.to_move} {threads} {home} {on_choose} /> }
}

/// Where a key leads from a cell.
fn moved(cell: usize, size: usize, key: &str) -> Option<usize> {
    let (column, row, last) = (cell % size, cell / size, size - 1);
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => ((column + 1).min(last), row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, (row + 1).min(last)),
        "Home" => (0, row),
        "End" => (last, row),
        _ => return None,
    };
    Some(size * row + column)
}

#[component]
fn Grid(Props { cells, is_sideways, status, mover, threads, home, on_choose }: &Props) -> Html {
    let (grid, focused, is_touched) = (use_node_ref(), use_state_eq(|| None::<usize>), use_mut_ref(|| false));
    let size = cells.len().isqrt();
    let tab_stop = focused
        .filter(|&cell| cell < cells.len())
        .or(*home)
        .or(cells.iter().position(|cell| cell.is_legal))
        .unwrap_or(0);

    let onkeydown = {
        let (grid, focused) = (grid.clone(), focused.clone());
        let names: Vec<_> = cells.iter().map(|cell| cell.name.clone()).collect();
        move |event: KeyboardEvent| {
            let name = event.target_unchecked_into::<Element>().get_attribute("data-square");
            let from = names.iter().position(|own| Some(own) == name.as_ref());
            let Some(cell) = from.and_then(|from| moved(from, size, &event.key())) else { return };
            event.prevent_default();
            focused.set(Some(cell));
            let selector = format!("[data-square={}]", names[cell]);
            if let Some(button) =
                grid.cast::<Element>().and_then(|grid| grid.query_selector(&selector).ok()?)
            {
                button.unchecked_into::<HtmlElement>().focus().ok();
            }
        }
    };
    let touched = is_touched.clone();
    let onpointerdown = move |event: PointerEvent| *touched.borrow_mut() = event.pointer_type() == "touch";

    let cell = |index: usize| {
        let (cell, focused, is_touched) = (&cells[index], focused.clone(), is_touched.clone());
        // A click by the keyboard has no count.
        let choose = move |event: MouseEvent| (index, *is_touched.borrow() && event.detail() > 0);
        html! {
            <div role="gridcell">
                <button
                    type="button"
                    class={cell.classes.clone()}
                    style={cell.label.as_ref().map(|(.., weight)| format!("--weight:{weight}"))}
                    aria-label={format!("{}{}", cell.name, cell.words)}
                    tabindex={if index == tab_stop { "0" } else { "-1" }}
                    data-square={cell.name.clone()}
                    data-disc={cell.piece.map_or("none", Colour::name)}
                    data-piece={cell.kind}
                    data-legal={cell.is_legal.then_some("")}
                    data-label={cell.label.as_ref().map(|(kind, ..)| *kind)}
                    data-text={cell.label.as_ref().map(|(_, text, _)| text.clone())}
                    onclick={on_choose.reform(choose)}
                    onfocus={move |_| focused.set(Some(index))}
                >
                    <span class="coin" />
                </button>
            </div>
        }
    };
    // Along a turned board's top run the rows' numbers.
    let coordinates = |class: &'static str, step: usize, has_numbers: bool| {
        let name = |index: usize| {
            let (letter, number) = cells[index * step].name.split_at(1);
            html! { <span>{ if has_numbers { number } else { letter } }</span> }
        };
        html! { <div {class} aria-hidden="true">{ for (0..size).map(name) }</div> }
    };
    html! {
        <div class="frame" style={format!("--size:{size}")}>
            { coordinates("columns", 1, *is_sideways) }
            { coordinates("rows", size, !is_sideways) }
            <div
                ref={grid}
                class="board"
                role="grid"
                aria-label={say::board()}
                data-status={*status}
                data-threads={threads.to_string()}
                data-mover={mover.map(Colour::name)}
                {onkeydown}
                {onpointerdown}
                // A click takes no focus, which leaves the arrow keys to the review.
                onmousedown={|event: MouseEvent| event.prevent_default()}
            >
                { for (0..size).map(|row| html! { <div role="row">{ for (size * row..size * row + size).map(&cell) }</div> }) }
            </div>
        </div>
    }
}
