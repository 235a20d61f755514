//! The record against each level, the stored games, and their backup.

use reversi_engine::players::Level;
use yew::prelude::*;

use crate::{
    page::{
        Act,
        parts::{Icon, button, file_button, tool},
    },
    state::{Action, Against, App, Input, SavedGame, Store, Tally},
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

/// What there is to say of a stored game besides its result.
fn remarks(store: &Store, id: &str) -> Vec<String> {
    let remarks = [
        store.uncounted(id).map(|why| format!("Not counted: {}", why.reason())),
        store.kept(id).and_then(|kept| kept.help()).map(String::from),
        store.is_refused(id).then(|| "Not stored".into()),
    ];
    remarks.into_iter().flatten().collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    /// Each game's id, title, time and remarks.
    games: Vec<(String, String, u64, Vec<String>)>,
    act: Act,
}

/// The latest games, and more on request. Deleting one takes two taps.
#[component]
fn List(Props { games, act }: &Props) -> Html {
    const PAGE: usize = 30;
    let (shown, doomed) = (use_state(|| PAGE), use_state(|| None::<String>));
    let item = |(id, title, time, remarks): &(String, String, u64, Vec<String>)| {
        let date = js_sys::Date::new(&(*time as f64).into()).to_date_string();
        let (is_doomed, doom, marked, go_on) =
            (doomed.as_ref() == Some(id), doomed.clone(), id.clone(), act.clone());
        let delete = Act(Callback::from(move |input| {
            doom.set((!is_doomed).then(|| marked.clone()));
            if is_doomed {
                go_on.emit(input);
            }
        }));
        let (icon, label) = if is_doomed { (Icon::DONE, "Delete it") } else { (Icon::CLOSE, "Delete") };
        html! {
            <li key={id.as_str()} class={classes!((!is_doomed).then_some("bare"))}>
                <button type="button" class="card" onclick={act.always(Action::Resume(id.clone()).into())}>
                    <b>{ title }</b><span>{ String::from(date) }</span>
                    { for remarks.iter().map(|remark| html! { <span>{ remark }</span> }) }
                </button>
                { tool(&delete, icon, label, Some(Action::Delete(id.clone()))) }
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
    let listed =
        |(id, game): (&str, &SavedGame)| (id.into(), title(game), game.time, remarks(&app.store, id));
    let games: Vec<_> = app.store.games().into_iter().map(listed).collect();
    let deleted = |(id, game): (&str, &SavedGame)| {
        html! { <li><span class="aside">{ title(game) }</span>{ button(act, "plain", "Bring back", Input::BringBack(id.into())) }</li> }
    };
    html! {
        <>
            <table aria-label="Your record">
                <thead><tr>{ for ["Level", "Won", "Drawn", "Lost"].map(|name| html! { <th scope="col">{ name }</th> }) }</tr></thead>
                <tbody>{ for (1..).zip(app.table.game.ladder.levels()).map(row) }</tbody>
            </table>
            <p class="aside">{ app.storage_fault.as_deref().unwrap_or("Your games, settings and puzzles stay on this device. One file takes them to another.") }</p>
            { for app.storage_advice().map(|advice| html! { <p class="aside">{ advice.text }</p> }) }
            <div class="pair">
                { button(act, "plain", "Export", Action::Export) }
                { file_button(act, "Import", false, |mut uploads| Action::Import(uploads.remove(0))) }
            </div>
            <List {games} act={act.clone()} />
            if app.store.deleted().next().is_some() {
                <h3>{ "Deleted lately" }</h3>
                <ul class="list deleted">{ for app.store.deleted().map(deleted) }</ul>
            }
        </>
    }
}
