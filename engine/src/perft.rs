//! Counts move sequences: the standard check that sowing is right, and a measure of its speed.

use crate::board::{Board, PITS, Row};
use crate::{Position, Variant};

/// The number of sequences of `depth` sowings. A game that ends sooner counts once.
pub fn perft(position: Position, variant: Variant, depth: u8) -> u64 {
    match depth {
        _ if position.turn().is_none() => 1,
        0 => 1,
        1 => position.legal().count() as u64,
        2 => count_pairs(position.board(), variant),
        _ => count(position.board(), variant, depth),
    }
}

/// For an unfinished board and a depth of 3 or more.
fn count(board: Board, variant: Variant, depth: u8) -> u64 {
    let count_from = |next: Board| match depth {
        _ if next.is_over() => 1,
        3 => count_pairs(next, variant),
        _ => count(next, variant, depth - 1),
    };
    board.own.occupied().map(|pit| count_from(board.sow(pit, variant).next())).sum()
}

/// The last sowings are counted, not made. Before them, sowing all six pits and ignoring the empty
/// ones is quicker than a loop whose length cannot be predicted.
#[inline(always)]
fn count_pairs(board: Board, variant: Variant) -> u64 {
    let mut replies_by_pit = 0;
    for pit in 0..PITS {
        let step = board.sow(pit, variant);
        let replies = if step.board.is_over() { 1 } else { step.next().own.occupied().0 };
        replies_by_pit += std::hint::select_unpredictable(board.own.get(pit) > 0, replies, 0);
    }
    Row(replies_by_pit).total().into()
}
