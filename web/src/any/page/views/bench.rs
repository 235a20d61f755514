//! `bench/`: the speed of the engine on this device.

use gloo::utils::window;
use serde::Serialize;
use yew::prelude::*;

use crate::any::{
    messages::Brief,
    page::Drawn,
    page::{
        browser::{connection::Connection, files},
        offer::OnOffer,
        parts::retryable,
    },
    state::{Figures, Input, Message, Report, SpeedTest, grouped},
};

pub(in crate::any::page) struct Bench<G: Drawn> {
    test: SpeedTest<G>,
    connection: Connection<G>,
    copied: Option<Message>,
}

pub(in crate::any::page) enum Action<G: Drawn> {
    Hear(Report<G>),
    Aside(Input<G>),
    Retry,
    AddTract,
    Copied(Message),
}

/// The contents of `#bench-json`.
#[derive(Serialize)]
struct Summary<'a> {
    version: u32,
    game: &'a str,
    browser: String,
    /// The page does not start without it.
    simd: bool,
    isolated: bool,
    #[serde(flatten)]
    figures: &'a Figures,
}

fn is_isolated() -> bool {
    js_sys::Reflect::get(&window(), &"crossOriginIsolated".into()).is_ok_and(|value| value.is_truthy())
}

fn json(game: &str, figures: &Figures) -> String {
    let browser = window().navigator().user_agent().unwrap_or_default();
    let summary = Summary { version: 1, game, browser, simd: true, isolated: is_isolated(), figures };
    serde_json::to_string(&summary).expect("the figures are plain data")
}

fn table(figures: &Figures) -> Html {
    let rate = |rate: f64, unit| say::per_second(&grouped(rate as u64), &unit);
    let mut rows = vec![
        ("WebAssembly SIMD".into(), say::yes().into()),
        (say::isolated().into(), if is_isolated() { say::yes() } else { say::no() }.into()),
    ];
    rows.extend(
        figures
            .threads
            .iter()
            .map(|speed| (say::search_threads(&speed.threads), rate(speed.sims_per_second, "simulations"))),
    );
    rows.extend(figures.move_ms.iter().map(|(think, ms)| {
        (
            say::a_move_at(&say::named(&think)),
            if *ms < 1.0 { say::under_a_millisecond().into() } else { format!("{} ms", grouped(*ms as u64)) },
        )
    }));
    rows.extend(
        figures.solver_nodes_per_second.map(|speed| (say::solver_speed().into(), rate(speed, "positions"))),
    );
    rows.extend(
        figures.tract_sims_per_second.map(|speed| (say::tract_speed().into(), rate(speed, "simulations"))),
    );
    let row =
        |(name, value): (String, String)| html! { <tr><th scope="row">{ name }</th><td>{ value }</td></tr> };
    html! { <table><tbody>{ for rows.into_iter().map(row) }</tbody></table> }
}

impl<G: Drawn> Bench<G> {
    fn carry_on(&mut self) {
        self.test
            .commands()
            .into_iter()
            .for_each(|command| self.connection.carry_out(command, &Brief::default()));
    }
}

impl<G: Drawn> Component for Bench<G> {
    type Message = Action<G>;
    type Properties = OnOffer;

    fn create(context: &Context<Self>) -> Self {
        let connection =
            Connection::new(context.link().callback(Action::Hear), context.link().callback(Action::Aside));
        let mut bench =
            Self { test: SpeedTest::new(context.props().ladder.clone()), connection, copied: None };
        bench.carry_on();
        bench
    }

    fn update(&mut self, _: &Context<Self>, action: Action<G>) -> bool {
        self.copied = None;
        match action {
            Action::Hear(report) => self.test.hear(report),
            Action::Aside(Input::Progress(model, progress)) => self.test.advance(&model, progress),
            Action::Aside(_) => {}
            Action::Retry => self.test.retry(),
            Action::AddTract => self.test.add_tract(),
            Action::Copied(message) => self.copied = Some(message),
        }
        self.carry_on();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (scope, report) =
            (context.link(), self.test.is_done().then(|| json(G::NAME, &self.test.figures)));
        let copied = scope.callback(Action::Copied);
        let copy = report.clone().map(|report| Callback::from(move |_| files::copy(&report, copied.clone())));
        html! {
            <main class="bench">
                <h1>{ "Reversi " }<em>{ "Zero" }</em>{ say::speed_title() }</h1>
                <p>{ say::about_speed(&say::name(G::listing().title)) }<a href="./">{ say::back_to_game() }</a></p>
                { retryable(self.copied.clone().unwrap_or_else(|| self.test.message()), self.test.progress(), scope.callback(|_| Action::Retry)) }
                <div class="pair">
                    <button type="button" class="action" disabled={copy.is_none()} onclick={copy}>{ say::copy() }</button>
                    <button type="button" class="plain" disabled={!self.test.offers_tract()} onclick={scope.callback(|_| Action::AddTract)}>
                        { say::time_tract() }
                    </button>
                </div>
                { table(&self.test.figures) }
                <pre id="bench-json">{ for report }</pre>
            </main>
        }
    }
}
