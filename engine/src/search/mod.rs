//! The search that serves the command line, the server and the worker: exact where it can be, and
//! an estimate where it cannot.

mod busy;
mod estimate;
mod meter;
mod moves;
mod order;
mod prove;
mod root;
mod table;

pub use busy::BusyNodes;
pub use meter::Stopped;
pub use root::{Estimate, Solution};
pub use table::TranspositionTable;

use crate::board::Board;
use crate::net::Nets;
use crate::{Book, Endgame, Variant};
use meter::Meter;
use table::{Key, Topic};

/// One thread's search, under the variant of its database.
///
/// ```
/// use kalah_engine::{Endgame, Position, Search, Seeds, TranspositionTable, Variant};
///
/// let endgame = Endgame::build(Variant::Standard, 10, |_| {})?;
/// let table = TranspositionTable::new(8 << 20)?;
/// let solution = Search::new(&endgame, &table).solve(Position::opening(Seeds::ALL[0]))?;
/// assert_eq!(solution.map(|best| (best.value, best.pit.number())), Some((2, 5)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<'a> {
    variant: Variant,
    endgame: &'a Endgame,
    table: &'a TranspositionTable,
    nets: Nets<'a>,
    book: Book<'a>,
    busy: Option<&'a BusyNodes>,
    meter: Meter<'a>,
}

impl<'a> Search<'a> {
    /// A search with no book and no limit.
    pub fn new(endgame: &'a Endgame, table: &'a TranspositionTable) -> Search<'a> {
        let variant = endgame.variant();
        let (nets, meter) = (Nets::built_in(variant), Meter::unlimited());
        Search { variant, endgame, table, nets, book: Book::EMPTY, busy: None, meter }
    }

    pub fn with_book(self, book: Book<'a>) -> Search<'a> {
        Search { book, ..self }
    }

    pub fn with_nets(self, nets: Nets<'a>) -> Search<'a> {
        Search { nets, ..self }
    }

    /// Shares the work with every search that has the same busy nodes and table and is asked the same.
    pub fn with_busy_nodes(self, busy: Option<&'a BusyNodes>) -> Search<'a> {
        Search { busy, ..self }
    }

    /// Calls `go_on` often with the nodes searched so far, and stops when it returns false.
    pub fn watched_by(mut self, go_on: &'a dyn Fn(u64) -> bool) -> Search<'a> {
        self.meter.go_on = go_on;
        self
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The boards whose moves have been generated so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// Runs `work`, in which the search stops after `nodes` more nodes.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.meter.limit();
        self.meter.set_limit(outer.min(self.meter.nodes.saturating_add(nodes)));
        let result = work(self);
        self.meter.set_limit(outer);
        result
    }

    #[inline(always)]
    fn key(&self, board: Board, topic: Topic) -> Key {
        Key::new(board, self.variant, topic)
    }

    /// The mover's share, if it needs no search.
    fn known_share(&self, board: Board) -> Option<i32> {
        self.endgame.share(board).or_else(|| Some(self.book.get(board, self.variant)?.share))
    }
}

/// Brings the largest entry to the front, without a branch to mispredict.
#[inline(always)]
fn sort_first(entries: &mut [i32]) {
    if let Some((first, rest)) = entries.split_first_mut() {
        for entry in rest {
            (*first, *entry) = ((*first).max(*entry), (*first).min(*entry));
        }
    }
}
