//! Commands on their way to the server. They go in order, each until it has been judged.

use crate::{Action, Time};

// In milliseconds.
const FIRST_TIMEOUT: u32 = 2700;
const LONGEST_TIMEOUT: u32 = 10_000;
const RETRY_PAUSE: u32 = 700;

/// One request to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub action: Action,
    /// From 1.
    pub number: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Outbox {
    actions: Vec<Action>,
    /// The attempts at the first action, how many are known to have failed, and when to try again.
    attempts: u32,
    failures: u32,
    due: Time,
}

impl Outbox {
    pub(super) fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub(super) fn push(&mut self, action: Action) {
        self.actions.push(action);
    }

    /// The request to make now, if any. An attempt with no answer by its timeout has failed.
    pub(super) fn poll(&mut self, now: Time) -> Option<Attempt> {
        let waiting = (1..=LONGEST_TIMEOUT).contains(&now.until(self.due));
        let action = *self.actions.first().filter(|_| !waiting)?;
        self.due = now + (FIRST_TIMEOUT + 1000 * self.attempts).min(LONGEST_TIMEOUT);
        self.failures = self.attempts;
        self.attempts += 1;
        Some(Attempt { action, number: self.attempts })
    }

    /// Says whether that was the attempt being waited for.
    pub(super) fn fail(&mut self, now: Time, attempt: Attempt) -> bool {
        let latest =
            (self.actions.first(), self.attempts) == (Some(&attempt.action), attempt.number);
        if latest {
            (self.failures, self.due) = (self.attempts, now + RETRY_PAUSE);
        }
        latest
    }

    /// One failure may be only the answer going astray, so it is not yet news.
    pub(super) fn is_stuck(&self) -> bool {
        self.failures > 1
    }

    /// Says whether it was still there.
    pub(super) fn remove(&mut self, action: Action) -> bool {
        let index = self.actions.iter().position(|&other| other == action);
        if index == Some(0) {
            (self.attempts, self.failures, self.due) = Default::default();
        }
        index.map(|index| self.actions.remove(index)).is_some()
    }
}
