//! Counts move sequences: the standard check that sowing is right, and a measure of its speed.

use crate::board::Board;
use crate::{Capture, Position};

/// The number of sequences of `depth` sowings. A game that ends sooner counts once.
pub fn perft(position: Position, capture: Capture, depth: u8) -> u64 {
    match depth {
        _ if position.turn().is_none() => 1,
        0 => 1,
        1 => position.legal().count() as u64,
        _ => count(position.board(), capture, depth),
    }
}

/// For an unfinished board and a depth of 2 or more. The last sowings are counted, not made.
fn count(board: Board, capture: Capture, depth: u8) -> u64 {
    let boards = board.own.occupied().map(|pit| board.sow(pit, capture).next());
    if depth == 2 {
        let moves = |next: Board| if next.is_over() { 1 } else { next.own.occupied().len() };
        return boards.map(moves).sum();
    }
    boards.map(|next| if next.is_over() { 1 } else { count(next, capture, depth - 1) }).sum()
}
