//! Runs the exact search on as many threads as asked, with a table to suit the position.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use anyhow::{Context, Result};
use kalah_engine::{
    Book, BusyNodes, Endgame, Position, Search, Stopped, TranspositionTable, Variant,
};

use crate::progress::Progress;

/// A table this small stays in the processor's cache. Up to [`CACHED_NODES`], its speed is worth
/// more than the nodes that a larger one would save.
const CACHED_BYTES: u64 = 4 << 20;
const CACHED_NODES: u64 = 1 << 22;
/// A larger table starts at this size, and doubles whenever it is full.
const FIRST_BYTES: u64 = 16 << 20;

/// Everything that an exact search needs besides the question.
pub(crate) struct Solver<'a> {
    pub endgame: &'a Endgame,
    pub book: Book<'a>,
    /// The most that the transposition table may take.
    pub table_limit: u64,
    pub threads: usize,
}

impl Solver<'_> {
    /// Puts a `question` about `position` to every thread, and returns the first answer with the
    /// nodes that all of them searched.
    pub(crate) fn ask<T: Send + Sync>(
        &self,
        position: Position,
        question: impl Fn(&mut Search) -> Result<T, Stopped> + Sync,
    ) -> Result<(T, u64)> {
        let wanted = self.table_bytes(position).min(self.table_limit);
        let mut table = TranspositionTable::new(wanted.min(FIRST_BYTES))?;
        let (answer, nodes, progress) = (OnceLock::new(), AtomicU64::new(0), Progress::start());
        loop {
            // Memory is taken only as the search fills it. Both tables must fit while one is copied.
            let may_grow = 2 * table.bytes() <= wanted && 3 * table.bytes() <= self.table_limit;
            let full_at =
                if may_grow { table.nodes_to_fill(self.endgame.variant()) } else { u64::MAX };
            let (busy, earlier) =
                ((self.threads > 1).then(BusyNodes::default), nodes.load(Relaxed));
            let work = |progress: Option<&Progress>| {
                let go_on = |so_far: u64| {
                    let total = earlier + so_far * self.threads as u64;
                    let status = || {
                        format!(
                            "solving: {:.1} million nodes, {} MB",
                            total as f64 / 1e6,
                            table.bytes() / 1_000_000
                        )
                    };
                    progress.inspect(|progress| progress.report(status));
                    answer.get().is_none() && total < full_at
                };
                let search =
                    Search::new(self.endgame, &table).with_book(self.book).watched_by(&go_on);
                let mut search = search.with_busy_nodes(busy.as_ref());
                if let Ok(found) = question(&mut search) {
                    let _ = answer.set(found);
                }
                nodes.fetch_add(search.nodes(), Relaxed);
            };
            thread::scope(|scope| {
                for _ in 1..self.threads {
                    // A thread that cannot be started only slows the rest.
                    let _ = thread::Builder::new().spawn_scoped(scope, || work(None));
                }
                work(Some(&progress));
            });
            if answer.get().is_some() || !may_grow {
                return Ok((
                    answer.into_inner().context("the search stopped early")?,
                    nodes.into_inner(),
                ));
            }
            table = table.doubled()?;
        }
    }

    /// The most that is worth having.
    fn table_bytes(&self, position: Position) -> u64 {
        let nodes = self.endgame.likely_nodes(position);
        // With no captures, one position may take a thousand times the likely nodes.
        let doubt = if self.endgame.variant() == Variant::NoCapture { 16 } else { 1 };
        if nodes <= CACHED_NODES / doubt { (nodes * 256).min(CACHED_BYTES) } else { u64::MAX }
    }
}
