//! The games, the three views and the menu.

use yew::prelude::*;

use super::{Icon, tool};
use crate::any::{
    page::Act,
    page::Drawn,
    state::{Action, Panel, View},
};
use crate::roster::{Listing, ROSTER};

fn picture(game: &Listing) -> Html {
    let [style, lines, black, white] = game.picture;
    let path = |(class, d): (&'static str, &'static str)| html! { <path {class} {d} /> };
    html! {
        <svg viewBox="0 0 24 24" {style} aria-hidden="true">
            { for [("lines", lines), ("black", black), ("white", white)].map(path) }
        </svg>
    }
}

/// The game at hand, which opens into the list of all.
fn switcher(own: &Listing) -> Html {
    let link = |game: &Listing| {
        let current = (game == own).then_some("true");
        html! { <a href={game.address(own.name)} aria-current={current}>{ picture(game) }{ say::name(game.title) }</a> }
    };
    html! {
        <details class="switcher">
            <summary aria-label={say::choose_game(&say::named(&own.title))}>{ picture(own) }<span>{ say::name(own.title) }</span></summary>
            <div><b>{ "Reversi " }<em>{ "Zero" }</em></b>{ for ROSTER.iter().map(link) }</div>
        </details>
    }
}

pub fn header<G: Drawn>(shown: View, act: &Act<G>) -> Html {
    let tab = |(view, name): (View, &'static str)| {
        let current = (view == shown).then_some("page");
        html! { <button type="button" aria-current={current} onclick={act.always(Action::Show(view).into())}>{ name }</button> }
    };
    html! {
        <header>
            <h1 class="unseen">{ "Reversi Zero: " }{ say::name(G::listing().title) }</h1>
            { switcher(G::listing()) }
            <nav aria-label={say::views()}>
                { for [(View::Play, say::play()), (View::Review, say::review()), (View::Learn, say::learn())].map(tab) }
            </nav>
            <div class="bare">{ tool(act, Icon::LIST, say::menu(), Some(Action::Panel(Some(Panel::Menu)))) }</div>
        </header>
    }
}
