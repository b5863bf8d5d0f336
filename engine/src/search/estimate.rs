//! The depth-limited search, for boards too deep to solve: alpha-beta over the value network.

use super::table::{MAX_PRIORITY, Topic};
use super::{Search, Stopped, sort_first};
use crate::Variant;
use crate::board::{Board, MAX_IN_PLAY, PITS, Sown};
use crate::net::{WEIGHT_SCALE, board_inputs};

/// Estimates count sixteenths of a seed.
pub(super) const SEED: i32 = 16;
/// More than any board is worth.
pub(super) const BEYOND: i32 = (MAX_IN_PLAY as i32 + 1) * SEED;
pub(super) const MAX_DEPTH: i32 = MAX_PRIORITY as i32;

/// A move is first searched one ply less deep for each time that it looks this much too poor.
const GAP_PER_PLY: i32 = 3 * SEED / 2;

/// What an earlier search of a board found.
#[derive(Clone, Copy)]
struct Note {
    gain: i32,
    at_least: bool,
    at_most: bool,
    pit: usize,
}

impl Note {
    fn unpack(bits: u32) -> Note {
        Note {
            gain: (bits >> 5) as i32 - BEYOND,
            at_least: bits & 16 != 0,
            at_most: bits & 8 != 0,
            pit: bits as usize % 8,
        }
    }

    fn pack(self) -> u32 {
        let flags = u32::from(self.at_least) << 4 | u32::from(self.at_most) << 3;
        ((self.gain + BEYOND) as u32) << 5 | flags | self.pit as u32
    }
}

impl Search<'_> {
    /// The mover's gain on the opponent from `step` on, looking `depth` more turns ahead. A result
    /// outside `alpha..beta` is only a bound.
    #[inline(always)]
    pub(super) fn look_after(
        &mut self,
        step: Sown,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let banked = i32::from(step.banked) * SEED;
        Ok(if step.again {
            banked + self.look(step.next(), depth, alpha - banked, beta - banked)?
        } else {
            banked - self.look(step.next(), depth, banked - beta, banked - alpha)?
        })
    }

    /// [`Search::look_after`], for a board.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn look(
        &mut self,
        board: Board,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if depth <= 0 || board.is_over() || self.endgame.covers(board.seeds()) {
            return Ok(self.glance(board));
        }
        self.meter.tick()?;
        let key = self.key(board, Topic::Estimate);
        self.table.prefetch(key);

        // Each entry is a move's gain at a glance, with its pit in the low bits.
        let mut queue = [0; PITS];
        let mut count = 0;
        for pit in board.own.occupied() {
            let step = board.sow(pit, self.variant);
            let rest = self.glance(step.next());
            let gain = i32::from(step.banked) * SEED + if step.again { rest } else { -rest };
            queue[count] = gain << 3 | pit as i32;
            count += 1;
        }
        let queue = &mut queue[..count];

        let (bits, known_depth) = self.table.get(key);
        let known = Note::unpack(bits);
        let settles = |at_least, at_most| {
            (at_least || known.gain <= alpha) && (at_most || known.gain >= beta)
        };
        if known_depth as i32 >= depth && settles(known.at_least, known.at_most) {
            return Ok(known.gain);
        }

        let mut best = Note { gain: -BEYOND, at_least: false, at_most: true, pit: 0 };
        for tried in 0..count {
            match queue.iter().position(|&entry| entry as usize % 8 == known.pit) {
                Some(index) if tried == 0 && known.at_least => queue.swap(0, index),
                _ => sort_first(&mut queue[tried..]),
            }
            let (glanced, pit) = (queue[tried] >> 3, queue[tried] as usize % 8);
            let step = board.sow(pit, self.variant);
            let floor = alpha.max(best.gain);
            // An avalanche's turn can be dozens of moves, so there each of them counts.
            let full = depth - i32::from(!step.again || self.variant == Variant::Avalanche);
            let reduction = (floor - glanced).max(0) / GAP_PER_PLY;
            let mut look = |depth, beta| match depth {
                ..=0 => Ok(glanced),
                _ => self.look_after(step, depth, floor, beta),
            };

            let mut gain = BEYOND;
            if reduction > 0 || (tried > 0 && beta > floor + 1) {
                gain = look(full - reduction, floor + 1)?;
            }
            if gain > floor {
                gain = look(full, beta)?;
            }
            if gain > best.gain {
                best = Note { gain, at_least: gain > alpha, at_most: gain < beta, pit };
            }
            if gain >= beta {
                break;
            }
        }
        self.table.put(key, best.pack(), depth as u32);
        Ok(best.gain)
    }

    /// The mover's gain on the opponent from here on, with no search.
    #[inline(always)]
    pub(super) fn glance(&self, board: Board) -> i32 {
        let seeds = board.seeds();
        match self.endgame.share(board) {
            Some(share) => (2 * share - seeds) * SEED,
            None => {
                let gain = self.nets.value.run(board_inputs(board));
                (gain / (WEIGHT_SCALE * WEIGHT_SCALE / SEED)).clamp(-seeds * SEED, seeds * SEED)
            }
        }
    }
}
