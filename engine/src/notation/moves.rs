//! Lists of moves: printed as `S3 S6 N2`, and read as people type them.

use std::fmt::{self, Write};

use super::{is_blank, is_dash};
use crate::{Capture, IllegalMove, Pit, Position, Side, Sowing};

/// The first wrong move in some text: where it is, and why it is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MovesError {
    /// Which move of the text, counting from 1.
    pub number: usize,
    /// The line it starts on, counting from 1.
    pub line: usize,
    /// The character it starts at within that line, counting from 1.
    pub column: usize,
    pub fault: MoveFault,
}

/// What is wrong with a written move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveFault {
    /// A character that has no place in a list of moves.
    Stray(char),
    /// A side's letter with no pit number.
    NoNumber(Side),
    /// A pit number outside 1 to 6.
    NoSuchPit(u16),
    Illegal(IllegalMove),
}

impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let MovesError { number, line, column, fault } = self;
        write!(f, "move {number} (line {line}, column {column}): ")?;
        match fault {
            MoveFault::Stray(c) if c.is_control() => {
                f.write_str("a control character is not a move")
            }
            MoveFault::Stray(c) => write!(f, "\"{c}\" is not a move; write moves like S3 S6 N2"),
            MoveFault::NoNumber(side) => write!(f, "{side} needs a pit number from 1 to 6"),
            MoveFault::NoSuchPit(pit) => write!(f, "there is no pit {pit}; pits go from 1 to 6"),
            MoveFault::Illegal(cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for MovesError {}

/// Pits as they are printed: `S3 S6 N2`.
pub fn write_moves(pits: impl IntoIterator<Item = Pit>) -> String {
    let pits = pits.into_iter();
    let mut text = String::with_capacity(3 * pits.size_hint().0);
    for pit in pits {
        let gap = if text.is_empty() { "" } else { " " };
        _ = write!(text, "{gap}{pit}");
    }
    text
}

/// Reads and plays every move in `text`, starting from `position`.
pub(crate) fn read_moves(
    text: &str,
    mut position: Position,
    capture: Capture,
) -> Result<Vec<Sowing>, MovesError> {
    let mut sowings = Vec::new();
    let mut rest = skip_filler(text);
    while let Some(first) = rest.chars().next() {
        let (sowing, after) = read_move(first, rest, position, capture).map_err(|fault| {
            let (line, column) = line_and_column(&text[..text.len() - rest.len()]);
            MovesError { number: sowings.len() + 1, line, column, fault }
        })?;
        position = sowing.after();
        sowings.push(sowing);
        rest = skip_filler(after);
    }
    Ok(sowings)
}

/// Plays the move that `text` starts with, and returns the text after it.
fn read_move(
    first: char,
    text: &str,
    position: Position,
    capture: Capture,
) -> Result<(Sowing, &str), MoveFault> {
    let (head, tail) = text.split_at(first.len_utf8());
    let (side, (digits, rest)) = match head.parse::<Side>() {
        Ok(side) => (side, split_digits(tail)),
        // In a finished game either side will do: the move is refused all the same.
        _ if first.is_ascii_digit() => (position.turn().unwrap_or(Side::South), (head, tail)),
        _ => return Err(MoveFault::Stray(first)),
    };
    let number = super::number(digits).ok_or(MoveFault::NoNumber(side))?;
    let pit = u8::try_from(number).ok().and_then(|number| Pit::new(side, number));
    let pit = pit.ok_or(MoveFault::NoSuchPit(number))?;
    Ok((position.play(pit, capture).map_err(MoveFault::Illegal)?, rest))
}

/// Skips separators and move numbers.
fn skip_filler(mut text: &str) -> &str {
    let is_separator = |c| is_blank(c) || is_dash(c) || matches!(c, ',' | ';' | '.' | '…');
    loop {
        text = text.trim_start_matches(is_separator);
        let (digits, rest) = split_digits(text);
        match rest.strip_prefix(['.', ')', '…']) {
            Some(rest) if !digits.is_empty() => text = rest,
            _ => return text,
        }
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Where the character after `before` stands.
fn line_and_column(before: &str) -> (usize, usize) {
    before.chars().fold((1, 1), |(line, column), c| match c {
        '\n' => (line + 1, 1),
        '\u{feff}' => (line, column),
        _ => (line, column + 1),
    })
}
