//! Carries out the commands for one worker: runs it, watches that it lives, and gets its model.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo::{
    events::EventListener,
    timers::callback::{Interval, Timeout},
};
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::{Callback, platform::spawn_local};

use super::{cache, download};
use crate::any::{
    hosted::Hosted,
    messages::{Brief, Letter, Model, Order, Request},
    state::{Build, Command, Input, Report},
};

/// The way to a worker.
pub struct Connection<G: Hosted> {
    worker: Option<RunningWorker>,
    reports: Callback<Report<G>>,
    asides: Callback<Input<G>>,
    /// The person's own model, which a cache that is full or missing would lose.
    own: Option<(Model, Uint8Array)>,
    /// The downloads that wait for the worker. The state is told of each as empty, since this module's memory would
    /// never give back what their bytes took.
    fetched: Rc<RefCell<Vec<(Model, Uint8Array)>>>,
}

impl<G: Hosted> Connection<G> {
    /// Everything that comes of a command will go to `reports`, or if no report can hold it to `asides`.
    pub fn new(reports: Callback<Report<G>>, asides: Callback<Input<G>>) -> Self {
        Self { worker: None, reports, asides, own: None, fetched: Rc::default() }
    }

    pub fn keep(&mut self, model: Model, bytes: Vec<u8>) {
        let bytes = Uint8Array::from(&bytes[..]);
        self.own = Some((model.clone(), bytes.clone()));
        spawn_local(async move {
            cache::keep(&model, &bytes).await;
        });
    }

    pub fn carry_out(&mut self, command: Command<G>, brief: &Brief) {
        if let Err(cause) = self.attempt(command, brief) {
            let cause = cause.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
            self.reports.emit(Report::WorkerFailed(cause.unwrap_or_else(|| say::worker_refused().into())));
        }
    }

    fn attempt(&mut self, command: Command<G>, brief: &Brief) -> Result<(), JsValue> {
        let (reports, asides) = (self.reports.clone(), self.asides.clone());
        match command {
            Command::StartWorker(build) => self.worker = Some(RunningWorker::start(build, &reports, asides)?),
            Command::FetchModel(model) => {
                let own = self
                    .own
                    .as_ref()
                    .filter(|(own, _)| *own == model)
                    .map(|(_, bytes)| Uint8Array::new(bytes));
                let fetched = self.fetched.clone();
                // What is left there came too late for its turn.
                fetched.borrow_mut().retain(|(other, _)| *other == model);
                spawn_local(async move {
                    let advance = |progress| asides.emit(Input::Progress(model.clone(), progress));
                    let bytes = match own {
                        Some(bytes) => Ok(bytes),
                        None => download::model(&model, &advance).await,
                    };
                    let stand_in = bytes.map(|bytes| fetched.borrow_mut().push((model.clone(), bytes)));
                    reports.emit(Report::ModelFetched(model, stand_in.map(|()| Vec::new())));
                });
            }
            Command::ForgetModel(model) => spawn_local(async move {
                cache::forget(&model).await;
            }),
            Command::Post(request) => {
                let bytes = match &request {
                    Request::LoadModel(model, bytes) if bytes.is_empty() => {
                        self.fetched.take().into_iter().rfind(|(own, _)| own == model).map(|(_, bytes)| bytes)
                    }
                    _ => None,
                };
                self.worker
                    .as_ref()
                    .ok_or(JsValue::NULL)?
                    .post(&Order { request, brief: brief.clone() }, bytes)?
            }
            Command::Pause(id, time) => {
                Timeout::new(time.as_millis() as u32, move || reports.emit(Report::Paused(id))).forget();
            }
        }
        Ok(())
    }
}

/// A worker that is heard until this is dropped, which ends it.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
    _watchdog: Interval,
}

/// What `start-worker.js` calls a build, and the seconds for which it may fall silent. tract compiles in one go.
fn particulars(build: Build) -> (&'static str, u32) {
    match build {
        Build::Threads => ("threads", 10),
        Build::Single => ("single", 10),
        Build::Tract => ("tract", 120),
    }
}

/// A script that fails to load gives a bare event, and one that fails later says why in the console.
fn failure(build: Build, event: &web_sys::Event) -> &'static str {
    match event.dyn_ref::<ErrorEvent>() {
        None => say::worker_missing(),
        Some(error) if error.message().contains("built without tract") => say::worker_lacks_tract(),
        Some(error) if error.message().contains("stalled") => say::worker_stalled(),
        Some(_) if build == Build::Tract => say::tract_failed(),
        Some(_) => say::worker_failed(),
    }
}

impl RunningWorker {
    fn start<G: Hosted>(
        build: Build,
        reports: &Callback<Report<G>>,
        asides: Callback<Input<G>>,
    ) -> Result<Self, JsValue> {
        let ((name, patience), options) = (particulars(build), WorkerOptions::new());
        options.set_type(WorkerType::Module);
        options.set_name(name);
        let worker = Worker::new_with_options(&format!("{}/start-worker.js", super::build()), &options)?;

        // A worker that is killed says nothing, so a live one sends `null` each second. Counting the page's own
        // ticks, and not the time, spares a tab that was asleep.
        let silence = Rc::new(Cell::new(0_u32));
        let (heard, report) = (silence.clone(), reports.clone());
        let on_reply = EventListener::new(&worker, "message", move |event| {
            heard.set(0);
            match serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()) {
                Ok(Some(Letter { reply, aside })) => {
                    aside.into_iter().for_each(|aside| asides.emit(Input::Aside(aside)));
                    report.emit(Report::Reply(reply));
                }
                Ok(None) => {}
                Err(_) => report.emit(Report::WorkerFailed(say::worker_garbled().into())),
            }
        });
        let report = reports.clone();
        let watchdog = Interval::new(1000, move || {
            silence.set(silence.get().saturating_add(1));
            if silence.get() == patience {
                report.emit(Report::WorkerFailed(say::worker_silent().into()));
            }
        });
        let report = reports.clone();
        let on_error = EventListener::new(&worker, "error", move |event| {
            report.emit(Report::WorkerFailed(failure(build, event).into()));
        });
        Ok(Self { worker, _listeners: [on_reply, on_error], _watchdog: watchdog })
    }

    /// `model` takes the place of the bytes in an order to load one, and is given away.
    fn post<G: Hosted>(&self, order: &Order<G>, model: Option<Uint8Array>) -> Result<(), JsValue> {
        let (order, given) = (serde_wasm_bindgen::to_value(order)?, Array::new());
        if let Some(model) = model {
            let fields = Reflect::get(&Reflect::get(&order, &"request".into())?, &"LoadModel".into())?;
            given.push(&model.buffer());
            fields.unchecked_into::<Array>().set(1, model.into());
        }
        self.worker.post_message_with_transfer(&order, &given)
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
