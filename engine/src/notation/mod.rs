//! The written forms of positions, moves and options. Printing is strict and reading is forgiving.

mod moves;
mod position;
mod study;
mod words;

pub(crate) use moves::read_moves;
pub use moves::{MoveFault, MovesError, write_moves};
pub use position::PositionError;
pub use study::write_values;
pub use words::WordError;

/// Spaces of every width, line ends, and the invisible marks that come along with pasted text.
fn is_blank(c: char) -> bool {
    c.is_ascii_whitespace()
        || matches!(
            c,
            '\u{b}'
                | '\u{85}'
                | '\u{a0}'
                | '\u{2000}'..='\u{200f}'
                | '\u{2028}'..='\u{202f}'
                | '\u{205f}'
                | '\u{2060}'
                | '\u{3000}'
                | '\u{feff}'
        )
}

/// The hyphen, and what word processors turn it into.
fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The ASCII character that an Arabic, Persian or full-width one stands for. Any other is left alone.
pub fn plain_char(c: char) -> char {
    let shifted = |from: char, to: u8| char::from((c as u32 - from as u32) as u8 + to);
    match c {
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '。' => '.',
        '、' | '،' => ',',
        '؟' => '?',
        _ => c,
    }
}

pub fn plain_text(text: &str) -> String {
    text.chars().map(plain_char).collect()
}

/// Whether there is nothing to read in `text`.
pub fn is_blank_text(text: &str) -> bool {
    trim(text).is_empty()
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// A run of digits as a number, which stops growing at `u16::MAX`.
fn number(text: &str) -> Option<u16> {
    let digits = plain_text(trim(text)).into_bytes();
    let append =
        |sum: u16, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
        .then(|| digits.iter().fold(0, append))
}

fn is_word(text: &str, word: &str) -> bool {
    trim(text).eq_ignore_ascii_case(word)
}

/// The parts of `text`, if there are exactly `N`.
fn split<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    text.splitn(N + 1, separator).collect::<Vec<_>>().try_into().ok()
}
