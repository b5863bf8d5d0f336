//! Avalanche puzzles: find the turn that wins outright.

use std::ops::RangeInclusive;

use crate::{Difficulty, Pit, Position, Random, Seeds, Side, Variant, numbered_deal};

/// With fewer moves to choose from, guessing does too well.
const FEWEST_MOVES: usize = 3;
/// A turn that can go more ways than this is no puzzle for a person.
const MOST_MOVES_TRIED: u32 = 400;

/// A position from a 4-seed avalanche in which exactly one run of moves brings the mover's store to
/// more than half of the seeds before the turn passes. South is to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurnPuzzle {
    pub position: Position,
    pub answer: Vec<Pit>,
}

impl TurnPuzzle {
    pub const VARIANT: Variant = Variant::Avalanche;

    /// The puzzle with this seed: the same on every device.
    pub fn new(seed: u64, difficulty: Difficulty) -> TurnPuzzle {
        let mut random = Random::new(seed.wrapping_mul(3).wrapping_add(difficulty as u64));
        loop {
            let mut position = numbered_deal(Seeds::default(), random.next_u64());
            while let Some(sowing) = random.pick(position.sowings(TurnPuzzle::VARIANT)) {
                position = sowing.after();
                if Side::ALL.into_iter().any(|side| position.has_majority(side)) {
                    break;
                }
                if !sowing.extra_turn()
                    && position.legal().count() >= FEWEST_MOVES
                    && let position = position.with_south_to_move()
                    && let Some(answer) = only_win(position)
                    && TurnPuzzle::lengths(difficulty).contains(&answer.len())
                {
                    return TurnPuzzle { position, answer };
                }
            }
        }
    }

    /// How many moves an answer has in this grade.
    pub const fn lengths(difficulty: Difficulty) -> RangeInclusive<usize> {
        match difficulty {
            Difficulty::Easy => 2..=2,
            Difficulty::Medium => 3..=3,
            Difficulty::Hard => 4..=6,
        }
    }
}

fn only_win(position: Position) -> Option<Vec<Pit>> {
    let (mut open, mut found, mut tried) = (vec![(position, Vec::new())], None, 0);
    while let Some((position, moves)) = open.pop() {
        for sowing in position.sowings(TurnPuzzle::VARIANT) {
            let moves = [&moves[..], &[sowing.pit()]].concat();
            tried += 1;
            if sowing.after().has_majority(sowing.pit().side()) {
                found.replace(moves).is_none().then_some(())?;
            } else if sowing.extra_turn() {
                open.push((sowing.after(), moves));
            }
        }
        (tried <= MOST_MOVES_TRIED).then_some(())?;
    }
    found
}
