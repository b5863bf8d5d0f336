//! The moves from one board in a proof, and what each would need to settle it.

use std::hint::select_unpredictable;

use crate::board::{Board, PITS};

/// The board after a move whose result is still open.
#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub next: Board,
    /// A table key, or a place in the database if that covers `seeds`.
    pub location: u64,
    /// Seeds still in play.
    pub seeds: i32,
    pub again: bool,
}

impl Child {
    /// The parent's share, out of `parent_seeds`, if the next mover's is `share`.
    #[inline(always)]
    pub(super) fn parent_share(&self, share: i32, parent_seeds: i32) -> i32 {
        parent_seeds - select_unpredictable(self.again, self.seeds - share, share)
    }

    /// What the next mover must reach to settle whether the parent reaches `need`.
    #[inline(always)]
    pub(super) fn need(&self, need: i32, parent_seeds: i32) -> i32 {
        let spare = parent_seeds - need;
        select_unpredictable(self.again, self.seeds - spare, spare + 1)
    }
}

/// The moves from one board that might still reach `need`.
#[derive(Default)]
pub(super) struct Moves {
    /// The board's seeds.
    pub seeds: i32,
    pub need: i32,
    /// The most that any settled move gets: a lower bound if it reaches `need`, else an upper one.
    pub best: i32,
    /// Those beyond the database, up to `open`, and those in it, from `first_covered`.
    pub children: [Child; PITS],
    pub first_covered: usize,
    /// For each open move, how cheap its proof looks, with its index in `children` in the low bits.
    pub queue: [i32; PITS],
    pub open: usize,
}

impl Moves {
    #[inline(always)]
    pub(super) fn child(&self, entry: i32) -> &Child {
        &self.children[entry as usize % 8]
    }

    /// Records a settled move, and returns whether it is good enough to end the search.
    #[inline(always)]
    pub(super) fn settle(&mut self, share: i32) -> bool {
        self.best = self.best.max(share);
        share >= self.need
    }
}
