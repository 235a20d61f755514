//! Holds the page's state, carries out its effects, and draws the view that is shown.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::{document, document_element, window},
};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element};
use yew::{platform::spawn_local, prelude::*};

use super::{
    Act,
    browser::{self, address, connection::Connection, download, files, storage},
    panels,
    site::OnOffer,
    views,
};
use crate::{
    messages::Upload,
    state::{Action, App, Effect, Role, Sound, StudyAction, Theme, View},
};

pub struct Root {
    app: App,
    act: Act,
    opponent: Connection,
    coach: Connection,
    _listeners: Vec<EventListener>,
}

pub enum Input {
    Act(Action),
    /// The tab is back in front, and may have slept through what others stored.
    Woke,
    /// A key that steps through the review, which may be shown or not.
    Step(StudyAction),
}

/// Files may be dropped anywhere. Left to itself, the browser would leave the page for them.
fn watch_drops(act: &Act) -> [EventListener; 2] {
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

impl Root {
    fn apply(&mut self, action: Action) {
        for effect in self.app.apply(action, js_sys::Date::now() as u64) {
            let act = self.act.clone();
            match effect {
                Effect::Worker(Role::Opponent, command) => self.opponent.carry_out(command),
                Effect::Worker(Role::Coach, command) => self.coach.carry_out(command),
                Effect::KeepModel(model, bytes) => self.opponent.keep(model, bytes),
                Effect::Store(entries) => {
                    storage::write(entries).unwrap_or_else(|cause| act.emit(Action::StorageFailed(cause)));
                }
                Effect::Fetch(asset) => {
                    spawn_local(async move {
                        act.emit(Action::Fetched(asset, download::data(asset.file()).await))
                    });
                }
                Effect::Save(name, text) => files::save(name, &text),
                Effect::Sound(sound) => browser::signal(match sound {
                    Sound::Move => "sound-move",
                    Sound::Notice => "sound-notice",
                    Sound::Success => "sound-success",
                    Sound::End => "sound-end",
                }),
            }
        }
    }
}

impl Component for Root {
    type Message = Input;
    type Properties = OnOffer;

    fn create(context: &Context<Self>) -> Self {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let app = App::new(context.props().ladder.clone(), seed, browser::meta("model"));
        let act = context.link().callback(Input::Act);
        let connect = |role| Connection::new(act.reform(move |report| Action::Hear(role, report)));
        let (woke, stepped) =
            (context.link().callback(|()| Input::Woke), context.link().callback(Input::Step));
        let mut listeners = vec![
            address::watch(act.reform(Action::Open)),
            storage::watch(act.reform(Action::Stored)),
            EventListener::new(&document(), "visibilitychange", move |_| woke.emit(())),
            EventListener::new(&document(), "keydown", move |event| {
                event.dyn_ref().and_then(step).into_iter().for_each(|step| stepped.emit(step));
            }),
        ];
        listeners.extend(watch_drops(&act));
        let (opponent, coach) = (connect(Role::Opponent), connect(Role::Coach));
        let mut root = Self { app, act, opponent, coach, _listeners: listeners };

        let entries = storage::read();
        root.apply(Action::Start(entries.clone().unwrap_or_default(), address::fragment()));
        entries.err().into_iter().for_each(|cause| root.apply(Action::StorageFailed(cause)));
        root
    }

    fn update(&mut self, _: &Context<Self>, input: Input) -> bool {
        let action = match input {
            Input::Act(action) => action,
            Input::Step(step) if self.app.view == View::Review => Action::Study(step),
            // After a failed write, the storage is older than what this tab holds.
            Input::Woke if self.app.storage_fault.is_none() && !document().hidden() => {
                Action::Stored(storage::read().unwrap_or_default())
            }
            Input::Step(_) | Input::Woke => return false,
        };
        if matches!(action, Action::Square(_)) {
            browser::signal("played");
        }
        let (link, view, is_link) = (self.app.link(), self.app.view, matches!(action, Action::Open(_)));
        self.apply(action);
        // Only a change is written, so that news from a worker cannot overwrite a link that is about to open.
        if let Some(new) = self.app.link().filter(|new| Some(new) != link.as_ref()) {
            address::set_fragment(&new, self.app.view != view && !is_link);
        }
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
