//! How many puzzles in a row were right first time, kept in the browser.

use crate::browser::storage::{self, Key};

/// Enough to stop a reload, or today's puzzle, from counting twice.
const REMEMBERED: usize = 100;

#[derive(Clone, Default)]
pub(super) struct Streak {
    pub(super) now: u32,
    pub(super) best: u32,
    /// The seeds of the puzzles that have been counted, newest first.
    counted: Vec<u32>,
}

impl Streak {
    pub(super) fn load() -> Self {
        let stored = storage::get(Key::Streak).unwrap_or_default();
        let mut numbers = stored.split(' ').filter_map(|number| number.parse().ok());
        let (now, best) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        Self { now, best, counted: numbers.collect() }
    }

    /// Only a puzzle's first answer counts.
    pub(super) fn count(&mut self, seed: u32, right: bool) {
        // Another tab may have counted since.
        if storage::get(Key::Streak).is_some() {
            *self = Self::load();
        }
        if self.counted.contains(&seed) {
            return;
        }
        self.counted.insert(0, seed);
        self.counted.truncate(REMEMBERED);
        self.now = if right { self.now.saturating_add(1) } else { 0 };
        self.best = self.best.max(self.now);
        let numbers: Vec<_> =
            [self.now, self.best].iter().chain(&self.counted).map(u32::to_string).collect();
        storage::set(Key::Streak, &numbers.join(" "));
    }
}
