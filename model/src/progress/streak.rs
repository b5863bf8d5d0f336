//! How many puzzles in a row were right first time. It is stored as its numbers, with spaces between.

use std::fmt;

/// Enough to stop a reload from counting twice.
const REMEMBERED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Streak {
    pub now: u32,
    pub best: u32,
    /// The seeds of the puzzles that have been counted, newest first.
    counted: Vec<u32>,
}

impl Streak {
    pub fn read(stored: &str) -> Self {
        let mut numbers = stored.split(' ').filter_map(|number| number.parse().ok());
        let (now, best) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        Self { now, best, counted: numbers.take(REMEMBERED).collect() }
    }

    /// Only a puzzle's first answer counts.
    pub fn count(&mut self, seed: u32, right: bool) {
        if self.counted.contains(&seed) {
            return;
        }
        self.counted.insert(0, seed);
        self.counted.truncate(REMEMBERED);
        self.now = if right { self.now.saturating_add(1) } else { 0 };
        self.best = self.best.max(self.now);
    }

    /// A run that is under way here goes on, and otherwise the other's does.
    pub(super) fn merged(self, other: Self) -> Self {
        let best = self.best.max(other.best);
        Self { best, ..if self.counted.is_empty() { other } else { self } }
    }
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.now, self.best)?;
        self.counted.iter().try_for_each(|seed| write!(f, " {seed}"))
    }
}
