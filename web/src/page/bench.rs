//! `bench/`: the speed of the search on this device.

use gloo::utils::window;
use serde::Serialize;
use yew::prelude::*;

use super::{connection::Connection, message::message, site::OnOffer};
use crate::{
    messages::Speed,
    state::{Report, SpeedTest},
};

pub struct Bench {
    test: SpeedTest,
    connection: Connection,
}

pub enum Action {
    Hear(Report),
    Retry,
}

/// The contents of `#bench-json`.
#[derive(Serialize)]
struct Findings<'a> {
    version: u32,
    isolated: bool,
    threads: &'a [Speed],
}

impl Component for Bench {
    type Message = Action;
    type Properties = OnOffer;

    fn create(context: &Context<Self>) -> Self {
        let mut test = SpeedTest::new(&context.props().ladder);
        let mut connection = Connection::new(context.link().callback(Action::Hear));
        connection.carry_out(test.commands());
        Self { test, connection }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Hear(report) => self.test.hear(report),
            Action::Retry => self.test.retry(),
        }
        self.connection.carry_out(self.test.commands());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let speeds = self.test.speeds();
        html! {
            <main class="bench">
                <h1>{ "Reversi " }<span>{ "Zero" }</span>{ ": speed test" }</h1>
                <p>{ "How fast the network searches on this device. " }<a href="./">{ "Back to the game" }</a></p>
                { message(self.test.message(), context.link().callback(|_| Action::Retry)) }
                { for speeds.first().map(|one| table(speeds, one)) }
                <pre id="bench-json">{ for (!speeds.is_empty()).then(|| json(speeds)) }</pre>
            </main>
        }
    }
}

fn table(speeds: &[Speed], one_thread: &Speed) -> Html {
    let row = |speed: &Speed| {
        html! {
            <tr>
                <td>{ speed.threads }</td>
                <td>{ String::from(js_sys::Number::from(speed.sims_per_second).to_locale_string("en")) }</td>
                <td>{ format!("{}%", (100.0 * speed.sims_per_second / one_thread.sims_per_second).round() as u32) }</td>
            </tr>
        }
    };
    html! {
        <table>
            <tr><th>{ "Threads" }</th><th>{ "Simulations a second" }</th><th>{ "Of one thread" }</th></tr>
            { for speeds.iter().map(row) }
        </table>
    }
}

fn json(threads: &[Speed]) -> String {
    let isolated =
        js_sys::Reflect::get(&window(), &"crossOriginIsolated".into()).is_ok_and(|value| value.is_truthy());
    let findings = serde_wasm_bindgen::to_value(&Findings { version: 1, isolated, threads });
    let text = js_sys::JSON::stringify_with_replacer_and_space(
        &findings.expect("the findings are plain data"),
        &wasm_bindgen::JsValue::NULL,
        &2.into(),
    );
    text.expect("the findings hold no cycle").into()
}
