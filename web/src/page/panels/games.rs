//! The record against each level, the stored games, and their backup.

use reversi_engine::players::Level;
use yew::prelude::*;

use crate::{
    page::{
        Act,
        parts::{Icon, button, file_button, tool},
    },
    state::{Action, Against, App, SavedGame, Tally},
};

fn title(game: &SavedGame) -> String {
    let players = match game.against {
        Against::Friend => "Two people".into(),
        _ => format!("{} against {}", game.side, game.opponent),
    };
    let result = match game.outcome().map(|margin| (margin.winner(), margin.of(game.side))) {
        None => format!("unfinished at move {}", game.ply),
        Some((None, _)) => "drawn".into(),
        Some((Some(winner), discs)) if game.against == Against::Friend => {
            format!("{winner} won by {}", discs.abs())
        }
        Some((_, discs)) => format!("{} by {}", if discs > 0 { "won" } else { "lost" }, discs.abs()),
    };
    format!("{players}: {result}")
}

#[derive(PartialEq, Properties)]
struct Props {
    /// Each game's id, title and time.
    games: Vec<(String, String, u64)>,
    act: Act,
}

/// The latest games, and more on request. Deleting one takes two taps.
#[component]
fn List(Props { games, act }: &Props) -> Html {
    const PAGE: usize = 30;
    let (shown, doomed) = (use_state(|| PAGE), use_state(|| None::<String>));
    let item = |(id, title, time): &(String, String, u64)| {
        let date = js_sys::Date::new(&(*time as f64).into()).to_date_string();
        let (resume, doom, marked) = (Action::Resume(id.clone()), doomed.clone(), id.clone());
        html! {
            <li key={id.as_str()} class={classes!((doomed.as_ref() != Some(id)).then_some("bare"))}>
                <button type="button" class="card" onclick={act.reform(move |_| resume.clone())}>
                    <b>{ title }</b><span>{ String::from(date) }</span>
                </button>
                if doomed.as_ref() == Some(id) {
                    { tool(act, Icon::DONE, "Delete it", Some(Action::Delete(id.clone()))) }
                } else {
                    { tool(&Callback::from(move |_| doom.set(Some(marked.clone()))), Icon::CLOSE, "Delete", Some(Action::Delete(id.clone()))) }
                }
            </li>
        }
    };
    let more = shown.clone();
    html! {
        <>
            <ul class="list">{ for games.iter().take(*shown).map(item) }</ul>
            if games.len() > *shown {
                <button type="button" class="plain" onclick={move |_| more.set(*more + PAGE)}>{ "Show more" }</button>
            }
        </>
    }
}

pub(super) fn games(app: &App, act: &Act) -> Html {
    let row = |(number, level): (usize, &Level)| {
        let Tally { wins, draws, losses } = app.store.tally(number);
        html! { <tr><th scope="row">{ format!("{number} · {}", level.name) }</th><td>{ wins }</td><td>{ draws }</td><td>{ losses }</td></tr> }
    };
    let games: Vec<_> =
        app.store.games().into_iter().map(|(id, game)| (id.into(), title(game), game.time)).collect();
    html! {
        <>
            <table aria-label="Your record">
                <thead><tr>{ for ["Level", "Won", "Drawn", "Lost"].map(|name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
                <tbody>{ for (1..).zip(app.table.game.ladder.levels()).map(row) }</tbody>
            </table>
            <p class="aside">{ app.storage_fault.as_deref().unwrap_or("Your games, settings and puzzles stay on this device. One file takes them to another.") }</p>
            <div class="pair">
                { button(act, "plain", "Export", Action::Export) }
                { file_button(act, "Import", false, |mut uploads| Action::Import(uploads.remove(0))) }
            </div>
            <List {games} act={act.clone()} />
        </>
    }
}
