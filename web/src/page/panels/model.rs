//! Opening a model from disk, and how it searches.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    messages::Tuning,
    page::{Act, parts::file_button},
    state::{Action, App, Settings},
};

/// A number among the settings: its name, its least value and step, and how to read and write it.
struct Field(&'static str, [&'static str; 2], fn(&Tuning) -> f32, fn(&mut Tuning, f32));

const FIELDS: [Field; 3] = [
    Field(
        "Simulations a move",
        ["1", "1"],
        |it| it.simulations as f32,
        |it, new| it.simulations = new as u32,
    ),
    Field("Exploration", ["0", "any"], |it| it.exploration, |it, new| it.exploration = new),
    Field("Threads", ["1", "1"], |it| it.threads as f32, |it, new| it.threads = new as usize),
];

pub(super) fn model(app: &App, act: &Act) -> Html {
    let field = |Field(label, [min, step], get, set): Field| {
        let settings = app.store.settings().clone();
        let value = get(&settings.tuning).to_string();
        let onchange = act.reform(move |event: Event| {
            let (mut settings, new) =
                (settings.clone(), event.target_unchecked_into::<HtmlInputElement>().value_as_number());
            if new.is_finite() {
                set(&mut settings.tuning, new as f32);
            }
            Action::Set(settings)
        });
        html! {
            <label class="switch">
                <span>{ label }</span>
                <Number {value} {min} {step} max={get(&Settings::MOST).to_string()} {onchange} />
            </label>
        }
    };
    html! {
        <>
            <p>{ "Play any ONNX model with this project’s input and outputs. It stays on this device. One that is not " }<code>{ "lines" }</code>{ " runs on tract, a download of a few megabytes." }</p>
            { file_button(act, "Choose an ONNX file", false, |mut uploads| Action::OwnModel(uploads.remove(0))) }
            { for app.own_name().map(|name| html! { <p class="chosen">{ name }</p> }) }
            <div>{ for FIELDS.map(field) }</div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    value: String,
    min: &'static str,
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
    html! { <input ref={input} type="number" min={*min} max={max.clone()} step={*step} {onchange} /> }
}
