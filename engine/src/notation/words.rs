//! One-word notation: sides, pits, options and levels.

use std::fmt;
use std::str::FromStr;

use super::{is_word, number, trim};
use crate::{
    Capture, Deal, Difficulty, HeadStart, Level, Motif, Pit, PuzzleKind, Seeds, Side, SowingRule,
    Variant,
};

/// The kind of word that could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WordError {
    Side,
    Pit,
    Capture,
    Sowing,
    Variant,
    Deal,
    HeadStart,
    Seeds,
    Level,
    Value,
    Analysis,
    Difficulty,
    Puzzle,
    Motif,
    Explanation,
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            WordError::Side => "the side must be S (South) or N (North)",
            WordError::Pit => "a pit must be one of S1 to S6 or N1 to N6",
            WordError::Capture => "the capture rule must be standard, empty or off",
            WordError::Sowing => "the sowing must be single or avalanche",
            WordError::Variant => "the variant must be standard, empty, off or avalanche",
            WordError::Deal => "the start must be usual, random or fair",
            WordError::HeadStart => "a head start must be a side and 1 to 6 seeds, like S3",
            WordError::Seeds => "the seeds per pit must be 3, 4, 5 or 6",
            WordError::Level => "the level must be from 400 to 2400, in steps of 100",
            WordError::Value => "a value must be a whole number, after a ~ if it is an estimate",
            WordError::Analysis => "an analysis must be a value, a move and six pits' values",
            WordError::Difficulty => "the grade must be easy, medium or hard",
            WordError::Motif => "the theme must be capture, chain, rescue, trap, tempo or sweep",
            WordError::Explanation => "an explanation must be a value, a reason and moves",
            WordError::Puzzle => {
                "a puzzle must be a position, a move, six pits' values and a depth"
            }
        })
    }
}

impl std::error::Error for WordError {}

fn letter(side: Side) -> &'static str {
    match side {
        Side::South => "S",
        Side::North => "N",
    }
}

pub(super) fn pit_name(pit: Pit) -> &'static str {
    &["S1S2S3S4S5S6", "N1N2N3N4N5N6"][pit.side().index()][2 * pit.index()..][..2]
}

fn small_number(text: &str) -> Option<u8> {
    number(text)?.try_into().ok()
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(letter(*self))
    }
}

impl FromStr for Side {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Side, WordError> {
        let is_named = |side: &Side| is_word(text, letter(*side)) || is_word(text, side.name());
        Side::ALL.into_iter().find(is_named).ok_or(WordError::Side)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(pit_name(*self))
    }
}

impl FromStr for Pit {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Pit, WordError> {
        trim(text)
            .split_at_checked(1)
            .and_then(|(side, number)| Pit::new(side.parse().ok()?, small_number(number)?))
            .ok_or(WordError::Pit)
    }
}

/// Writes and reads a type whose every value has a name.
macro_rules! named {
    ($($type:ident => $error:ident),+) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.name())
            }
        }

        impl FromStr for $type {
            type Err = WordError;

            fn from_str(text: &str) -> Result<$type, WordError> {
                let is_named = |value: &$type| is_word(text, value.name());
                $type::ALL.into_iter().find(is_named).ok_or(WordError::$error)
            }
        }
    )+};
}

named!(Capture => Capture, SowingRule => Sowing, Variant => Variant, Deal => Deal, Difficulty => Difficulty, Motif => Motif);

impl fmt::Display for PuzzleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for PuzzleKind {
    type Err = WordError;

    fn from_str(text: &str) -> Result<PuzzleKind, WordError> {
        text.parse().map(PuzzleKind::Theme).or_else(|_| text.parse().map(PuzzleKind::Grade))
    }
}

/// `S3`: three seeds for South.
impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.side(), self.seeds())
    }
}

impl FromStr for HeadStart {
    type Err = WordError;

    fn from_str(text: &str) -> Result<HeadStart, WordError> {
        let read =
            |(side, seeds): (&str, &str)| HeadStart::new(side.parse().ok()?, small_number(seeds)?);
        trim(text).split_at_checked(1).and_then(read).ok_or(WordError::HeadStart)
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl FromStr for Seeds {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Seeds, WordError> {
        small_number(text).and_then(Seeds::new).ok_or(WordError::Seeds)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl FromStr for Level {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Level, WordError> {
        number(text).and_then(Level::new).ok_or(WordError::Level)
    }
}
