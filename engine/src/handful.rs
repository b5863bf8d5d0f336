//! What sowing one handful does to the board, as two additions.

use crate::board::{MAX_IN_PLAY, PITS};

/// Places that a handful passes on one trip round the board: all but the opponent's store.
pub(crate) const LAP: usize = 2 * PITS + 1;

/// A place as the mover sees it, numbered by its byte in the two rows: the mover's pits are 0 to 5,
/// the mover's store is 6, and the other pits are 8 to 13.
pub(crate) type Slot = usize;
pub(crate) const STORE: Slot = PITS;
pub(crate) const OTHER_ROW: Slot = 8;
const SLOTS: usize = 16;

/// How many places on from the mover's first pit a slot is.
pub(crate) const fn distance(slot: Slot) -> usize {
    slot - slot / OTHER_ROW
}

/// What lifting and sowing a handful adds to each row. The mover's row is followed by the store, and
/// the top bytes say where the last seed falls.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Handful {
    pub own: u64,
    pub other: u64,
}

impl Handful {
    /// Works it out, for pages, which would rather not download the table.
    pub(crate) const fn new(from: Slot, seeds: u8) -> Handful {
        let mut rows = [0u64; 2];
        rows[from / 8] = ((seeds as u64) << (8 * (from % 8))).wrapping_neg();
        let (mut slot, mut left) = (from, seeds);
        while left > 0 {
            slot = (slot + 1 + (slot == STORE) as usize) % (OTHER_ROW + PITS);
            rows[slot / 8] = rows[slot / 8].wrapping_add(1 << (8 * (slot % 8)));
            left -= 1;
        }
        let own_shift = 8 * if slot < OTHER_ROW { slot } else { STORE + 1 };
        Handful {
            own: rows[0] << 8 >> 8 | (slot as u64) << 56,
            other: rows[1] << 8 >> 8 | (own_shift as u64) << 56,
        }
    }

    /// [`Handful::new`] from a table.
    #[inline(always)]
    pub(crate) fn look_up(from: Slot, seeds: u8) -> Handful {
        HANDFULS[usize::from(seeds)][from % SLOTS]
    }

    #[inline(always)]
    pub(crate) const fn landing(self) -> Slot {
        (self.own >> 56) as Slot
    }

    /// Eight times the landing slot, or 56 for anywhere in the other row.
    #[inline(always)]
    pub(crate) const fn landing_shift(self) -> u32 {
        (self.other >> 56) as u32 % 64
    }
}

/// Indexed by seeds, then slot.
static HANDFULS: [[Handful; SLOTS]; MAX_IN_PLAY as usize + 1] = {
    let mut table = [[Handful { own: 0, other: 0 }; SLOTS]; MAX_IN_PLAY as usize + 1];
    let mut index = 0;
    while index < table.len() * SLOTS {
        table[index / SLOTS][index % SLOTS] = Handful::new(index % SLOTS, (index / SLOTS) as u8);
        index += 1;
    }
    table
};
