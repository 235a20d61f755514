//! Buttons and switches.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Icon;
use crate::any::{
    messages::Upload,
    page::Drawn,
    page::{Act, browser::files},
    state::{Action, Input},
};

/// A button of this class.
pub fn button<G: Drawn>(act: &Act<G>, class: &'static str, label: &str, input: impl Into<Input<G>>) -> Html {
    html! { <button type="button" {class} onclick={act.always(input.into())}>{ label }</button> }
}

/// A button with an icon. Without an action it does nothing, but keeps the focus that it may have.
pub fn tool<G: Drawn>(act: &Act<G>, icon: Icon, label: &'static str, action: Option<Action<G>>) -> Html {
    draw_tool(icon, label, false, action.map(|action| act.always(action.into())))
}

/// The same for what is no [`Action`].
pub fn input_tool<G: Drawn>(
    act: &Act<G>,
    icon: Icon,
    label: &'static str,
    repeats: bool,
    input: Option<Input<G>>,
) -> Html {
    draw_tool(icon, label, repeats, input.map(|input| act.always(input)))
}

/// A tool that is meant to be tapped again and again. Any other takes a double tap as one: see `web/js/taps.js`.
pub fn repeating<G: Drawn>(act: &Act<G>, icon: Icon, label: &'static str, action: Option<Action<G>>) -> Html {
    draw_tool(icon, label, true, action.map(|action| act.always(action.into())))
}

fn draw_tool(icon: Icon, label: &'static str, repeats: bool, onclick: Option<Callback<MouseEvent>>) -> Html {
    let disabled = onclick.is_none().then_some("true");
    html! {
        <button type="button" class={classes!("tool", repeats.then_some("repeats"))} aria-disabled={disabled} {onclick}>
            { icon.draw() }<span>{ label }</span>
        </button>
    }
}

/// A setting that is on or off.
pub fn switch(label: &'static str, is_on: bool, onchange: Callback<Event>) -> Html {
    html! {
        <label class="switch">
            <span>{ label }</span>
            <input type="checkbox" role="switch" checked={is_on} {onchange} />
        </label>
    }
}

/// A button that asks for one file, or for several.
pub fn file_button<G: Drawn>(
    act: &Act<G>,
    label: &'static str,
    multiple: bool,
    take: fn(Vec<Upload>) -> Action<G>,
) -> Html {
    let done = act.reform(move |read: Result<_, _>| read.map_or_else(Action::Tell, take));
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files::read(input.files(), done.clone());
        // Or the same file could not be chosen twice.
        input.set_value("");
    };
    html! { <label class="plain file">{ label }<input type="file" {multiple} {onchange} /></label> }
}
