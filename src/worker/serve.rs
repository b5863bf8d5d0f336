//! The worker's side: one answer to each question, in order.

use kalah_engine::{Cpu, Effort, write_moves};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{Answer, Question};

pub fn serve() {
    let mut cpu = Cpu::new();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let question = event.data().as_string().and_then(|json| serde_json::from_str(&json).ok());
        post(&question.and_then(|question| answer(&mut cpu, question)).unwrap_or(Answer::Nothing));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Answer::Ready);
}

fn answer(cpu: &mut Cpu, question: Question) -> Option<Answer> {
    match question {
        Question::Move(at, level, seed) => {
            cpu.choose(at.position, at.capture, level, seed.into()).map(Answer::Move)
        }
        Question::Hint(at) => cpu.hint(at.position, at.capture).map(Answer::Move),
        Question::Analyse(at, nodes) => {
            cpu.analyse(at.position, at.capture, Effort(nodes)).map(Answer::Analysis)
        }
        Question::Line(at) => {
            let line = cpu.best_line(at.position, at.capture, Effort::QUICK);
            Some(Answer::Line { moves: write_moves(line.pits), exact: line.exact })
        }
        Question::Puzzle(seed, grade) => Some(Answer::Puzzle(cpu.puzzle(seed.into(), grade))),
    }
}

fn post(answer: &Answer) {
    _ = scope().post_message(&serde_json::to_string(answer).unwrap_or_default().into());
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
