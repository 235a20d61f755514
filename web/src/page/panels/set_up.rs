//! The form for a new game. Nothing changes until it is sent.

use reversi_engine::rules::Colour;
use yew::prelude::*;

use crate::{
    page::{
        Act,
        parts::{button, choice, switch},
    },
    state::{Against, App, Input, SetUp},
};

#[derive(PartialEq, Properties)]
struct Props {
    present: SetUp,
    act: Act,
}

#[component]
fn Form(Props { present, act }: &Props) -> Html {
    let form = use_state(|| *present);
    let sides = [(Some(Colour::Black), "Black"), (Some(Colour::White), "White"), (None, "Two people")];
    let (chosen, set) = (*form, Callback::from(move |new| form.set(new)));
    html! {
        <>
            { choice("You play", &sides, chosen.side, set.reform(move |side| SetUp { side, ..chosen })) }
            { switch("Random balanced opening", chosen.balanced, set.reform(move |_| SetUp { balanced: !chosen.balanced, ..chosen })) }
            <p class="aside">{ "A balanced opening deals eight moves that leave the game even. A game that you have begun stays in My games." }</p>
            { button(act, "action", "Start", Input::Begin(chosen)) }
        </>
    }
}

pub(super) fn set_up(app: &App, act: &Act) -> Html {
    let game = &app.table.game;
    let side = (game.against != Against::Friend).then_some(game.side);
    html! { <Form present={SetUp { side, balanced: app.store.settings().balanced }} act={act.clone()} /> }
}
