//! Fills the endgame database in one ordered sweep, with no search and no sowing in its inner loops.
//!
//! A move either takes seeds out of play, or only lowers the rank of the mover's row. So boards can
//! be solved by rising seed count and then rising rank, each from boards that are already done.
//!
//! A board's number is one term for each row, and a move treats the rows almost independently. So
//! each row's moves are sown once ([`Move`]), each kind of move is tried once on each facing row
//! ([`Impact`]), and the board that any move reaches is found by one addition.

use super::{Endgame, avalanche};
use crate::Variant;
use crate::board::{Board, Row};
use crate::numbering::{Numbering, rank, rows_holding};

/// Light rows taken at a time, so that the pages their boards lie in stay in cache.
const TILE: usize = 256;

pub(super) fn solve_all(endgame: &mut Endgame, progress: &mut dyn FnMut(u64)) {
    let Endgame { variant, seeds, ref numbering, ref mut shares } = *endgame;
    let mut done = 0;
    for seeds in 1..=seeds {
        let layer = Layer { variant, numbering, seeds };
        for own in rows_holding(seeds) {
            // The game is over. With the rows the other way round the share is the 0 already there.
            shares[numbering.start(own) as usize] = seeds;
        }
        for light in 1..=seeds / 2 {
            let rows: Vec<Row> = rows_holding(light).collect();
            let facing =
                rows_holding(seeds - light).count() * if 2 * light == seeds { 1 } else { 2 };
            for tile in rows.chunks(TILE) {
                match variant {
                    Variant::Avalanche => avalanche::solve(numbering, seeds, tile, shares),
                    _ => layer.solve(tile, shares),
                }
                done += (tile.len() * facing) as u64;
                progress(done);
            }
        }
    }
}

/// The boards with exactly `seeds` seeds.
struct Layer<'a> {
    variant: Variant,
    numbering: &'a Numbering,
    seeds: u8,
}

/// The mover's half of a move.
#[derive(Clone, Copy)]
struct Move {
    /// The mover's term of the next board's number, and what a capture adds to it.
    term: usize,
    on_capture: usize,
    /// Its place in a list of [`Kind`]s.
    kind: u16,
    /// The mover's share is `(next share ^ flip) + add`, in wrapping bytes.
    flip: u8,
    add: u8,
}

/// The facing row's half of a move.
#[derive(Clone, Copy)]
struct Impact {
    term: usize,
    /// All ones if the move captures, and otherwise 0.
    capture_mask: usize,
}

/// Moves that do the same to any facing row, and one of them as an example.
struct Kind {
    /// What they leave of one seed in every facing pit, and whether they earn another turn.
    mark: (Row, bool),
    row: Row,
    pit: usize,
}

impl Move {
    /// The mover's share, as a set with that one member. The best move is the top bit of a union
    /// of these, which unlike a running maximum compiles to no branch.
    #[inline(always)]
    fn share(self, impact: Impact, shares: &[u8]) -> u64 {
        let term = self.term.wrapping_add(self.on_capture & impact.capture_mask);
        1 << (shares[term + impact.term] ^ self.flip).wrapping_add(self.add)
    }
}

/// Empties a set of shares and returns the largest.
fn take_best(reached: &mut u64) -> u8 {
    (std::mem::take(reached) | 1).ilog2() as u8
}

impl Layer<'_> {
    /// Solves the boards whose lighter row is one of `rows`, with either side to move. The rows are of
    /// consecutive rank and hold the same number of seeds.
    // A browser optimises a function between calls, so inlined into one long call this stays slow.
    #[inline(never)]
    fn solve(&self, rows: &[Row], shares: &mut [u8]) {
        let light = rows[0].total();
        let starts: Vec<usize> = rows.iter().map(|&row| self.term(row, true)).collect();
        let (mut light_kinds, mut heavy_kinds) = (Vec::new(), Vec::new());
        let mut light_moves = Vec::new();
        for (index, &row) in rows.iter().enumerate() {
            let moves = row.occupied().map(|pit| (index, self.sow(row, pit, &mut light_kinds)));
            light_moves.extend(moves);
        }
        let mut on_light: Vec<Vec<Impact>> = Vec::new();
        let mut on_heavy: Vec<Impact> = Vec::new();
        let mut reached = vec![0; rows.len()];

        for heavy in rows_holding(self.seeds - light) {
            for pit in heavy.occupied() {
                let sown = self.sow(heavy, pit, &mut heavy_kinds);
                if let Some(new) = heavy_kinds.get(on_light.len()) {
                    on_light.push(rows.iter().map(|&row| self.impact(new, row)).collect());
                }
                for (reached, &impact) in reached.iter_mut().zip(&on_light[usize::from(sown.kind)])
                {
                    *reached |= sown.share(impact, shares);
                }
            }
            let first = self.term(heavy, true) + self.term(rows[0], false);
            for (share, reached) in shares[first..].iter_mut().zip(&mut reached) {
                *share = take_best(reached);
            }

            on_heavy.clear();
            on_heavy.extend(light_kinds.iter().map(|kind| self.impact(kind, heavy)));
            for &(index, sown) in &light_moves {
                reached[index] |= sown.share(on_heavy[usize::from(sown.kind)], shares);
            }
            let column = self.term(heavy, false);
            for (&start, reached) in starts.iter().zip(&mut reached) {
                shares[start + column] = take_best(reached);
            }
        }
    }

    /// Sows a pit against a bare row and a full one, and adds its kind to `kinds` if that is new.
    fn sow(&self, row: Row, pit: usize, kinds: &mut Vec<Kind>) -> Move {
        let steps = [0, Row::ONES]
            .map(|other| Board { own: row, other: Row(other) }.sow(pit, self.variant));
        let [_, full] = steps;
        let mark = (full.board.other, full.again);
        let kind = kinds.iter().position(|kind| kind.mark == mark).unwrap_or_else(|| {
            kinds.push(Kind { mark, row, pit });
            kinds.len() - 1
        });
        // When the turn passes, the mover gets all that the opponent does not.
        let (flip, add) = if full.again { (0, full.banked) } else { (u8::MAX, self.seeds + 1) };
        let [term, capturing] = steps.map(|step| self.term(step.board.own, step.again));
        Move { term, on_capture: capturing.wrapping_sub(term), kind: kind as u16, flip, add }
    }

    fn impact(&self, kind: &Kind, facing: Row) -> Impact {
        let step = Board { own: kind.row, other: facing }.sow(kind.pit, self.variant);
        Impact {
            term: self.term(step.board.other, !step.again),
            capture_mask: usize::from(step.taken > 0).wrapping_neg(),
        }
    }

    /// What a row adds to the number of a board.
    fn term(&self, row: Row, to_move: bool) -> usize {
        (if to_move { self.numbering.start(row) } else { rank(row) }) as usize
    }
}
