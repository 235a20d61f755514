//! The list of the moves under review, each with its loss.

use reversi_core::game::Ply;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::any::{
    page::Act,
    page::Drawn,
    state::{Action, App, StudyAction, signed},
};

#[derive(PartialEq, Properties)]
struct Props {
    ply: usize,
    children: Html,
}

/// Keeps the current move in sight within the list, without ever scrolling the page.
#[component]
fn Following(Props { ply, children }: &Props) -> Html {
    let list = use_node_ref();
    use_effect_with((*ply, list.clone()), |(_, list)| {
        if let Some(list) = list.cast::<Element>()
            && let Ok(Some(current)) = list.query_selector("[aria-current]")
        {
            let middle = current.unchecked_ref::<HtmlElement>().offset_top() + current.client_height() / 2;
            list.set_scroll_top(middle - list.client_height() / 2);
        }
    });
    html! { <ol ref={list} class="moves" aria-label={say::move_list()}>{ children.clone() }</ol> }
}

pub(super) fn moves<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (line, shared, given) = (&app.study.line, app.study.shared(), app.study.given());
    let item = |(number, ply): (usize, &Ply<G>)| {
        let (mover, judged) =
            (ply.before.mover(), app.findings.judge(&ply.before, ply.square).filter(|_| number > given));
        let (sign, lossy) = (
            judged.map_or("", |judged| judged.sign()),
            judged.filter(|judged| judged.loss() >= G::SCALE.steps[0] / 2.0),
        );
        let cost = lossy.map(|judged| say::loses_mark(&judged.cost())).unwrap_or_default();
        let (shown, name) = (ply.before.move_number(number), ply.before.written(ply.square));
        html! {
            <li class={classes!(mover.name(), (number > shared && app.study.is_side_line()).then_some("side-line"))}>
                <button
                    type="button"
                    aria-label={format!("{shown}. {} {name}{cost}", say::named(&mover))}
                    aria-current={(number == line.ply()).then_some("step")}
                    tabindex={if number == line.ply().max(1) { "0" } else { "-1" }}
                    data-sign={sign}
                    onclick={act.always(Action::Study(StudyAction::Seek(number)).into())}
                >
                    <small>{ shown }</small>
                    <b>{ format!("{name}{sign}") }</b>
                    <span class={classes!(lossy.filter(|judged| judged.is_exact()).map(|_| "exact"))}>
                        { for lossy.map(|judged| signed(-judged.loss())) }
                    </span>
                </button>
            </li>
        }
    };
    html! { <Following ply={line.ply()}>{ for (1..).zip(line.whole().plies()).map(item) }</Following> }
}
