//! The record against each level, the stored games, and their backup.

use reversi_core::players::Level;
use yew::prelude::*;

use super::overview::{overview, rating};
use crate::any::{
    page::Drawn,
    page::{
        Act,
        browser::language,
        parts::{Icon, button, file_button, table, tool},
    },
    state::{Action, App, Glimpse, Input, Store, Tally},
};

/// What there is to say of a stored game besides its result.
fn remarks<G: Drawn>(store: &Store<G>, id: &str) -> Vec<String> {
    let remarks = [
        store.uncounted(id).map(|why| say::not_counted(&why.reason())),
        store.kept(id).and_then(|kept| kept.help()).map(String::from),
        store.is_refused(id).then(|| say::not_stored().into()),
    ];
    remarks.into_iter().flatten().collect()
}

#[derive(PartialEq)]
struct Item {
    id: String,
    title: String,
    time: u64,
    remarks: Vec<String>,
    /// Where it opens, if it is of another game.
    address: Option<String>,
}

#[derive(PartialEq, Properties)]
struct Props<G: Drawn> {
    games: Vec<Item>,
    act: Act<G>,
}

/// The latest games, and more on request. Deleting one takes two taps.
#[component]
fn List<G: Drawn>(Props { games, act }: &Props<G>) -> Html {
    const PAGE: usize = 30;
    let (shown, doomed) = (use_state(|| PAGE), use_state(|| None::<String>));
    let item = |Item { id, title, time, remarks, address }: &Item| {
        let date = js_sys::Date::new(&(*time as f64).into())
            .to_locale_date_string(language::spoken(), &wasm_bindgen::JsValue::UNDEFINED);
        let about = html! {
            <><b>{ title }</b><span>{ String::from(date) }</span>{ for remarks.iter().map(|remark| html! { <span>{ remark }</span> }) }</>
        };
        if let Some(address) = address {
            return html! { <li key={address.as_str()}><a class="card" href={address.clone()}>{ about }</a></li> };
        }
        let (is_doomed, doom, marked, go_on) =
            (doomed.as_ref() == Some(id), doomed.clone(), id.clone(), act.clone());
        let delete = Act(Callback::from(move |input| {
            doom.set((!is_doomed).then(|| marked.clone()));
            if is_doomed {
                go_on.emit(input);
            }
        }));
        let (icon, label) =
            if is_doomed { (Icon::DONE, say::delete_it()) } else { (Icon::CLOSE, say::delete()) };
        html! {
            <li key={id.as_str()} class={classes!((!is_doomed).then_some("bare"))}>
                <button type="button" class="card" onclick={act.always(Action::Resume(id.clone()).into())}>
                    { about }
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
                <button type="button" class="plain" onclick={move |_| more.set(*more + PAGE)}>{ say::show_more() }</button>
            }
        </>
    }
}

pub(super) fn games<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let row = |(number, level): (usize, &Level)| {
        let Tally { wins, draws, losses } = app.store.tally(number);
        (
            html! { { format!("{number} · {}", say::name(&level.name)) } },
            [wins, draws, losses].map(|count| count.to_string()).into(),
        )
    };
    let columns = [say::level(), say::column_won(), say::column_drawn(), say::column_lost()];
    let (store, has_score) = (&app.store, G::listing().has_score);
    let own = store.games().into_iter().filter_map(|(id, game)| {
        let title = Glimpse::from(store.kept(id)?).title(has_score);
        Some(Item { id: id.into(), title, time: game.time, remarks: remarks(store, id), address: None })
    });
    let others = store.other_games().map(|(game, id, glimpse)| Item {
        id: id.into(),
        title: format!("{} · {}", say::name(game.title), glimpse.title(game.has_score)),
        time: glimpse.time(),
        remarks: Vec::new(),
        address: Some(format!("{}#saved={}", game.address(G::NAME), id.replace('+', "%2B"))),
    });
    let mut games: Vec<_> = own.collect();
    for other in others {
        games.insert(games.partition_point(|later| later.time >= other.time), other);
    }
    let deleted = |(id, game): (&str, Glimpse)| {
        html! { <li><span class="aside">{ game.title(has_score) }</span>{ button(act, "plain", say::bring_back(), Input::BringBack(id.into())) }</li> }
    };
    html! {
        <>
            { rating(app) }
            { table(&columns, (1..).zip(app.table.game.ladder.levels()).map(row).collect()) }
            { overview(None, app, act) }
            <p class="aside">{ app.storage_fault.as_deref().unwrap_or(say::stays_here()) }</p>
            { for app.storage_advice().map(|advice| html! { <p class="aside">{ advice.text }</p> }) }
            <div class="pair">
                { button(act, "plain", say::export(), Action::Export) }
                { file_button(act, say::import(), false, |mut uploads| Action::Import(uploads.remove(0))) }
            </div>
            <List<G> {games} act={act.clone()} />
            if app.store.deleted().next().is_some() {
                <h3>{ say::deleted_lately() }</h3>
                <ul class="list deleted">{ for app.store.deleted().map(deleted) }</ul>
            }
        </>
    }
}
