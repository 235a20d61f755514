//! What opens over a view.

mod games;
mod model;
mod open;
mod overview;
mod set_up;
mod settings;
mod share;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{
    Act,
    parts::{Icon, messages, tool},
};
use crate::any::{
    page::Drawn,
    state::{Action, App, Note, Panel, note},
};

#[derive(PartialEq, Properties)]
struct Props {
    title: Option<AttrValue>,
    close: Callback<()>,
    close_button: Html,
    children: Html,
}

/// One modal dialog for all panels, which is open while it has a title. The browser keeps and returns the focus.
#[component]
fn Dialog(Props { title, close, close_button, children }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with((title.clone(), dialog.clone()), |(title, dialog)| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
            title.iter().for_each(|_| drop(dialog.show_modal()));
            dialog.set_scroll_top(0);
        }
    });
    // Escape closes it unasked. So does the effect above, which must not count as the person's doing.
    let (close, is_wanted, element) = (close.clone(), title.is_some(), dialog.clone());
    let onclose = move |_| {
        if is_wanted && element.cast::<HtmlDialogElement>().is_some_and(|dialog| !dialog.open()) {
            close.emit(());
        }
    };
    // Only the backdrop is the dialog's own; the rest is its panel.
    let onclick = |event: MouseEvent| {
        event.target_dyn_into::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close)
    };
    html! {
        <dialog ref={dialog} aria-label={title.clone()} {onclose} {onclick}>
            if let Some(title) = title {
                <div class="panel">
                    <div class="panel-head bare">
                        <h2>{ title }</h2>
                        { close_button.clone() }
                    </div>
                    { children.clone() }
                </div>
            }
        </dialog>
    }
}

fn opponent(Note { title, summary, facts }: Note) -> (String, Html) {
    let fact = |(name, value): (&'static str, String)| html! { <><dt>{ name }</dt><dd>{ value }</dd></> };
    let body = html! {
        <>
            <p>{ summary }</p>
            <dl>{ for facts.into_iter().map(fact) }</dl>
            <p class="aside">{ say::about_ratings() }</p>
        </>
    };
    (title, body)
}

fn contents<G: Drawn>(panel: Panel, app: &App<G>, act: &Act<G>) -> (String, Html) {
    let (title, body) = match panel {
        Panel::Opponent => return opponent(note(&app.table.game)),
        Panel::Menu => (say::menu(), settings::menu(app, act)),
        Panel::SetUp => (say::set_up_title(), set_up::set_up(app, act)),
        Panel::Rules => (say::how_to_play(), G::rules()),
        Panel::Games => (say::my_games(), games::games(app, act)),
        Panel::Model => (say::own_model(), model::model(app, act)),
        Panel::Open => (say::open_title(), open::open(app, act)),
        Panel::Share => (say::share_title(), share::share(app, act)),
    };
    (title.into(), body)
}

/// The dialog, with the panel that is open. It covers the view's message, so it repeats any news.
pub fn open<G: Drawn>(app: &App<G>, act: &Act<G>) -> Html {
    let (title, body) = app.panel.map(|panel| contents(panel, app, act)).unzip();
    html! {
        <Dialog title={title.map(AttrValue::from)} close={act.always(Action::Panel(None).into())} close_button={tool(act, Icon::CLOSE, say::close(), Some(Action::Panel(None)))}>
            { body.unwrap_or_default() }
            { messages(&app.all_news(), app, act, Html::default()) }
        </Dialog>
    }
}
