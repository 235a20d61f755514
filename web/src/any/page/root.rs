//! Holds the page's state, carries out its effects, and draws the view that is shown.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Interval,
    utils::{document, document_element, window},
};

use reversi_core::players::Level;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element};
use yew::{platform::spawn_local, prelude::*};

use super::{
    Act,
    browser::{self, address, cache, connection::Connection, download, files, history::Trail, storage},
    offer::OnOffer,
    panels, views,
};
use crate::any::{
    messages::{Model, Upload},
    page::Drawn,
    state::{Action, App, Effect, Input, Panel, Role, Sound, StudyAction, Theme, View},
};

const TICK_MS: u32 = 250;

pub(super) struct Root<G: Drawn> {
    app: App<G>,
    act: Act<G>,
    opponent: Connection<G>,
    coach: Connection<G>,
    trail: Trail,
    /// Whether the browser has been asked to keep the storage.
    has_asked: bool,
    /// It runs while a clock does.
    ticker: Option<Interval>,
    _listeners: Vec<EventListener>,
}

pub(super) enum Signal<G: Drawn> {
    Input(Input<G>),
    /// The person has moved to another entry of the history.
    Moved,
    /// The page is now cached.
    Cached,
    /// The tab is back in front, and may have slept through what others stored.
    Woke,
    /// A key that steps through the review, which may be shown or not.
    Step(StudyAction),
}

/// Files may be dropped anywhere. Left to itself, the browser would leave the page for them.
fn watch_drops<G: Drawn>(act: &Act<G>) -> [EventListener; 2] {
    let sort = act.reform(|read: Result<Vec<Upload>, _>| match read {
        Ok(mut uploads) if uploads[0].name.to_ascii_lowercase().ends_with(".onnx") => {
            Action::OwnModel(uploads.remove(0))
        }
        Ok(uploads) => Action::Read(uploads),
        Err(message) => Action::Tell(message),
    });
    let options = EventListenerOptions::enable_prevent_default();
    let over =
        EventListener::new_with_options(&window(), "dragover", options, |event| event.prevent_default());
    let dropped = EventListener::new_with_options(&window(), "drop", options, move |event| {
        let list = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|data| data.files());
        if list.as_ref().is_some_and(|list| list.length() > 0) {
            event.prevent_default();
            files::read(list, sort.clone());
        }
    });
    [over, dropped]
}

/// The step that a key asks for, unless it is meant for a control.
fn step(event: &KeyboardEvent) -> Option<StudyAction> {
    let control = event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest("input, select, textarea, dialog, .board")
        .ok()?;
    match event.key().as_str() {
        _ if control.is_some() || event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        "ArrowLeft" => Some(StudyAction::Step(-1)),
        "ArrowRight" => Some(StudyAction::Step(1)),
        "Home" => Some(StudyAction::Seek(0)),
        "End" => Some(StudyAction::Seek(usize::MAX)),
        _ => None,
    }
}

impl<G: Drawn> Root<G> {
    fn apply(&mut self, input: Input<G>) {
        let mut wrote = None;
        for effect in self.app.take(input, js_sys::Date::now() as u64) {
            let act = self.act.clone();
            match effect {
                Effect::Worker(role, command) => {
                    let connection =
                        if role == Role::Opponent { &mut self.opponent } else { &mut self.coach };
                    connection.carry_out(command, self.app.brief(role));
                }
                Effect::KeepModel(model, bytes) => self.opponent.keep(model, bytes),
                Effect::Store(entries) => wrote = Some(storage::write(G::NAME, entries)),
                Effect::Fetch(asset) => {
                    spawn_local(async move {
                        act.emit(Action::Fetched(asset, download::data(asset.file_of::<G>()).await))
                    });
                }
                Effect::Save(name, text) => files::save(name, &files::indented(&text).unwrap_or(text)),
                Effect::Sound(sound) => browser::signal(match sound {
                    Sound::Move => "sound-move",
                    Sound::Notice => "sound-notice",
                    Sound::Success => "sound-success",
                    Sound::End => "sound-end",
                }),
            }
        }
        if let Some(result) = wrote {
            self.apply(Input::Wrote(result));
        }
        let act = self.act.clone();
        let tick = move || {
            if !document().hidden() {
                act.emit(Input::Tick);
            }
        };
        self.ticker = self
            .app
            .is_clock_running()
            .then(|| self.ticker.take().unwrap_or_else(|| Interval::new(TICK_MS, tick)));
        if !self.has_asked && !self.app.store.is_empty() {
            let act = self.act.clone();
            self.has_asked = true;
            spawn_local(async move { act.emit(Input::Persisted(storage::persist().await)) });
        }
    }

    fn look_in_cache(&self) {
        let networks = self.app.table.game.ladder.levels().iter().filter_map(Level::checkpoint);
        let (models, act) = (networks.cloned().map(Model::Rated).collect(), self.act.clone());
        spawn_local(async move { act.emit(Input::Offline(cache::offline(models).await)) });
    }
}

impl<G: Drawn> Component for Root<G> {
    type Message = Signal<G>;
    type Properties = OnOffer;

    fn create(context: &Context<Self>) -> Self {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let app = App::new(context.props().ladder.clone(), seed, browser::meta("model"));
        let (scope, (trail, seated)) = (context.link(), Trail::resume());
        let act = Act(scope.callback(Signal::Input));
        let connect =
            |role| Connection::new(act.reform(move |report| Action::Hear(role, report)), act.0.clone());
        let on = |name, signal: fn() -> Signal<G>| {
            let scope = scope.clone();
            EventListener::new(&document(), name, move |_| scope.send_message(signal()))
        };
        let stepped = scope.callback(Signal::Step);
        let mut listeners = vec![
            Trail::watch(scope.callback(|()| Signal::Moved)),
            storage::watch(G::NAME, act.reform(Action::Stored)),
            on("visibilitychange", || Signal::Woke),
            on("cached", || Signal::Cached),
            EventListener::new(&document(), "keydown", move |event| {
                event.dyn_ref().and_then(step).into_iter().for_each(|step| stepped.emit(step));
            }),
        ];
        listeners.extend(watch_drops(&act));
        let (opponent, coach) = (connect(Role::Opponent), connect(Role::Coach));
        let mut root =
            Self { app, act, opponent, coach, trail, has_asked: false, ticker: None, _listeners: listeners };

        let read = storage::read(G::NAME);
        let (entries, fragment) = (read.clone().unwrap_or_default(), address::fragment());
        root.apply(match seated {
            Some(id) => Input::Reload(entries, fragment, id),
            None => Action::Start(entries, fragment).into(),
        });
        read.err().into_iter().for_each(|cause| root.apply(Action::StorageFailed(cause).into()));
        root.trail.follow(&root.app);
        root
    }

    fn update(&mut self, _: &Context<Self>, signal: Signal<G>) -> bool {
        let input = match signal {
            Signal::Input(input) => input,
            Signal::Moved => self.trail.moved(),
            Signal::Step(step) if self.app.view == View::Review => Action::Study(step).into(),
            Signal::Woke
                if !document().hidden()
                    && let Ok(entries) = storage::read(G::NAME) =>
            {
                Input::Woke(entries)
            }
            Signal::Cached => {
                self.look_in_cache();
                return false;
            }
            Signal::Step(_) | Signal::Woke => return false,
        };
        match input {
            Input::Act(Action::Square(_)) | Input::Aim(_) => browser::signal("played"),
            Input::Act(Action::Panel(Some(Panel::Menu))) => self.look_in_cache(),
            _ => {}
        }
        self.apply(input);
        self.trail.follow(&self.app);
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <>{ views::shown(&self.app, &self.act) }{ panels::open(&self.app, &self.act) }</> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let theme = match self.app.store.settings().theme {
            Theme::Auto => "auto",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        document_element().set_attribute("data-theme", theme).ok();
    }
}
