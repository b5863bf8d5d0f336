//! The twelve pits as the mover sees them, and the one sowing step that both judges games and
//! drives the search.

use std::hint::select_unpredictable;

use crate::handful::{Handful, OTHER_ROW, STORE, Slot};
use crate::{Capture, Variant};

/// Pits in a row.
pub(crate) const PITS: usize = 6;
/// The most seeds that the pits hold.
pub(crate) const MAX_IN_PLAY: u8 = 72;

/// Six pits, a byte each, with pit 1 in the lowest. No count reaches 128, so whole rows can be added
/// and compared without one pit spilling into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row(pub u64);

impl Row {
    /// One seed in every pit.
    pub(crate) const ONES: u64 = 0x0101_0101_0101;
    const PIT_BYTES: u64 = Row::ONES * 0xFF;

    pub(crate) const fn new(pits: [u8; PITS]) -> Row {
        let [a, b, c, d, e, f] = pits;
        Row(u64::from_le_bytes([a, b, c, d, e, f, 0, 0]))
    }

    #[inline(always)]
    pub(crate) const fn get(self, pit: usize) -> u8 {
        (self.0 >> (8 * pit)) as u8
    }

    #[inline(always)]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Byte `i` holds the seeds in pits `0..=i`.
    #[inline(always)]
    pub(crate) const fn running_totals(self) -> Row {
        Row(self.0.wrapping_mul(Row::ONES))
    }

    #[inline(always)]
    pub(crate) const fn total(self) -> u8 {
        self.running_totals().get(PITS - 1)
    }

    /// The pits that hold seeds.
    #[inline(always)]
    pub(crate) const fn occupied(self) -> Pits {
        Pits((self.0 + Row::ONES * 0x7F) >> 7 & Row::ONES)
    }
}

/// A set of pits in one row, laid out like a [`Row`] of zeros and ones.
#[derive(Clone, Copy)]
pub(crate) struct Pits(pub u64);

impl Iterator for Pits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let pit = self.0.trailing_zeros() as usize / 8;
            self.0 &= self.0 - 1;
            pit
        })
    }
}

/// The seeds in play. Stores are left out: they have no bearing on what can still be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub own: Row,
    pub other: Row,
}

/// The result of a sowing, before any final sweep.
#[derive(Clone, Copy)]
pub(crate) struct Sown {
    /// Still as the side that sowed sees it.
    pub board: Board,
    /// Seeds that reached the mover's store, captures included.
    pub banked: u8,
    /// Those of them that were captured, the landing seed included.
    pub taken: u8,
    /// Whether the last seed fell in the store.
    pub again: bool,
}

impl Board {
    #[inline(always)]
    pub(crate) const fn flipped(self) -> Board {
        Board { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub(crate) const fn is_over(self) -> bool {
        self.own.is_empty() | self.other.is_empty()
    }

    #[inline(always)]
    pub(crate) const fn seeds(self) -> i32 {
        Row(self.own.0 + self.other.0).total() as i32
    }

    /// What the mover would gain on the opponent if both rows were swept now.
    #[inline(always)]
    pub(crate) const fn sweep_margin(self) -> i32 {
        self.own.total() as i32 - self.other.total() as i32
    }

    /// Sows one of the mover's pits. An empty one changes nothing.
    #[inline(always)]
    pub(crate) fn sow(self, pit: usize, variant: Variant) -> Sown {
        self.sow_by(pit, variant, Handful::look_up)
    }

    /// [`Board::sow`], which asks `handful` about each pit that it lifts.
    #[inline(always)]
    pub(crate) fn sow_by(
        self,
        pit: usize,
        variant: Variant,
        mut handful: impl FnMut(Slot, u8) -> Handful,
    ) -> Sown {
        let (mut own, mut other) = (self.own.0, self.other.0);
        let (mut slot, mut seeds) = (pit, self.own.get(pit));
        let landing = loop {
            let handful = handful(slot, seeds);
            (own, other) = (own.wrapping_add(handful.own), other.wrapping_add(handful.other));
            if variant != Variant::Avalanche {
                break handful.landing_shift();
            }
            slot = handful.landing();
            seeds = Row(select_unpredictable(slot < OTHER_ROW, own, other)).get(slot % OTHER_ROW);
            // Every lap leaves a seed in the store, so this ends.
            if select_unpredictable(slot == STORE, 0, seeds) < 2 {
                break handful.landing_shift();
            }
        };

        let banked = Row(own).get(STORE);
        let (own, other) = (own & Row::PIT_BYTES, other & Row::PIT_BYTES);
        let board = Board { own: Row(own), other: Row(other) };
        let mut step = Sown { board, banked, taken: 0, again: landing == 8 * STORE as u32 };

        // A landing outside the mover's row points at a spare byte, which never holds a seed.
        if variant.capture() != Capture::Off && (own >> landing) as u8 == 1 {
            let facing = 8 * (PITS as u32 - 1) - landing;
            let facing_seeds = (other >> facing) as u8;
            if facing_seeds > 0 || variant.capture() == Capture::Empty {
                step.board.own.0 -= 1 << landing;
                step.board.other.0 -= u64::from(facing_seeds) << facing;
                step.taken = facing_seeds + 1;
                step.banked += step.taken;
            }
        }
        step
    }
}

impl Sown {
    /// The board as whoever moves next sees it.
    #[inline(always)]
    pub(crate) fn next(self) -> Board {
        select_unpredictable(self.again, self.board, self.board.flipped())
    }
}
