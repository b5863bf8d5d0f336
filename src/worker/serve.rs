//! The worker's side: one answer to each question, in order.

use kalah_engine::Cpu;
use kalah_model::study::{Answer, Question};
use wasm_bindgen::prelude::*;

// Declared here, since web-sys would be compiled once more just for these.
#[wasm_bindgen]
extern "C" {
    type MessageEvent;

    #[wasm_bindgen(method, getter)]
    fn data(event: &MessageEvent) -> JsValue;

    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(event: &str, listener: JsValue);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(text: &str);
}

pub fn serve() {
    let mut cpu = Cpu::new();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let question = event.data().as_string().and_then(|text| Question::read(&text));
        post(&question.map_or(Answer::Nothing, |question: Question| question.answer(&mut cpu)));
    });
    add_event_listener("message", on_message.into_js_value());
    post(&Answer::Ready);
}

fn post(answer: &Answer) {
    post_message(&answer.to_string());
}
