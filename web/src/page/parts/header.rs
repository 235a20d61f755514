//! The name, the three views and the menu.

use yew::prelude::*;

use super::{Icon, tool};
use crate::{
    page::Act,
    state::{Action, Panel, View},
};

pub fn header(shown: View, act: &Act) -> Html {
    let tab = |(view, name): (View, &'static str)| {
        let current = (view == shown).then_some("page");
        html! { <button type="button" aria-current={current} onclick={act.always(Action::Show(view).into())}>{ name }</button> }
    };
    html! {
        <header>
            <h1><img src="icon.svg" alt="" /><span>{ "Reversi " }<em>{ "Zero" }</em></span></h1>
            <nav aria-label="Views">
                { for [(View::Play, "Play"), (View::Review, "Review"), (View::Learn, "Learn")].map(tab) }
            </nav>
            <div class="bare">{ tool(act, Icon::LIST, "Menu", Some(Action::Panel(Some(Panel::Menu)))) }</div>
        </header>
    }
}
