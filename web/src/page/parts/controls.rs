//! Buttons and switches.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Icon;
use crate::{
    messages::Upload,
    page::{Act, browser::files},
    state::Action,
};

/// A button of this class.
pub fn button(act: &Act, class: &'static str, label: &str, action: Action) -> Html {
    html! { <button type="button" {class} onclick={act.reform(move |_| action.clone())}>{ label }</button> }
}

/// A button with an icon. Without an action it does nothing, but keeps the focus that it may have.
pub fn tool(act: &Act, icon: Icon, label: &'static str, action: Option<Action>) -> Html {
    let disabled = action.is_none().then_some("true");
    let onclick = action.map(|action| act.reform(move |_| action.clone()));
    html! {
        <button type="button" class="tool" aria-disabled={disabled} {onclick}>
            { icon.draw() }<span>{ label }</span>
        </button>
    }
}

/// A setting that is on or off.
pub fn switch(act: &Act, label: &'static str, is_on: bool, toggle: Action) -> Html {
    html! {
        <label class="switch">
            <span>{ label }</span>
            <input type="checkbox" role="switch" checked={is_on} onchange={act.reform(move |_| toggle.clone())} />
        </label>
    }
}

/// A button that asks for one file, or for several.
pub fn file_button(act: &Act, label: &'static str, multiple: bool, take: fn(Vec<Upload>) -> Action) -> Html {
    let done = act.reform(move |read: Result<_, _>| read.map_or_else(Action::Tell, take));
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files::read(input.files(), done.clone());
        // Or the same file could not be chosen twice.
        input.set_value("");
    };
    html! { <label class="plain file">{ label }<input type="file" {multiple} {onchange} /></label> }
}
