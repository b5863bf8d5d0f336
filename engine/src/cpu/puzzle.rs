//! Finds puzzles in games that the CPU plays against itself.

use std::cmp::Ordering;

use super::{Cpu, Database, Strength, explain::explain_good_move};
use crate::board::{Board, Sown};
use crate::{Difficulty, Level, Pit, Position, Puzzle, PuzzleKind, Random, Search, Seeds, Sowing};

/// Enough seeds to be interesting, and few enough to prove in milliseconds.
const SEEDS_IN_PLAY: std::ops::RangeInclusive<u8> = 10..=26;
const TABLE_BYTES: u64 = 256 << 10;
/// With fewer moves to choose from, guessing does too well.
const FEWEST_MOVES: usize = 3;

impl Cpu {
    /// The puzzle with this seed: the same on every device.
    pub fn puzzle(&mut self, seed: u64, kind: PuzzleKind) -> Puzzle {
        let offset = match kind {
            PuzzleKind::Grade(grade) => grade as u64,
            PuzzleKind::Theme(motif) => (motif as u64 + 1) << 48,
        };
        let mut random = Random::new(seed.wrapping_mul(3).wrapping_add(offset));
        let opening = Position::opening(Seeds::default());
        let mut position = opening;
        loop {
            let pit = self.play(
                position,
                Puzzle::VARIANT,
                Strength::of(Level::NORMAL, Puzzle::VARIANT),
                &mut random,
            );
            let sowing = pit.and_then(|pit| position.play(pit, Puzzle::VARIANT).ok());
            position = sowing.map_or(opening, Sowing::after);
            if !SEEDS_IN_PLAY.contains(&position.seeds_in_play()) {
                continue;
            }
            let puzzle =
                |search: &mut Search| as_puzzle(search, position.with_south_to_move(), kind);
            if let Some(puzzle) =
                self.search(position, Puzzle::VARIANT, Database::Small, TABLE_BYTES, puzzle)
            {
                return puzzle;
            }
        }
    }
}

fn as_puzzle(search: &mut Search, position: Position, kind: PuzzleKind) -> Option<Puzzle> {
    position.legal().nth(FEWEST_MOVES - 1)?;
    let values = search.values(position).ok()?;
    let result = |pit: Pit| values[pit.index()].map(i8::signum);
    let answer = sole_best(position, result)?;
    let depth = foresight(position, answer)?;
    let fits = match kind {
        PuzzleKind::Grade(grade) => grade.depths().contains(&depth),
        PuzzleKind::Theme(motif) => {
            let sowing = position.play(answer, Puzzle::VARIANT).ok()?;
            explain_good_move(search, sowing).ok()?.reason?.motif == motif
        }
    };
    fits.then_some(Puzzle { position, answer, values, depth })
}

/// The legal move with the highest score, if no other ties with it.
fn sole_best<T: Ord>(position: Position, score: impl Fn(Pit) -> T) -> Option<Pit> {
    let mut scored = position.legal().map(|pit| (Some(pit), score(pit)));
    let first = scored.next()?;
    let (pit, _) = scored.fold(first, |best, next| match next.1.cmp(&best.1) {
        Ordering::Greater => next,
        Ordering::Equal => (None, best.1),
        Ordering::Less => best,
    });
    pit
}

/// How many sowings ahead someone who only counts the stores must look for `answer` to stand out
/// and stay out. `None` if that is further than any puzzle asks.
fn foresight(position: Position, answer: Pit) -> Option<u8> {
    let stands_out = |depth: &u8| {
        let gain =
            |pit: Pit| counted_gain(position.board().sow(pit.index(), Puzzle::VARIANT), *depth);
        sole_best(position, gain) == Some(answer)
    };
    (1..=*Difficulty::Hard.depths().end()).rev().take_while(stands_out).last()
}

/// What a move gains in the stores over `depth` sowings, itself included.
fn counted_gain(step: Sown, depth: u8) -> i32 {
    let best = |board: Board| {
        let replies = board.own.occupied().map(|pit| board.sow(pit, Puzzle::VARIANT));
        replies.map(|reply| counted_gain(reply, depth - 1)).max().unwrap_or(0)
    };
    i32::from(step.banked)
        + match step {
            _ if step.board.is_over() => step.board.sweep_margin(),
            _ if depth == 1 => 0,
            Sown { again: true, .. } => best(step.next()),
            Sown { again: false, .. } => -best(step.next()),
        }
}
