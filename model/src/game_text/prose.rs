//! Takes away what surrounds a list of moves: times, who said it, punctuation and other words.
//! Anything that might have been meant as a move is a doubt, and is never dropped in silence.

use std::ops::Range;

use super::{TextError, scan::Text};

/// With words beside them, fewer bare digits than this are more likely a number than a game.
const FEWEST_BARE_MOVES: usize = 3;

/// After moves, these set a number apart as a word would: `(4-1)`, `<3`.
const ASIDES: &str = "([<:=#+";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `S3`, `s3s6`, or a side's letter alone.
    Pits,
    Digits,
    Word,
}

type Token = (Kind, Range<usize>);

/// Numbers that stood apart from the moves, but could be moves themselves.
#[derive(Default)]
pub(super) struct Aside {
    before: Option<TextError>,
    after: Option<TextError>,
}

impl Aside {
    /// Nothing after the end of a game can be a move.
    pub(super) fn doubt(self, finished: bool) -> Option<TextError> {
        self.before.or(self.after.filter(|_| !finished))
    }
}

/// Leaves only the moves in `text`.
pub(super) fn remove(text: &mut Text) -> Result<Aside, TextError> {
    let mut start = 0;
    while start < text.len() {
        let line = start..text.skip(start, |c| c != '\n');
        // A line with a time and no moves only says who wrote the next.
        if remove_time(text, line.clone())
            && tokens(text, line.clone()).iter().all(|token| token.0 == Kind::Word)
        {
            text.blank(line.clone());
        }
        remove_speaker(text, line.clone());
        start = line.end + 1;
    }
    remove_punctuation(text);

    let tokens = tokens(text, 0..text.len());
    let unclear = |(_, range): &Token| TextError::Unclear {
        word: text.slice(range.start..range.end.min(range.start + 20)),
        line: text.line_of(range.start),
    };
    let could_be_moves = |(kind, range): &&Token| {
        *kind == Kind::Digits && range.clone().all(|index| ('1'..='6').contains(&text.at(index)))
    };
    let is_word = |token: &Token| token.0 == Kind::Word;
    if !tokens.iter().any(is_word) {
        return Ok(Aside::default());
    }

    // The moves are the one run without words that has a pit in it, or failing that, digits.
    let first_pit = tokens.iter().position(|token| token.0 == Kind::Pits);
    let Some(anchor) = first_pit.or(tokens.iter().position(|token| could_be_moves(&token))) else {
        text.blank(0..text.len());
        return Ok(Aside::default());
    };
    let first = tokens[..anchor].iter().rposition(is_word).map_or(0, |word| word + 1);
    let end = tokens[anchor..].iter().position(is_word).map_or(tokens.len(), |word| anchor + word);
    let (before, moves, after) = (&tokens[..first], &tokens[first..end], &tokens[end..]);
    let span = moves[0].1.start..moves[moves.len() - 1].1.end;

    let shares_line = |word: &&Token| {
        let gap = word.1.end.min(span.end)..word.1.start.max(span.start);
        !text.slice(gap).contains('\n')
    };
    let [left, right] = [before.last(), after.first()].map(|word| word.filter(shares_line));
    let is_typo = |(_, range): &&Token| {
        let word = text.slice(range.clone());
        let is_short = word.len() == 1 || (word.len() == 2 && word.starts_with(['S', 'N']));
        word.contains(|c: char| c.is_ascii_digit())
            || (is_short
                && !ASIDES.contains(&word)
                && !["I", "i", "a", "No", "So"].contains(&word.as_str()))
    };
    let is_number =
        |token: &&Token| token.0 == Kind::Digits && !".)".contains(text.at(token.1.end));
    let doubt = if after.iter().any(|token| token.0 == Kind::Pits) {
        after.first()
    } else if first_pit.is_some() {
        let number = left.and(moves.first()).filter(is_number);
        number.or(left.filter(is_typo)).or(right.filter(is_typo))
    } else {
        let has_few_beside = |(_, word): &&Token| {
            let (first, last) =
                (text.skip(span.start, |c| c != '\n').min(span.end), text.line_start(span.end));
            let line = if word.start < span.start {
                span.start..first
            } else {
                last.max(span.start)..span.end
            };
            text.slice(line).matches(|c: char| c.is_ascii_digit()).count() < FEWEST_BARE_MOVES
        };
        left.filter(has_few_beside).or(right.filter(has_few_beside)).or(right.filter(is_typo))
    };
    if let Some(token) = doubt {
        return Err(unclear(token));
    }
    let aside = Aside {
        before: before.iter().find(could_be_moves).map(unclear),
        after: after.iter().find(could_be_moves).map(unclear),
    };
    // The mark after the last token says whether that is a move's number.
    let mark = usize::from(".)".contains(text.at(span.end)));
    text.blank(span.end + mark..text.len());
    text.blank(0..span.start);
    Ok(aside)
}

/// A time such as `12:34` or `9:05:10 pm`, and a date before it. Says whether there was one.
fn remove_time(text: &mut Text, line: Range<usize>) -> bool {
    let digits = |start: usize| text.skip(start, |c| c.is_ascii_digit());
    let time = tokens(text, line.clone()).into_iter().find_map(|(_, range)| {
        let colon = digits(range.start);
        let number = |range: Range<usize>| text.slice(range).parse::<u32>().ok();
        (text.at(colon) == ':' && digits(colon + 1) == colon + 3).then_some(())?;
        (number(range.start..colon)? < 24 && number(colon + 1..colon + 3)? < 60).then_some(())?;
        let seconds = text.at(colon + 3) == ':' && digits(colon + 4) == colon + 6;
        let end = colon + if seconds { 6 } else { 3 };
        let half = text.skip(end, |c| c == ' ');
        let half = half..text.skip(half, char::is_alphabetic);
        let has_half =
            ["am", "pm"].iter().any(|word| text.slice(half.clone()).eq_ignore_ascii_case(word));
        Some(range.start..if has_half { half.end } else { end })
    });
    let Some(time) = time else { return false };
    text.blank(time);
    let date = tokens(text, line).windows(3).find_map(|parts| {
        let [a, b, c] = [0, 1, 2].map(|index| parts[index].1.clone());
        let joined = b.start == a.end + 1 && c.start == b.end + 1 && "/.-".contains(text.at(a.end));
        let dated = matches!((a.len(), b.len(), c.len()), (4, 2, 2) | (1 | 2, 1 | 2, 2 | 4));
        let numbers = parts.iter().all(|part| part.0 == Kind::Digits);
        (numbers && joined && dated && text.at(a.end) == text.at(b.end)).then_some(a.start..c.end)
    });
    date.into_iter().for_each(|date| text.blank(date));
    true
}

/// The name in `Ann: `, `<Ann>` or `12.45 Player 1: ` at the start of a line.
fn remove_speaker(text: &mut Text, line: Range<usize>) {
    let end = text.skip(line.start, |c| !":>\n".contains(c));
    let speaker = tokens(text, line.start..end);
    if end == line.end || speaker.iter().any(|token| token.0 == Kind::Pits) {
        return;
    }
    let is_named = speaker.iter().any(|(_, range)| text.at(range.start).is_alphabetic());
    if !is_named && speaker.len() == 1 && text.at(end + 1) == ' ' {
        return text.set(end, '.');
    }
    let is_dotted = |range: &Range<usize>| {
        text.at(range.end) == '.' || text.at(range.start.wrapping_sub(1)) == '.'
    };
    // Any other number could matter, as in `With 5 seeds: `.
    let is_name = |(kind, range): &Token| {
        is_named && (*kind == Kind::Word || range.end == end || is_dotted(range))
    };
    let name: Vec<_> = speaker.into_iter().filter(is_name).collect();
    name.into_iter().for_each(|(_, range)| text.blank(range));
}

fn remove_punctuation(text: &mut Text) {
    // What has been seen on this line.
    let (mut digits, mut opened) = (false, false);
    for index in 0..text.len() {
        let (before, c, after) =
            (text.at(index.wrapping_sub(1)), text.at(index), text.at(index + 1));
        let sets_apart = ASIDES.contains(c) && after.is_ascii_digit() && digits && !opened;
        opened = c != '\n' && (opened || (c == '(' && !digits));
        digits = c != '\n' && (digits || c.is_ascii_digit());
        if ":/".contains(c) && before.is_ascii_digit() && after.is_ascii_digit() {
            text.set(index, '-');
        } else if "'’".contains(c) && before.is_alphabetic() && after.is_alphabetic() {
            text.set(index, '\'');
        } else if !(sets_apart || c.is_alphanumeric() || c.is_control() || ".)…-".contains(c)) {
            text.set(index, ' ');
        }
    }
}

fn tokens(text: &Text, range: Range<usize>) -> Vec<Token> {
    let (mut tokens, mut start) = (Vec::new(), range.start);
    while start < range.end {
        // Scripts that put no spaces between words put none before a move either.
        let unspaced = |c: char| c >= '\u{2E80}';
        let first = text.at(start);
        let in_word =
            |c: char| (c.is_alphanumeric() || c == '\'') && unspaced(c) == unspaced(first);
        let end = if first.is_alphanumeric() {
            text.skip(start, in_word)
        } else {
            start + usize::from(ASIDES.contains(first))
        };
        if end > start {
            let is_digit = |index: usize| text.at(index).is_ascii_digit();
            let kind = if (start..end).all(is_digit) {
                Kind::Digits
            } else if (start..end).all(|index| is_digit(index) || text.is_pit_at(index))
                || (end == start + 1 && "SN".contains(first))
            {
                Kind::Pits
            } else {
                Kind::Word
            };
            tokens.push((kind, start..end));
        }
        start = end.max(start + 1);
    }
    tokens
}
