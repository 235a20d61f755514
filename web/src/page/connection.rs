//! Carries out the state's commands: runs the worker, and downloads the model.

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::{Callback, platform::spawn_local};

use super::download::download;
use crate::{
    messages::Request,
    state::{Command, Report},
};

/// The way to the worker.
pub struct Connection {
    worker: Option<RunningWorker>,
    reports: Callback<Report>,
}

impl Connection {
    /// Everything that comes of a command will go to `reports`.
    pub fn new(reports: Callback<Report>) -> Self {
        Self { worker: None, reports }
    }

    pub fn carry_out(&mut self, commands: Vec<Command>) {
        if let Err(cause) = commands.into_iter().try_for_each(|command| self.carry_out_one(command)) {
            let cause = cause.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
            self.reports
                .emit(Report::WorkerFailed(cause.unwrap_or_else(|| "the browser refused to run it".into())));
        }
    }

    fn carry_out_one(&mut self, command: Command) -> Result<(), JsValue> {
        match command {
            Command::StartWorker => self.worker = Some(RunningWorker::start(&self.reports)?),
            Command::FetchModel(checkpoint) => {
                let reports = self.reports.clone();
                spawn_local(async move {
                    let bytes = download(&checkpoint.file).await;
                    reports.emit(Report::ModelFetched(checkpoint, bytes));
                });
            }
            Command::Post(request) => self.worker.as_ref().ok_or(JsValue::NULL)?.post(&request)?,
        }
        Ok(())
    }
}

/// A worker that is heard until this is dropped, which ends it.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl RunningWorker {
    fn start(reports: &Callback<Report>) -> Result<Self, JsValue> {
        let meta = document().query_selector("meta[name=engine]")?;
        let script =
            meta.and_then(|meta| meta.get_attribute("content")).expect("index.html names the engine");
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&script, &options)?;

        let listen = |name, read: fn(&web_sys::Event) -> Report| {
            let reports = reports.clone();
            EventListener::new(&worker, name, move |event| reports.emit(read(event)))
        };
        let on_reply = listen("message", |event| {
            serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data())
                .map_or_else(|_| Report::WorkerFailed("its reply could not be read".into()), Report::Reply)
        });
        // A script that fails to load gives a bare event, and one that fails later says why in the console.
        let on_error = listen("error", |event| {
            let cause = if event.is_instance_of::<ErrorEvent>() {
                "it could not run"
            } else {
                "it could not be downloaded"
            };
            Report::WorkerFailed(cause.into())
        });
        Ok(Self { worker, _listeners: [on_reply, on_error] })
    }

    fn post(&self, request: &Request) -> Result<(), JsValue> {
        self.worker.post_message(&serde_wasm_bindgen::to_value(request)?)
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
