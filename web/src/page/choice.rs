//! A labelled row of options, of which one is chosen.

use std::fmt::Display;

use yew::prelude::*;

pub fn choice<T: Copy + Display + PartialEq + 'static>(
    label: &'static str,
    options: &[T],
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let option = |&value: &T| {
        html! {
            <label>
                <input type="radio" name={label} checked={value == chosen} onchange={on_choose.reform(move |_| value)} />
                <span>{ value.to_string() }</span>
            </label>
        }
    };
    html! {
        <div class="choice" role="radiogroup" aria-label={label}>
            <span aria-hidden="true">{ label }</span>
            <div class="options">{ for options.iter().map(option) }</div>
        </div>
    }
}
