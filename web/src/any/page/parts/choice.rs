//! A labelled row of options, of which one is chosen.

use yew::prelude::*;

pub fn choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(T, &'static str)],
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let option = |&(value, words): &(T, &'static str)| {
        html! {
            <label>
                <input type="radio" name={label} checked={value == chosen} onchange={on_choose.reform(move |_| value)} />
                <span>{ words }</span>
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
