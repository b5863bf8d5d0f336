//! Gives every board its own number, with no gaps: the endgame database's index and the exact key
//! of the search's table.

use crate::board::{Board, MAX_IN_PLAY, PITS, Row};

/// Tables are as long as a byte has values, so that a look-up needs no bounds check.
const BYTE: usize = 256;

const fn binomial(n: usize, k: usize) -> u64 {
    let (mut result, mut i) = (1, 0);
    while i < k {
        result = result * n.saturating_sub(i) as u64 / (i + 1) as u64;
        i += 1;
    }
    result
}

/// `TERMS[pit][total]` is what a running total adds to a row's rank in the combinatorial number
/// system.
static TERMS: [[u32; BYTE]; PITS] = {
    let mut terms = [[0; BYTE]; PITS];
    let mut index = 0;
    while index < PITS * (MAX_IN_PLAY as usize + 1) {
        let (pit, total) = (index % PITS, index / PITS);
        terms[pit][total] = binomial(total + pit, pit + 1) as u32;
        index += 1;
    }
    terms
};

/// A row's place among all rows. Fewer seeds rank lower, and so does moving seeds along the row.
#[inline(always)]
pub(crate) fn rank(row: Row) -> u64 {
    let totals = row.running_totals();
    (0..PITS).map(|pit| TERMS[pit][totals.get(pit) as usize]).sum::<u32>().into()
}

/// Every row of exactly `seeds` seeds, by rising rank.
pub(crate) fn rows_holding(seeds: u8) -> impl Iterator<Item = Row> {
    std::iter::successors(Some([0, 0, 0, 0, 0, seeds]), |&(mut pits)| {
        let pit = (1..PITS).find(|&pit| pits[pit] > 0)?;
        let behind = std::mem::take(&mut pits[0]);
        pits[pit] -= 1;
        pits[pit - 1] = behind + 1;
        Some(pits)
    })
    .map(Row::new)
}

/// Numbers the boards with up to so many seeds. Boards with the same mover's row are consecutive,
/// so a number is one term for each row: `start(own) + rank(other)`.
pub(crate) struct Numbering {
    /// By the seeds in the mover's row: where rank 0 would start, and how many rows can face it.
    runs: [(u64, u64); BYTE],
    len: u64,
}

/// Numbers every legal board.
pub(crate) static ALL_BOARDS: Numbering = Numbering::new(MAX_IN_PLAY);
/// The bits that a number from [`ALL_BOARDS`] takes.
pub(crate) const BOARD_BITS: u32 = ALL_BOARDS.len.ilog2() + 1;

impl Numbering {
    pub(crate) const fn new(seeds: u8) -> Numbering {
        let mut runs = [(0, 0); BYTE];
        let (mut len, mut own) = (0u64, 0);
        while own <= seeds as usize {
            let facing_rows = binomial(seeds as usize - own + PITS, PITS);
            let lighter_rows = binomial(own + PITS - 1, PITS);
            runs[own] = (len.wrapping_sub(lighter_rows * facing_rows), facing_rows);
            len += binomial(own + PITS - 1, PITS - 1) * facing_rows;
            own += 1;
        }
        Numbering { runs, len }
    }

    pub(crate) const fn len(&self) -> u64 {
        self.len
    }

    #[inline(always)]
    pub(crate) fn start(&self, own: Row) -> u64 {
        let (origin, facing_rows) = self.runs[own.total() as usize];
        origin.wrapping_add(rank(own) * facing_rows)
    }

    #[inline(always)]
    pub(crate) fn number(&self, board: Board) -> u64 {
        self.start(board.own) + rank(board.other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_are_numbered_in_order_without_gaps() {
        let numbering = Numbering::new(7);
        let rows = |most| (0..=most).flat_map(rows_holding);
        let numbers = rows(7)
            .flat_map(|own| rows(7 - own.total()).map(move |other| Board { own, other }))
            .map(|board| numbering.number(board));
        assert!(numbers.eq(0..binomial(7 + 12, 12)));
    }

    #[test]
    fn the_fullest_board_has_the_last_number() {
        let board = Board { own: Row::new([MAX_IN_PLAY, 0, 0, 0, 0, 0]), other: Row(0) };
        assert_eq!(ALL_BOARDS.number(board), binomial(72 + 12, 12) - 1);
    }
}
