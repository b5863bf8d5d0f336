//! Pasted text as plain characters. What has been read is blanked and never cut out, so that an
//! error's line and column are those of the paste.

use std::ops::Range;

pub(super) struct Text(Vec<char>);

impl Text {
    pub(super) fn new(pasted: &str) -> Self {
        let mut chars = Vec::new();
        let mut rest = pasted.trim_start_matches('\u{FEFF}').chars().peekable();
        while let Some(c) = rest.next() {
            chars.extend(match c {
                '\r' if rest.peek() == Some(&'\n') => None,
                '\r' | '\u{85}' | '\u{2028}' => Some('\n'),
                '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => Some('-'),
                '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' => Some(' '),
                _ if c.is_whitespace() && c != '\n' => Some(' '),
                _ => Some(kalah_engine::plain_char(c)),
            });
        }
        Self(chars)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// A line end, past either end of the text.
    pub(super) fn at(&self, index: usize) -> char {
        self.0.get(index).copied().unwrap_or('\n')
    }

    pub(super) fn set(&mut self, index: usize, c: char) {
        self.0[index] = c;
    }

    pub(super) fn slice(&self, range: Range<usize>) -> String {
        self.0[range].iter().collect()
    }

    pub(super) fn blank(&mut self, range: Range<usize>) {
        self.0[range].iter_mut().filter(|c| **c != '\n').for_each(|c| *c = ' ');
    }

    /// The first place, from `start` on, whose character does not pass.
    pub(super) fn skip(&self, start: usize, passes: impl Fn(char) -> bool) -> usize {
        (start..self.len()).find(|&index| !passes(self.0[index])).unwrap_or(self.len().max(start))
    }

    pub(super) fn line_of(&self, index: usize) -> usize {
        1 + self.0[..index].iter().filter(|&&c| c == '\n').count()
    }

    pub(super) fn line_start(&self, index: usize) -> usize {
        self.0[..index].iter().rposition(|&c| c == '\n').map_or(0, |end| end + 1)
    }

    /// Whether a side's letter and a digit start here.
    pub(super) fn is_pit_at(&self, index: usize) -> bool {
        "SNsn".contains(self.at(index)) && self.at(index + 1).is_ascii_digit()
    }

    /// The next thing shaped like a position: counts with commas, a store, and two slashes.
    pub(super) fn position_from(&self, from: usize) -> Option<Range<usize>> {
        let spaces = |start: usize| self.skip(start, |c| c == ' ');
        (from..self.len()).filter(|&index| self.0[index] == ':').find_map(|colon| {
            let slash = spaces(self.skip(spaces(colon + 1), |c| c.is_ascii_digit()));
            (self.at(slash) == '/').then_some(())?;
            // Back over the counts, as far as each has a comma before it.
            let back = |end: usize, passes: fn(char) -> bool| {
                (from..end)
                    .rev()
                    .find(|&index| !passes(self.0[index]))
                    .map_or(from, |index| index + 1)
            };
            let count = |end: usize| back(back(end, |c| c == ' '), |c| c.is_ascii_digit());
            let (mut start, mut commas) = (count(colon), 0);
            while let Some(comma) = back(start, |c| c == ' ').checked_sub(1)
                && self.at(comma) == ','
                && self.at(count(comma)).is_ascii_digit()
            {
                (start, commas) = (count(comma), commas + 1);
            }
            let row_end = self.skip(slash + 1, |c| c.is_ascii_digit() || " ,:-".contains(c));
            let turn = if self.at(row_end) == '/' { spaces(row_end + 1) } else { row_end };
            let end =
                if self.at(turn) == '-' { turn + 1 } else { self.skip(turn, char::is_alphabetic) };
            (commas > 0).then_some(start..end)
        })
    }
}
