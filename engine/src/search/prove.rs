//! The exact search. It answers one question, "can the mover win at least `need` of the seeds in
//! play?", and never prunes on a guess.
//!
//! Counting the mover's share of the seeds, where most programs count a margin, halves the values
//! to tell apart, since all the margins from one position have the same parity.

use std::hint::select_unpredictable;

use super::moves::{Child, Moves};
use super::table::{Key, Topic};
use super::{Search, Stopped, sort_first};
use crate::board::{Board, PITS};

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

/// [`Search::bound`] for an unfinished board beyond the database, with `need` in `1..=seeds`.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt"))
)]
fn prove(
    search: &mut Search,
    board: Board,
    key: Key,
    seeds: i32,
    need: i32,
) -> Result<i32, Stopped> {
    let (note, priority) = search.table.get(key);
    let mut bounds = Bounds::from_note(note, seeds);
    if let Some(bound) = bounds.answer(need) {
        return Ok(bound);
    }
    let nodes_before = search.meter.nodes;
    search.meter.tick()?;

    // Cheapest evidence first: the moves themselves, then memory, then search.
    let mut moves = Moves::default();
    (moves.seeds, moves.need, moves.first_covered) = (seeds, need, PITS);
    if !search.sow_each(board, &mut moves) && !search.recall_each(&mut moves) {
        if moves.open > 1 && seeds > search.look_from() {
            search.look_ahead(&mut moves)?;
        }
        search.prove_each(&mut moves)?;
    }

    let bound = moves.best;
    if bound >= need {
        bounds.least = bound;
    } else {
        bounds.most = bound;
    }
    let effort = (search.meter.nodes - nodes_before).ilog2() + 1;
    search.table.put(key, bounds.note(seeds), effort.max(priority));
    Ok(bound)
}

impl Search<'_> {
    /// A bound on the mover's share of any board: a lower bound if it is `need` or more, and
    /// otherwise an upper bound.
    pub(super) fn bound(&mut self, board: Board, need: i32) -> Result<i32, Stopped> {
        let seeds = board.seeds();
        let known = self.known_share(board).or(Bounds { least: 0, most: seeds }.answer(need));
        known.map_or_else(|| prove(self, board, self.key(board, Topic::Proof), seeds, need), Ok)
    }

    /// Lists the moves. Returns true as soon as one banks enough outright.
    #[inline(always)]
    fn sow_each(&self, board: Board, moves: &mut Moves) -> bool {
        for pit in board.own.occupied() {
            let step = board.sow(pit, self.variant);
            let over = step.board.is_over();
            let sure = i32::from(step.banked + if over { step.board.own.total() } else { 0 });
            if sure >= moves.need {
                return moves.settle(sure);
            }
            if over {
                moves.settle(sure);
                continue;
            }
            let child = Child {
                next: step.next(),
                location: 0,
                seeds: moves.seeds - sure,
                again: step.again,
            };
            let covered = self.endgame.covers(child.seeds);
            moves.first_covered -= usize::from(covered);
            moves.children[select_unpredictable(covered, moves.first_covered, moves.open)] = child;
            moves.open += usize::from(!covered);
        }
        false
    }

    /// Queues the moves that memory does not rule out. Returns true if it knows one to be enough.
    #[inline(always)]
    fn recall_each(&self, moves: &mut Moves) -> bool {
        let Moves { seeds, need, open: listed, first_covered, mut best, .. } = *moves;
        // Every load is started before any is waited for.
        for child in &mut moves.children[first_covered..] {
            child.location = self.endgame.locate(child.next);
        }
        for child in &mut moves.children[..listed] {
            child.location = self.key(child.next, Topic::Proof).0;
            self.table.prefetch(Key(child.location));
        }
        // The order is worked out before it is known to be wanted, to fill that wait.
        if listed > 1 {
            for (index, child) in moves.children[..listed].iter().enumerate() {
                moves.queue[index] =
                    self.appeal(child, need - (seeds - child.seeds)) << 3 | index as i32;
            }
        }

        for child in &moves.children[first_covered..] {
            best = best.max(child.parent_share(self.endgame.share_at(child.location), seeds));
        }
        moves.open = 0;
        for index in 0..listed {
            let child = &moves.children[index];
            let Bounds { least, most } =
                Bounds::from_note(self.table.get(Key(child.location)).0, child.seeds);
            let (a, b) = (child.parent_share(least, seeds), child.parent_share(most, seeds));
            let hopeless = a.max(b) < need;
            best = best.max(select_unpredictable(hopeless, a.max(b), a.min(b)));
            moves.queue[moves.open] = moves.queue[index];
            moves.open += usize::from(!hopeless);
        }
        moves.settle(best)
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
            let share = prove(self, child.next, key, child.seeds, child.need(need, seeds));
            busy.inspect(|busy| busy.leave(key));
            if moves.settle(child.parent_share(share?, seeds)) {
                break;
            }
        }
        Ok(())
    }
}
