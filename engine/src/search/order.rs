//! Which move a proof tries first. It changes how long the proof takes, and never its answer.

use super::estimate::SEED;
use super::moves::{Child, Moves};
use super::{Search, Stopped};
use crate::net::move_inputs;

/// With this many more seeds than the database covers, a wrong choice costs more than a look ahead.
const LEAST_LOOKED_SEEDS: i32 = 18;
/// A smaller database counts as this one: it makes a look dearer, as well as a proof.
const LEAST_DATABASE: u8 = 16;
/// The look starts this deep, and goes one deeper for every so many further seeds.
const FIRST_DEPTH: i32 = 2;
const SEEDS_PER_PLY: i32 = 3;
/// How far from a glance the look's answer is followed.
const WINDOW: i32 = 6 * SEED;
/// A move that seems to have less than this to spare loses so much appeal for each sixteenth.
const SAFE_SPARE: i32 = 3 * SEED / 2;
const RISK_COST: i32 = 640;

impl Search<'_> {
    /// How cheap the network expects a move's proof to be, if its player must win `need` more seeds.
    #[inline(always)]
    pub(super) fn appeal(&self, child: &Child, need: i32) -> i32 {
        self.nets.order.run(move_inputs(
            child.next,
            child.again,
            need.min(child.seeds),
            child.seeds,
        ))
    }

    /// A board's moves are worth a look if it has more seeds than this.
    #[inline(always)]
    pub(super) fn look_from(&self) -> i32 {
        i32::from(self.endgame.seeds().max(LEAST_DATABASE)) + LEAST_LOOKED_SEEDS
    }

    /// Corrects the open moves' order by what a short search of each finds.
    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn look_ahead(&mut self, moves: &mut Moves) -> Result<(), Stopped> {
        let depth = FIRST_DEPTH + (moves.seeds - self.look_from()) / SEEDS_PER_PLY;
        for index in 0..moves.open {
            let (entry, child) = (moves.queue[index], *moves.child(moves.queue[index]));
            let (need, sign) =
                (moves.need - (moves.seeds - child.seeds), if child.again { 1 } else { -1 });
            let glance = self.glance(child.next);
            let gain = self.look(child.next, depth, glance - WINDOW, glance + WINDOW)?;
            let surprise = sign * (gain - glance).clamp(-WINDOW, WINDOW);

            // A move that is better than it looks is like one that needs less, in part.
            let eased = (4 * SEED * need - surprise).max(4 * SEED);
            let (whole, part) = (eased / (4 * SEED), eased % (4 * SEED));
            let [below, above] = [self.appeal(&child, whole), self.appeal(&child, whole + 1)];
            let spare = sign * glance + surprise - (2 * need - 1 - child.seeds) * SEED;
            let appeal = below
                + (above - below) * part / (4 * SEED)
                + (spare - SAFE_SPARE).min(0) * RISK_COST;
            moves.queue[index] = (appeal << 3) | (entry & 7);
        }
        Ok(())
    }
}
