//! One-line forms of analyses, puzzles and explanations, for the command line and for passing between threads.

use std::fmt;
use std::str::FromStr;

use super::{WordError, number, split, trim, write_moves};
use crate::board::PITS;
use crate::{Analysis, Explanation, Place, Puzzle, Reason, Value};

/// Six pits' values, as `-,8,-,-,8,8`.
pub fn write_values<T: fmt::Display>(values: &[Option<T>; PITS]) -> String {
    values.each_ref().map(|value| value.as_ref().map_or("-".into(), T::to_string)).join(",")
}

fn read_values(text: &str) -> Option<[Option<Value>; PITS]> {
    let mut values = [None; PITS];
    for (value, text) in values.iter_mut().zip(split::<PITS>(text, ',')?) {
        if text != "-" {
            *value = Some(text.parse().ok()?);
        }
    }
    Some(values)
}

impl FromStr for Value {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Value, WordError> {
        let unsigned = |text| i8::try_from(number(text)?).ok();
        let signed = |text| match str::strip_prefix(text, '-') {
            Some(digits) => unsigned(digits).map(|size| -size),
            None => unsigned(text),
        };
        let value = match trim(text).strip_prefix('~') {
            Some(margin) => signed(margin).map(Value::Estimate),
            None => signed(trim(text)).map(Value::Exact),
        };
        value.ok_or(WordError::Value)
    }
}

/// The value, the best move and the pits' values: `8 S3 ~-12,-10,8,-2,-8,4`.
impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.value, self.best, write_values(&self.pits))
    }
}

impl FromStr for Analysis {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Analysis, WordError> {
        let read = |[value, best, pits]: [&str; 3]| {
            let (value, best) = (value.parse().ok()?, best.parse().ok()?);
            Some(Analysis { value, best, pits: read_values(pits)? })
        };
        split(trim(text), ' ').and_then(read).ok_or(WordError::Analysis)
    }
}

/// The position, the answer, the pits' values and the depth.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {} {}", self.position, self.answer, write_values(&self.values), self.depth)
    }
}

impl FromStr for Puzzle {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Puzzle, WordError> {
        let read = |[position, answer, values, depth]: [&str; 4]| {
            Some(Puzzle {
                position: position.parse().ok()?,
                answer: answer.parse().ok()?,
                values: read_values(values)?.map(|value| value.map(Value::margin)),
                depth: number(depth)?.try_into().ok()?,
            })
        };
        split(trim(text), ' ').and_then(read).ok_or(WordError::Puzzle)
    }
}

/// The value, the reason with its place's index, and the line: `-4/capture N 9 3/S2 N5`.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.value.map_or(Ok(()), |value| value.fmt(f))?;
        f.write_str("/")?;
        if let Some(Reason { motif, side, count, place }) = self.reason {
            write!(f, "{motif} {side} {count} {}", place.index())?;
        }
        write!(f, "/{}", write_moves(self.line.iter().copied()))
    }
}

impl FromStr for Explanation {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Explanation, WordError> {
        let read_reason = |[motif, side, count, place]: [&str; 4]| {
            Some(Reason {
                motif: motif.parse().ok()?,
                side: side.parse().ok()?,
                count: number(count)?.try_into().ok()?,
                place: Place::all().nth(number(place)?.into())?,
            })
        };
        let read = |[value, reason, line]: [&str; 3]| {
            Some(Explanation {
                value: value.parse().ok(),
                reason: split(reason, ' ').and_then(read_reason),
                line: line.split(' ').map(|pit| pit.parse().ok()).collect::<Option<_>>()?,
            })
        };
        split(trim(text), '/').and_then(read).ok_or(WordError::Explanation)
    }
}
