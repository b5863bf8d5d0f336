//! Several workers, kept busy with whatever matters most. Each has its own memory.

use std::rc::Rc;

use kalah_model::study::{Answer, Question};
use leptos::prelude::*;

use super::EngineClient;
use crate::browser;

/// Each takes up to 100 MB, and a position has few questions open at once.
const MOST_WORKERS: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct EnginePool {
    workers: [EngineClient; MOST_WORKERS],
    state: StoredValue<State, LocalStorage>,
}

#[derive(Default)]
struct State {
    work: Option<Rc<Work>>,
    /// What each worker that has been started was last asked. It holds that proof's table.
    latest: [Option<Question>; MOST_WORKERS],
}

struct Work {
    plan: Box<dyn Fn() -> Vec<Question>>,
    record: Box<dyn Fn(Question, Answer) -> bool>,
}

impl Default for EnginePool {
    fn default() -> Self {
        Self { workers: Default::default(), state: StoredValue::new_local(State::default()) }
    }
}

impl EnginePool {
    /// `plan` lists the open questions, best first. `record` says whether an answer was of use.
    pub(crate) fn load(
        self,
        plan: impl Fn() -> Vec<Question> + 'static,
        record: impl Fn(Question, Answer) -> bool + 'static,
        report_delay: impl Fn(String) + 'static,
    ) {
        let work = Work { plan: Box::new(plan), record: Box::new(record) };
        self.state.write_value().work = Some(Rc::new(work));
        self.workers[0].load(report_delay);
        browser::listen_always(&document(), "visibilitychange", move |_| self.ask());
    }

    /// Gives each idle worker a question. Long ones wait while no one is looking.
    pub(crate) fn ask(self) {
        let Some(work) = self.state.read_value().work.clone() else { return };
        let cores = window().navigator().hardware_concurrency() as usize;
        let count = (cores / 2).clamp(cores.clamp(1, 2), MOST_WORKERS);
        let mut open = (work.plan)();
        open.retain(|question| !(question.is_long() && document().hidden()));
        open.truncate(count);
        // One that cannot start must not keep a question from the first.
        for worker in self.workers.iter().filter(|worker| worker.is_ready()) {
            open.retain(|&question| worker.question() != Some(question));
        }

        for (index, worker) in self.workers.into_iter().enumerate().take(count) {
            let latest = self.state.read_value().latest[index];
            let suits = |question: &Question| index == 0 || question.is_long();
            let first = open.iter().position(suits).filter(|_| worker.question().is_none());
            let Some(first) = first else { continue };
            let resumed = open.iter().position(|&question| Some(question) == latest);
            let question = open.remove(resumed.filter(|_| open[first].is_long()).unwrap_or(first));
            if index > 0 && latest.is_none() {
                worker.load(drop);
            }
            self.state.write_value().latest[index] = Some(question);
            let work = work.clone();
            worker.ask(question, move |answer| {
                if (work.record)(question, answer) {
                    self.ask();
                }
            });
        }
    }
}
