//! Counts the search's work, and stops it when its budget is spent or its caller says so.

use std::fmt;

/// The caller is asked whether to go on after this many nodes: about a tenth of a millisecond.
const NODES_BETWEEN_CALLS: u64 = 1024;

/// The search was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stopped;

impl fmt::Display for Stopped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the search was stopped before it had an answer")
    }
}

impl std::error::Error for Stopped {}

pub(super) struct Meter<'a> {
    pub nodes: u64,
    limit: u64,
    next_check: u64,
    pub go_on: &'a dyn Fn(u64) -> bool,
}

impl Meter<'_> {
    pub(super) fn unlimited() -> Self {
        Meter { nodes: 0, limit: u64::MAX, next_check: 0, go_on: &|_| true }
    }

    pub(super) fn limit(&self) -> u64 {
        self.limit
    }

    pub(super) fn remaining(&self) -> u64 {
        self.limit - self.nodes
    }

    pub(super) fn set_limit(&mut self, limit: u64) {
        self.limit = limit;
        self.next_check = self.next_check.min(limit);
    }

    /// Counts a node, if there may be another.
    #[inline(always)]
    pub(super) fn tick(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check()?;
        }
        self.nodes += 1;
        Ok(())
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.nodes >= self.limit || !(self.go_on)(self.nodes) {
            return Err(Stopped);
        }
        self.next_check = self.limit.min(self.nodes + NODES_BETWEEN_CALLS);
        Ok(())
    }
}
