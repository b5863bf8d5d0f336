//! Fills a tile of the database under avalanche, where what a move does can depend on both rows.

use std::hint::select_unpredictable;

use crate::Variant;
use crate::board::{Board, PITS, Row};
use crate::memory::prefetch;
use crate::numbering::{Numbering, rank, rows_holding};

/// A move whose result is waiting in the database.
#[derive(Clone, Copy)]
struct Move {
    /// The number of the board that it reaches.
    next: u64,
    /// Which of the tile's rows it is played with.
    index: u16,
    banked: u8,
    again: bool,
}

/// What can be worked out about a row before it is known what faces it.
struct PreparedRow {
    row: Row,
    /// What it adds to a board's number when the other side is to move, and when it is.
    terms: [u64; 2],
    /// The moves that stop short of the facing row. Their `next` lacks that row's term.
    short: Vec<Move>,
    /// The pits of the others.
    long: Vec<usize>,
}

impl PreparedRow {
    fn new(numbering: &Numbering, row: Row) -> PreparedRow {
        let terms = |row: Row| [rank(row), numbering.start(row)];
        let (mut short, mut long) = (Vec::with_capacity(PITS), Vec::with_capacity(PITS));
        for pit in row.occupied() {
            let step = Board { own: row, other: Row(0) }.sow(pit, Variant::Avalanche);
            if step.board.other.is_empty() {
                let next = terms(step.board.own)[usize::from(step.again)];
                short.push(Move { next, index: 0, banked: step.banked, again: step.again });
            } else {
                long.push(pit);
            }
        }
        PreparedRow { row, terms: terms(row), short, long }
    }
}

/// As [`super::build`] does for single sowing: solves the boards with `seeds` seeds whose lighter
/// row is one of `rows`, with either side to move.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt"))
)]
pub(super) fn solve(numbering: &Numbering, seeds: u8, rows: &[Row], shares: &mut [u8]) {
    let tile: Vec<_> = rows.iter().map(|&row| PreparedRow::new(numbering, row)).collect();
    let (mut moves, mut best) = (Vec::new(), vec![0; rows.len()]);
    for heavy in rows_holding(seeds - rows[0].total()) {
        let heavy = PreparedRow::new(numbering, heavy);
        for heavy_moves in [true, false] {
            let boards = tile
                .iter()
                .map(|light| if heavy_moves { (&heavy, light) } else { (light, &heavy) });
            moves.clear();
            for (index, (own, other)) in (0..).zip(boards.clone()) {
                for &short in &own.short {
                    let next = short.next + other.terms[usize::from(!short.again)];
                    moves.push(Move { next, index, ..short });
                }
                for &pit in &own.long {
                    let step =
                        Board { own: own.row, other: other.row }.sow(pit, Variant::Avalanche);
                    let next = numbering.number(step.next());
                    prefetch(&shares[next as usize], |&share| share.into());
                    moves.push(Move { next, index, banked: step.banked, again: step.again });
                }
            }
            for &Move { next, index, banked, again } in &moves {
                let (share, best) = (shares[next as usize], &mut best[usize::from(index)]);
                // When the turn passes, the mover gets all that the opponent does not.
                *best = select_unpredictable(again, banked + share, seeds - share).max(*best);
            }
            for ((own, other), best) in boards.zip(&mut best) {
                shares[(own.terms[1] + other.terms[0]) as usize] = std::mem::take(best);
            }
        }
    }
}
