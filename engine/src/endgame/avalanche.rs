//! Fills a tile of the database under avalanche, where what a move does depends on both rows.

use crate::Variant;
use crate::board::{Board, Row};
use crate::memory::prefetch;
use crate::numbering::{Numbering, rank, rows_holding};

/// A move whose result is waiting in the database.
#[derive(Clone, Copy, Default)]
struct Move {
    /// The number of the board that it reaches.
    next: u64,
    /// Which board of the run it is from.
    board: u16,
    /// The mover's share is `(next share ^ flip) + add`, in wrapping bytes.
    flip: u8,
    add: u8,
}

/// As [`super::build`] does for single sowing: solves the boards with `seeds` seeds whose lighter
/// row is one of `rows`, with either side to move.
#[inline(never)]
pub(super) fn solve(numbering: &Numbering, seeds: u8, rows: &[Row], shares: &mut [u8]) {
    let (mut moves, mut best) = (Vec::new(), vec![0; rows.len()]);
    for heavy in rows_holding(seeds - rows[0].total()) {
        for heavy_moves in [true, false] {
            let board = |light: Row| {
                let board = Board { own: heavy, other: light };
                if heavy_moves { board } else { board.flipped() }
            };
            moves.clear();
            for (index, &light) in rows.iter().enumerate() {
                for pit in board(light).own.occupied() {
                    let step = board(light).sow(pit, Variant::Avalanche);
                    let next = numbering.number(step.next());
                    prefetch(&shares[next as usize], |&share| share.into());
                    let (flip, add) = std::hint::select_unpredictable(
                        step.again,
                        (0, step.banked),
                        (u8::MAX, seeds + 1),
                    );
                    moves.push(Move { next, board: index as u16, flip, add });
                }
            }
            for &Move { next, board, flip, add } in &moves {
                let best = &mut best[usize::from(board)];
                *best = (shares[next as usize] ^ flip).wrapping_add(add).max(*best);
            }
            for (&light, best) in rows.iter().zip(&mut best) {
                let Board { own, other } = board(light);
                shares[(numbering.start(own) + rank(other)) as usize] = std::mem::take(best);
            }
        }
    }
}
