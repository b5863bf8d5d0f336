//! Lists of moves: printed as `S3 S6 N2`, and read as people type them.

use std::fmt;

use super::{is_blank, is_dash, words::pit_name};
use crate::{IllegalMove, Pit, Position, Side, Sowing, Variant};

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
    /// Digits that could be a move, or a move's number.
    MaybeNumber,
    /// Digits that could be moves, or a score.
    MaybeScore,
}

impl fmt::Display for MovesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let MovesError { number, line, column, fault } = self;
        write!(f, "move {number} (line {line}, column {column}): {fault}")
    }
}

impl fmt::Display for MoveFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            MoveFault::Stray(c) if c.is_control() => {
                f.write_str("a control character is not a move")
            }
            MoveFault::Stray(c) => write!(f, "\"{c}\" is not a move; write moves like S3 S6 N2"),
            MoveFault::NoNumber(side) => write!(f, "{side} needs a pit number from 1 to 6"),
            MoveFault::NoSuchPit(pit) => write!(f, "there is no pit {pit}; pits go from 1 to 6"),
            MoveFault::Illegal(cause) => cause.fmt(f),
            MoveFault::MaybeNumber => {
                f.write_str("this could be a move or a move's number; write moves like S3 S6 N2")
            }
            MoveFault::MaybeScore => f.write_str(
                "this could be moves or a score; write moves like S3 S6 N2, with no score",
            ),
        }
    }
}

impl std::error::Error for MovesError {}

/// Pits as they are printed: `S3 S6 N2`.
pub fn write_moves(pits: impl IntoIterator<Item = Pit>) -> String {
    let pits = pits.into_iter();
    let mut text = String::with_capacity(3 * pits.size_hint().0);
    for pit in pits {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(pit_name(pit));
    }
    text
}

/// A run of digits, with or without a side's letter, or a character that is neither.
#[derive(Clone, Copy)]
struct Token<'a> {
    /// Where it starts, in bytes.
    at: usize,
    side: Option<Side>,
    digits: &'a str,
    /// The rest of the text.
    after: &'a str,
}

impl Token<'_> {
    fn is_bare(self) -> bool {
        self.side.is_none() && !self.digits.is_empty()
    }

    /// Written as a move number is.
    fn is_dotted(self) -> bool {
        self.is_bare() && self.after.starts_with(['.', ')', '…'])
    }
}

/// Reads and plays every move in `text`, starting from `position`.
pub(crate) fn read_moves(
    text: &str,
    position: Position,
    variant: Variant,
) -> Result<Vec<Sowing>, MovesError> {
    let tokens = tokens(text);
    let lettered = tokens.iter().any(|token| token.side.is_some());
    let score = score_at(text, &tokens, lettered, position);
    let play = |numbered: bool, doubt: Option<usize>| {
        let (mut sowings, mut position) = (Vec::new(), position);
        for (index, &token) in tokens.iter().enumerate() {
            let error = |number: usize, offset: usize, fault: MoveFault| {
                let (line, column) = line_and_column(&text[..token.at + offset]);
                Err(MovesError { number: number + 1, line, column, fault })
            };
            let is_number = numbered && token.is_dotted() && index + 1 < tokens.len();
            let looks_like_score = score == Some(index)
                || (lettered && token.is_bare() && token.digits.len() > 1 && !is_number);
            if score == Some(index) && position.turn().is_none() {
                break;
            } else if looks_like_score {
                return error(sowings.len(), 0, MoveFault::MaybeScore);
            } else if doubt == Some(index) {
                return error(sowings.len(), 0, MoveFault::MaybeNumber);
            } else if is_number {
                continue;
            }
            // Each bare digit is a move of its own.
            for offset in 0..if token.is_bare() { token.digits.len() } else { 1 } {
                let pit = read_pit(text, token, offset, position);
                match pit.and_then(|pit| position.play(pit, variant).map_err(MoveFault::Illegal)) {
                    Ok(sowing) => {
                        position = sowing.after();
                        sowings.push(sowing);
                    }
                    Err(fault) => return error(sowings.len(), offset, fault),
                }
            }
        }
        Ok(sowings)
    };

    let all_but_last = &tokens[..tokens.len().saturating_sub(1)];
    let Some(first) = all_but_last.iter().position(|token| token.is_dotted()) else {
        return play(false, None);
    };
    let Some(miscounted) = miscounted(&tokens) else {
        // `1. 36` is numbered. `3. 62` and `1.36` may be moves alone, if that makes a game too.
        let alone = all_but_last[first + 1..].iter().all(|token| !token.is_dotted());
        let tight = tokens[first].after.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
        let counts_from_one = first == 0 && tokens[first].digits == "1" && !(alone && tight);
        let sure = counts_from_one || !tokens[first + 1].is_bare();
        return play(true, (!sure && (lettered || play(false, None).is_ok())).then_some(first));
    };
    let dots_separate = all_but_last.iter().all(|token| token.is_dotted());
    if dots_separate && !lettered { play(false, None) } else { play(true, Some(miscounted)) }
}

/// The first dotted token that cannot be a move number, or that may be one with no move after it.
fn miscounted(tokens: &[Token]) -> Option<usize> {
    let mut last = 0;
    (0..tokens.len()).filter(|&index| tokens[index].is_dotted()).find(|&index| {
        let (token, before) = (tokens[index], last);
        last = super::number(token.digits).unwrap_or_default();
        // In `12. S3 12... N2`, the second player's move repeats its number.
        let repeats =
            last == before && (token.after.starts_with("..") || token.after.starts_with('…'));
        let is_last = |index: usize| index + 1 == tokens.len();
        match tokens.get(index + 1) {
            Some(next) => (last <= before && !repeats) || (next.is_dotted() && !is_last(index + 1)),
            None => last == before + 1 && !tokens[index - 1].is_dotted(),
        }
    })
}

/// Where a closing `25-23` starts, if it could be a score.
fn score_at(text: &str, tokens: &[Token], lettered: bool, start: Position) -> Option<usize> {
    let [.., ours, theirs] = tokens else { return None };
    let dashed = super::trim(ours.after).starts_with(is_dash);
    let apart = !text[..ours.at].ends_with(is_dash) && tokens.len() > 2;
    let total = super::number(ours.digits)?.saturating_add(super::number(theirs.digits)?);
    let fits = lettered || total == start.seeds().into();
    (ours.is_bare() && theirs.is_bare() && dashed && apart && fits).then(|| tokens.len() - 2)
}

fn read_pit(text: &str, token: Token, offset: usize, position: Position) -> Result<Pit, MoveFault> {
    let (side, digits) = match token.side {
        Some(side) => (side, token.digits),
        // In a finished game either side will do: the move is refused all the same.
        None if token.is_bare() => {
            (position.turn().unwrap_or(Side::South), &token.digits[offset..=offset])
        }
        None => return Err(MoveFault::Stray(text[token.at..].chars().next().unwrap_or_default())),
    };
    let number = super::number(digits).ok_or(MoveFault::NoNumber(side))?;
    let pit = u8::try_from(number).ok().and_then(|number| Pit::new(side, number));
    pit.ok_or(MoveFault::NoSuchPit(number))
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let is_separator =
        |c: char| is_blank(c) || is_dash(c) || matches!(c, ',' | ';' | '.' | '…' | ')');
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while let Some(first) = rest.chars().next() {
        let (head, tail) = rest.split_at(first.len_utf8());
        let side = head.parse().ok();
        let body = if first.is_ascii_digit() { rest } else { tail };
        let is_move = side.is_some() || first.is_ascii_digit();
        let length = body.bytes().take_while(|byte| is_move && byte.is_ascii_digit()).count();
        let (digits, after) = body.split_at(length);
        tokens.push(Token { at: text.len() - rest.len(), side, digits, after });
        rest = after.trim_start_matches(is_separator);
    }
    tokens
}

/// Where the character after `before` stands.
fn line_and_column(before: &str) -> (usize, usize) {
    before.chars().fold((1, 1), |(line, column), c| match c {
        '\n' => (line + 1, 1),
        '\u{feff}' => (line, column),
        _ => (line, column + 1),
    })
}
