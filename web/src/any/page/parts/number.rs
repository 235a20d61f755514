//! A number that can be typed.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::any::custom::{Dial, number};

#[derive(PartialEq, Properties)]
struct Props {
    value: String,
    min: String,
    max: String,
    step: &'static str,
    onchange: Callback<Event>,
}

/// Its value is set only when the setting changes, so that news from a worker does not undo what is being typed.
#[component]
fn Number(Props { value, min, max, step, onchange }: &Props) -> Html {
    let input = use_node_ref();
    use_effect_with((value.clone(), input.clone()), |(value, input)| {
        input.cast::<HtmlInputElement>().into_iter().for_each(|input| input.set_value(value));
    });
    html! { <input ref={input} type="number" min={min.clone()} max={max.clone()} step={*step} {onchange} /> }
}

/// A dial with its label. A field that holds no number leaves the value as it is.
pub fn number_field(dial: &Dial, value: f32, on_change: Callback<f32>) -> Html {
    let onchange = on_change.reform(move |event: Event| {
        let new = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as f32;
        if new.is_finite() { new } else { value }
    });
    let step = if dial.is_whole { "1" } else { "any" };
    html! {
        <label class="switch">
            <span>{ (dial.label)() }</span>
            <Number value={number(value)} min={number(dial.least)} max={number(dial.most)} {step} {onchange} />
        </label>
    }
}
