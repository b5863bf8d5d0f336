//! The exact search. It answers one question, "can the mover win at least `need` of the seeds in
//! play?", and never prunes on a guess.
//!
//! Counting the mover's share of the seeds, where most programs count a margin, halves the values
//! to tell apart, since all the margins from one position have the same parity.

use super::table::{Key, Topic};
use super::{Search, Stopped, sort_first};
use crate::board::{Board, PITS};
use crate::net::move_inputs;

/// Threads share out only boards with this many more seeds than the database covers. Smaller ones
/// are proved sooner than they could be announced.
const LEAST_SHARED_SEEDS: i32 = 8;

/// What is proven of a mover's share: it lies in `least..=most`.
#[derive(Clone, Copy)]
struct Bounds {
    least: i32,
    most: i32,
}

impl Bounds {
    /// Kept as the seeds that each side is sure of, so that no note reads as no knowledge.
    #[inline(always)]
    fn from_note(note: u32, seeds: i32) -> Bounds {
        Bounds { least: (note & 0xFF) as i32, most: seeds - (note >> 8) as i32 }
    }

    #[inline(always)]
    fn note(self, seeds: i32) -> u32 {
        (self.least | (seeds - self.most) << 8) as u32
    }

    /// The bound that answers whether the share reaches `need`, if either does.
    #[inline(always)]
    fn answer(self, need: i32) -> Option<i32> {
        (self.least >= need).then_some(self.least).or((self.most < need).then_some(self.most))
    }
}

/// A move whose result is still open.
#[derive(Clone, Copy, Default)]
struct Child {
    next: Board,
    /// A table key, or a place in the database if that covers `seeds`.
    location: u64,
    /// Seeds still in play.
    seeds: i32,
    again: bool,
}

impl Child {
    /// The parent's share, out of `parent_seeds`, if the next mover's is `share`.
    #[inline(always)]
    fn parent_share(self, share: i32, parent_seeds: i32) -> i32 {
        parent_seeds - std::hint::select_unpredictable(self.again, self.seeds - share, share)
    }

    /// What the next mover must reach to settle whether the parent reaches `need`.
    #[inline(always)]
    fn need(self, need: i32, parent_seeds: i32) -> i32 {
        let spare = parent_seeds - need;
        std::hint::select_unpredictable(self.again, self.seeds - spare, spare + 1)
    }
}

/// The moves from one board that might still reach `need`.
struct Moves {
    /// The board's seeds.
    seeds: i32,
    need: i32,
    /// The most that any settled move gets: a lower bound if it reaches `need`, else an upper one.
    best: i32,
    children: [Child; PITS],
    /// For each open move, how cheap its proof looks, with its index in `children` in the low bits.
    queue: [i32; PITS],
    open: usize,
}

impl Moves {
    #[inline(always)]
    fn child(&self, entry: i32) -> &Child {
        &self.children[entry as usize % 8]
    }

    /// Records a settled move, and returns whether it is good enough to end the search.
    #[inline(always)]
    fn settle(&mut self, share: i32) -> bool {
        self.best = self.best.max(share);
        share >= self.need
    }
}

impl Search<'_> {
    /// A bound on the mover's share of any board: a lower bound if it is `need` or more, and
    /// otherwise an upper bound.
    pub(super) fn bound(&mut self, board: Board, need: i32) -> Result<i32, Stopped> {
        let seeds = board.seeds();
        let known = self.known_share(board).or(Bounds { least: 0, most: seeds }.answer(need));
        known.map_or_else(|| self.prove(board, self.key(board, Topic::Proof), seeds, need), Ok)
    }

    /// [`Search::bound`] for an unfinished board beyond the database, with `need` in `1..=seeds`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn prove(&mut self, board: Board, key: Key, seeds: i32, need: i32) -> Result<i32, Stopped> {
        let (note, priority) = self.table.get(key);
        let mut bounds = Bounds::from_note(note, seeds);
        if let Some(bound) = bounds.answer(need) {
            return Ok(bound);
        }
        let nodes_before = self.meter.nodes;
        self.meter.tick()?;

        // Cheapest evidence first: the moves themselves, then memory, then search.
        let (children, queue) = Default::default();
        let mut moves = Moves { seeds, need, best: 0, children, queue, open: 0 };
        if !self.sow_each(board, &mut moves) && !self.recall_each(&mut moves) {
            self.prove_each(&mut moves)?;
        }

        let bound = moves.best;
        if bound >= need {
            bounds.least = bound;
        } else {
            bounds.most = bound;
        }
        let effort = (self.meter.nodes - nodes_before).ilog2() + 1;
        self.table.put(key, bounds.note(seeds), effort.max(priority));
        Ok(bound)
    }

    /// Lists the moves. Returns true as soon as one banks enough outright.
    #[inline(always)]
    fn sow_each(&self, board: Board, moves: &mut Moves) -> bool {
        for pit in board.own.occupied() {
            let step = board.sow(pit, self.capture);
            let over = step.board.is_over();
            let sure = i32::from(step.banked + if over { step.board.own.total() } else { 0 });
            if sure >= moves.need {
                return moves.settle(sure);
            }
            if over {
                moves.settle(sure);
                continue;
            }
            let (next, seeds) = (step.next(), moves.seeds - sure);
            let location = self.locate(next, seeds);
            moves.children[moves.open] = Child { next, location, seeds, again: step.again };
            moves.open += 1;
        }
        false
    }

    /// Queues the moves that memory does not rule out. Returns true if it knows one to be enough.
    #[inline(always)]
    fn recall_each(&self, moves: &mut Moves) -> bool {
        let Moves { seeds, need, open: listed, .. } = *moves;
        // The order is worked out before it is known to be wanted, to fill the wait for memory.
        for (index, child) in moves.children[..listed].iter().enumerate() {
            let still_needed = need - (seeds - child.seeds);
            let inputs = move_inputs(child.next, child.again, still_needed, child.seeds);
            moves.queue[index] = self.nets.order.run(inputs) << 3 | index as i32;
        }
        moves.open = 0;
        for index in 0..listed {
            let child = &moves.children[index];
            let Bounds { least, most } = self.recall(child);
            let (a, b) = (child.parent_share(least, seeds), child.parent_share(most, seeds));
            if a.min(b) >= need {
                return moves.settle(a.min(b));
            }
            let hopeless = a.max(b) < need;
            moves.settle(if hopeless { a.max(b) } else { 0 });
            moves.queue[moves.open] = moves.queue[index];
            moves.open += usize::from(!hopeless);
        }
        false
    }

    /// Searches the open moves until one is enough.
    #[inline(always)]
    fn prove_each(&mut self, moves: &mut Moves) -> Result<(), Stopped> {
        let Moves { seeds, need, open, .. } = *moves;
        let busy = self.busy.filter(|_| !self.endgame.covers(seeds - LEAST_SHARED_SEEDS));
        for tried in 0..open {
            sort_first(&mut moves.queue[tried..open]);
            // The first move usually settles the matter alone, so every thread helps with that one.
            if let Some(busy) = busy.filter(|_| tried > 0) {
                let appeal = |entry| (!busy.contains(Key(moves.child(entry).location)), entry);
                let next = (tried..open).max_by_key(|&index| appeal(moves.queue[index]));
                moves.queue.swap(tried, next.unwrap_or(tried));
            }
            let child = *moves.child(moves.queue[tried]);
            let key = Key(child.location);
            busy.inspect(|busy| busy.enter(key));
            let share = self.prove(child.next, key, child.seeds, child.need(need, seeds));
            busy.inspect(|busy| busy.leave(key));
            if moves.settle(child.parent_share(share?, seeds)) {
                break;
            }
        }
        Ok(())
    }

    /// Starts loading what memory holds on a board, so that the loads for all moves overlap.
    #[inline(always)]
    fn locate(&self, board: Board, seeds: i32) -> u64 {
        if self.endgame.covers(seeds) {
            return self.endgame.locate(board);
        }
        let key = self.key(board, Topic::Proof);
        self.table.prefetch(key);
        key.0
    }

    #[inline(always)]
    fn recall(&self, child: &Child) -> Bounds {
        if self.endgame.covers(child.seeds) {
            let share = self.endgame.share_at(child.location);
            return Bounds { least: share, most: share };
        }
        Bounds::from_note(self.table.get(Key(child.location)).0, child.seeds)
    }
}
