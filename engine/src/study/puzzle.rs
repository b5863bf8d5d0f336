//! A puzzle, and the grades that puzzles come in.

use std::ops::RangeInclusive;

use crate::board::PITS;
use crate::{Motif, Pit, Position, Variant};

/// How far ahead one must look to find a puzzle's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }

    /// The values of [`Puzzle::depth`] in this grade.
    pub const fn depths(self) -> RangeInclusive<u8> {
        match self {
            Difficulty::Easy => 1..=2,
            Difficulty::Medium => 3..=5,
            Difficulty::Hard => 6..=8,
        }
    }
}

/// What a puzzle is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleKind {
    Grade(Difficulty),
    /// The reason for its answer, at any grade.
    Theme(Motif),
}

impl PuzzleKind {
    pub fn all() -> impl Iterator<Item = PuzzleKind> {
        Difficulty::ALL.map(PuzzleKind::Grade).into_iter().chain(Motif::ALL.map(PuzzleKind::Theme))
    }

    pub const fn name(self) -> &'static str {
        match self {
            PuzzleKind::Grade(grade) => grade.name(),
            PuzzleKind::Theme(motif) => motif.name(),
        }
    }
}

/// A position from a 4-seed game in which exactly one move gets the best result: the only win, or
/// the only draw where all else loses. South is to move. Made by [`Cpu::puzzle`](crate::Cpu::puzzle).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub position: Position,
    pub answer: Pit,
    /// Each pit's exact value, by [`Pit::index`]; `None` for an empty one.
    pub values: [Option<i8>; PITS],
    /// How many sowings ahead the answer shows in the stores.
    pub depth: u8,
}

impl Puzzle {
    /// The rule that puzzles are played under.
    pub const VARIANT: Variant = Variant::Standard;

    /// Whether the answer wins. If not, it draws.
    pub fn is_win(&self) -> bool {
        self.values[self.answer.index()] > Some(0)
    }
}
