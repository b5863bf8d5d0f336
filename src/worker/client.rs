//! The page's side of the worker.
//!
//! A search cannot be interrupted, so an unwanted one is dropped by ending its worker. The
//! worker's files are kept in memory, so that the next one starts even with no network.

use std::rc::Rc;

use futures_util::future::join;
use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Response, Url, Worker};

use super::{Answer, Question};
use crate::browser;

/// Added to wasm-bindgen's script: the first message is the WebAssembly to start.
const START: &str = "\nonmessage = event => wasm_bindgen({ module_or_path: event.data });";
const RETRY_MILLIS: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Thinker {
    state: StoredValue<State, LocalStorage>,
}

type Complain = Rc<dyn Fn(&str)>;

#[derive(Default)]
struct State {
    /// The script's object URL and the WebAssembly's bytes.
    files: Option<(String, JsValue)>,
    worker: Option<Worker>,
    ready: bool,
    asked: Option<Asked>,
    complain: Option<Complain>,
}

struct Asked {
    question: Question,
    then: Box<dyn FnOnce(Answer)>,
    /// The player has been told why the answer is late.
    excused: bool,
}

impl Default for Thinker {
    fn default() -> Self {
        Self { state: StoredValue::new_local(State::default()) }
    }
}

impl Thinker {
    /// Fetches the worker, trying for as long as it takes. `complain` hears why an answer is late.
    pub fn load(self, complain: impl Fn(&str) + 'static) {
        self.state.write_value().complain = Some(Rc::new(complain));
        browser::spawn(async move {
            loop {
                if let Ok(files) = fetch_files().await {
                    self.state.write_value().files = Some(files);
                    return self.restart();
                }
                self.excuse("The CPU has not downloaded yet. Check your connection.");
                browser::sleep(RETRY_MILLIS).await;
            }
        });
    }

    fn excuse(self, why: &str) {
        let mut state = self.state.write_value();
        let first =
            state.asked.as_mut().is_some_and(|asked| !std::mem::replace(&mut asked.excused, true));
        let complain = state.complain.clone().filter(|_| first);
        drop(state);
        complain.into_iter().for_each(|complain| complain(why));
    }

    /// Asks a question in place of any that is still open.
    pub fn ask(self, question: Question, then: impl FnOnce(Answer) + 'static) {
        self.cancel();
        self.state.write_value().asked =
            Some(Asked { question, then: Box::new(then), excused: false });
        self.state.read_value().send();
    }

    /// The question that is still open.
    pub fn question(self) -> Option<Question> {
        self.state.read_value().asked.as_ref().map(|asked| asked.question)
    }

    pub fn cancel(self) {
        let dropped = self.state.write_value().asked.take();
        if dropped.is_some() && self.state.read_value().ready {
            self.restart();
        }
    }

    fn restart(self) {
        let mut state = self.state.write_value();
        state.ready = false;
        if let Some(old) = state.worker.take() {
            old.terminate();
        }
        let Some((script, wasm)) = &state.files else { return };
        let Ok(worker) = Worker::new(script) else { return };
        _ = worker.post_message(wasm);
        let this = worker.clone();
        browser::listen(&worker, "message", move |event| {
            // An answer may already have been on its way when its worker was ended.
            if self.state.read_value().worker.as_ref() == Some(&this) {
                self.receive(&event.unchecked_into());
            }
        });
        browser::listen(&worker, "error", move |_| {
            self.excuse("The CPU stopped, perhaps short of memory. Starting it again.");
            browser::spawn(async move {
                browser::sleep(RETRY_MILLIS).await;
                self.restart();
            });
        });
        state.worker = Some(worker);
    }

    fn receive(self, event: &MessageEvent) {
        let json = event.data().as_string().unwrap_or_default();
        match serde_json::from_str(&json).unwrap_or(Answer::Nothing) {
            Answer::Ready => self.state.update_value(|state| {
                state.ready = true;
                state.send();
            }),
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
        if let (true, Some(worker), Some(asked)) = (self.ready, &self.worker, &self.asked) {
            _ = worker
                .post_message(&serde_json::to_string(&asked.question).unwrap_or_default().into());
        }
    }
}

async fn fetch_files() -> Result<(String, JsValue), JsValue> {
    let bundle = browser::find("html").and_then(|html| html.get_attribute("data-bundle"));
    let bundle = bundle.unwrap_or_default();
    let [script, wasm] = ["worker.js", "worker_bg.wasm"]
        .map(|file| window().fetch_with_str(&[&bundle, file].concat()));
    let (script, wasm) = join(body(script), body(wasm)).await;
    let script = Array::of2(&script?, &START.into());
    let script = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&script)?)?;
    Ok((script, wasm?))
}

async fn body(request: Promise) -> Result<JsValue, JsValue> {
    let response: Response = JsFuture::from(request).await?.unchecked_into();
    if !response.ok() {
        return Err(response.into());
    }
    JsFuture::from(response.array_buffer()?).await
}
