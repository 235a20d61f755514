//! The box that takes pasted text or files, and the list of the games in them.

use reversi_core::board::Colour;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::overview::overview;
use crate::any::{
    messages::{Place, Upload},
    page::Drawn,
    page::{Act, parts::file_button},
    spelling::Sheet,
    state::{Action, App, Opened, grouped},
};

/// The rest are found by searching.
const MOST_SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
struct Props<G: Drawn> {
    act: Act<G>,
}

#[component]
fn Paste<G: Drawn>(Props { act }: &Props<G>) -> Html {
    let area = use_node_ref();
    let pasted = area.clone();
    let onclick = act.reform(move |_| {
        let text = pasted.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default();
        Action::Read(vec![Upload { name: String::new(), bytes: text.into() }])
    });
    html! {
        <>
            <textarea ref={area} rows="4" spellcheck="false" aria-label={say::paste_label()}
                placeholder={(G::WORDS.pasting)()} />
            <div class="pair">
                { file_button(act, say::choose_files(), true, Action::Read) }
                <button type="button" class="action" {onclick}>{ say::review_it() }</button>
            </div>
        </>
    }
}

fn item<G: Drawn>(index: usize, Place { file, number, .. }: Place, game: &Sheet<G>, act: &Act<G>) -> Html {
    let [black, white] = [Colour::Black, Colour::White].map(|colour| game.moves.0.position().count(colour));
    let score = black.zip(white).map_or("–".into(), |(black, white)| format!("{black}–{white}"));
    let about = [
        if file.is_empty() { say::game_number(&number) } else { say::game_in_file(&file, &number) },
        say::moves(&grouped(game.moves.0.plies().len() as u64)),
        game.event.clone(),
        game.date.clone(),
    ];
    html! {
        <li>
            <button type="button" class="card" onclick={act.always(Action::Pick(index).into())}>
                <b>{ format!("{} {score} {}", say::named(&game.name(G::FIRST)), say::named(&game.name(!G::FIRST))) }</b>
                <span>{ about.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ") }</span>
            </button>
        </li>
    }
}

fn list<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let Opened { games, search, .. } = &app.opened;
    let found = app.listed(|text| js_sys::JsString::from(text).normalize("NFKD").to_lower_case().into());
    let oninput = act.reform(|event: InputEvent| {
        Action::Search(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! {
        <>
            <input type="search" aria-label={say::search_games()} placeholder={say::search_hint()} value={search.clone()} {oninput} />
            <p class="aside">{ say::showing(&found.len().min(MOST_SHOWN), &grouped(games.len() as u64)) }</p>
            { overview(Some(found.iter().map(|(index, _)| *index).collect()), app, act) }
            <ul class="list">{ for found.into_iter().take(MOST_SHOWN).map(|(index, place)| item(index, place, &games[index], act)) }</ul>
        </>
    }
}

pub(super) fn open<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let Opened { games, faults, .. } = &app.opened;
    let more = faults.len().checked_sub(MOST_SHOWN + 1).map(|more| say::and_more(&(more + 1)));
    html! {
        <>
            <Paste<G> act={act.clone()} />
            <div class="faults" role="alert">
                if app.is_reading() {
                    <p class="aside">{ say::reading() }</p>
                } else {
                    { for faults.iter().take(MOST_SHOWN).chain(&more).map(|fault| html! { <p>{ fault }</p> }) }
                }
            </div>
            if !games.is_empty() {
                { list(app, act) }
            }
        </>
    }
}
