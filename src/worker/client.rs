//! The page's side of the worker.
//!
//! A search cannot be interrupted, so an unwanted one is dropped by ending its worker. The
//! worker's files are kept in memory, so that the next one starts even with no network.

use std::rc::Rc;

use futures_util::future::join;
use gloo_events::EventListener;
use js_sys::{Array, Promise};
use kalah_model::study::{Answer, Question};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Response, Url, Worker};

use crate::{browser, text::t};

/// Added to wasm-bindgen's script: the first message is the WebAssembly to start. A rejected promise
/// fires no `error` event, so it is reported by message.
const START: &str = r#"
addEventListener("message", ({ data }) => wasm_bindgen({ module_or_path: data }).catch(() => postMessage("failed")), { once: true });"#;
const START_MILLIS: u32 = 15_000;
const RETRY_MILLIS: u32 = 2000;

#[derive(Clone, Copy)]
pub(crate) struct EngineClient {
    state: StoredValue<State, LocalStorage>,
}

#[derive(Default)]
struct State {
    files: Option<Files>,
    worker: Option<RunningWorker>,
    ready: bool,
    starts: u32,
    asked: Option<Asked>,
    report_delay: Option<Rc<dyn Fn(String)>>,
}

struct Files {
    script_url: String,
    wasm: JsValue,
}

impl Drop for Files {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.script_url);
    }
}

/// Ended when dropped, and not heard from again.
struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

struct Asked {
    question: Question,
    then: Box<dyn FnOnce(Answer)>,
    delay_reported: bool,
}

impl Default for EngineClient {
    fn default() -> Self {
        Self { state: StoredValue::new_local(State::default()) }
    }
}

impl EngineClient {
    /// Fetches the worker, trying for as long as it takes. `report_delay` hears why an answer is late.
    pub(crate) fn load(self, report_delay: impl Fn(String) + 'static) {
        self.state.write_value().report_delay = Some(Rc::new(report_delay));
        self.download();
    }

    fn download(self) {
        browser::spawn(async move {
            if let Ok(files) = fetch_files().await {
                self.state.write_value().files = Some(files);
            }
            self.restart();
        });
    }

    /// A worker that never started may have come damaged, so it is fetched again.
    fn fail(self) {
        let mut state = self.state.write_value();
        let why = match (state.ready, &state.files) {
            (true, _) => t!(engine_stopped),
            (false, Some(_)) => t!(engine_cannot_start),
            (false, None) => t!(engine_not_downloaded),
        };
        let again = if state.ready { Self::restart } else { Self::download };
        (state.worker, state.ready) = (None, false);
        drop(state);
        self.report_delay(why);
        browser::after(RETRY_MILLIS, move || again(self));
    }

    /// Asks a question in place of any that is still open.
    pub(crate) fn ask(self, question: Question, then: impl FnOnce(Answer) + 'static) {
        self.cancel();
        self.state.write_value().asked =
            Some(Asked { question, then: Box::new(then), delay_reported: false });
        self.state.read_value().send();
    }

    /// The question that is still open.
    pub(super) fn question(self) -> Option<Question> {
        self.state.read_value().asked.as_ref().map(|asked| asked.question)
    }

    pub(super) fn is_ready(self) -> bool {
        self.state.read_value().ready
    }

    pub(crate) fn cancel(self) {
        let dropped = self.state.write_value().asked.take();
        if dropped.is_some() && self.state.read_value().ready {
            self.restart();
        }
    }

    /// Once for each question.
    fn report_delay(self, why: String) {
        let mut state = self.state.write_value();
        let first = state
            .asked
            .as_mut()
            .is_some_and(|asked| !std::mem::replace(&mut asked.delay_reported, true));
        let report = state.report_delay.clone().filter(|_| first);
        drop(state);
        report.inspect(|report| report(why));
    }

    fn restart(self) {
        let mut state = self.state.write_value();
        (state.worker, state.ready) = (None, false);
        let started = state.files.as_ref().and_then(|files| {
            let worker = Worker::new(&files.script_url).ok()?;
            worker.post_message(&files.wasm).ok().map(|()| worker)
        });
        let Some(worker) = started else {
            drop(state);
            return self.fail();
        };
        let _listeners = [
            browser::listen(&worker, "message", move |event| self.receive(event.unchecked_ref())),
            browser::listen(&worker, "error", move |_| self.fail()),
        ];
        state.worker = Some(RunningWorker { worker, _listeners });
        state.starts += 1;
        let start = state.starts;
        browser::after(START_MILLIS, move || {
            if self
                .state
                .with_value(|state| state.starts == start && state.worker.is_some() && !state.ready)
            {
                self.fail();
            }
        });
    }

    fn receive(self, event: &MessageEvent) {
        let read = if cfg!(feature = "study") { Answer::read } else { Answer::read_for_play };
        match read(&event.data().as_string().unwrap_or_default()).unwrap_or(Answer::Nothing) {
            Answer::Ready => self.state.update_value(|state| {
                state.ready = true;
                state.send();
            }),
            Answer::Failed => self.fail(),
            answer => {
                let asked = self.state.write_value().asked.take();
                if let Some(asked) = asked {
                    (asked.then)(answer);
                }
            }
        }
    }
}

impl State {
    fn send(&self) {
        if let (true, Some(running), Some(asked)) = (self.ready, &self.worker, &self.asked) {
            _ = running.worker.post_message(&asked.question.to_string().into());
        }
    }
}

async fn fetch_files() -> Result<Files, JsValue> {
    let bundle = browser::find("html").and_then(|html| html.get_attribute("data-bundle"));
    let bundle = bundle.unwrap_or_default();
    let [script, wasm] = ["worker.js", "worker_bg.wasm"]
        .map(|file| window().fetch_with_str(&[&bundle, file].concat()));
    let (script, wasm) = join(body(script), body(wasm)).await;
    let script = Array::of2(&script?, &START.into());
    let wasm = wasm?;
    let script_url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&script)?)?;
    Ok(Files { script_url, wasm })
}

async fn body(request: Promise) -> Result<JsValue, JsValue> {
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(response.into());
    }
    JsFuture::from(response.array_buffer()?).await
}
