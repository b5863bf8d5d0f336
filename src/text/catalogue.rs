//! Looks a message up and fills in its arguments. A page is sent only its own bundle's messages, in
//! its own language.
//!
//! Line 0 of a catalogue has a digit for the plural category of each count, then `ltr` or `rtl`, then
//! what its addresses start with. Line N is message N: its parts, with form feeds between. A part is its
//! wordings, with tabs between. In `0S 1#1 |{1 seed`, argument 0 must be `S` and argument 1 in category 1;
//! after the bar, `{1` stands for argument 1.

use std::fmt::Display;

/// The element that brings a page its catalogue.
pub(crate) const ELEMENT_ID: &str = "messages";
const COUNTS: usize = 200;

/// A public page's address in the viewer's language.
pub(crate) fn localised(path: &str) -> String {
    [&lines()[0][COUNTS + 3..], path].concat()
}

/// `ltr` or `rtl`.
pub(crate) fn direction() -> &'static str {
    &lines()[0][COUNTS..COUNTS + 3]
}

pub(super) fn words(message: usize, arguments: &[&dyn Display]) -> String {
    let lines = lines();
    let arguments: Vec<String> = arguments.iter().map(ToString::to_string).collect();
    let argument = |text: &'static str| {
        let index = text.bytes().next().map_or(0, |digit| usize::from(digit - b'0'));
        (arguments.get(index).map_or("", String::as_str), text.get(1..).unwrap_or_default())
    };
    let holds = |condition: &'static str| {
        let (value, key) = argument(condition);
        match (key.strip_prefix('#'), value.parse::<u32>()) {
            (Some(category), Ok(count)) => {
                let count = count.min(100 + count % 100) as usize;
                lines[0].as_bytes().get(count) == category.as_bytes().first()
            }
            _ => value == key,
        }
    };
    let fits = |(conditions, _): &(&'static str, &str)| conditions.split_terminator(' ').all(holds);
    let is_right_to_left = direction() == "rtl";

    let mut text = String::new();
    for part in lines[message].split('\u{c}') {
        let (_, wording) = part
            .split('\t')
            .filter_map(|wording| wording.split_once('|'))
            .find(fits)
            .unwrap_or_default();
        let mut pieces = wording.split('{');
        text += pieces.next().unwrap_or_default();
        for (value, rest) in pieces.map(argument) {
            let is_fenced = is_right_to_left && is_left_to_right(value);
            let (open, close) = if is_fenced { ("\u{2066}", "\u{2069}") } else { ("", "") };
            text.extend([open, value, close, rest]);
        }
    }
    text
}

/// Notation, a signed number or a Latin name, any of which a sentence of the other direction would reorder.
fn is_left_to_right(value: &str) -> bool {
    value.chars().all(|c| c.is_ascii() || c == '−' || c == '½')
        && !value.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(not(feature = "ssr"))]
fn lines() -> &'static [&'static str] {
    static LINES: std::sync::OnceLock<Vec<&str>> = std::sync::OnceLock::new();
    LINES.get_or_init(|| {
        let element = leptos::prelude::document().get_element_by_id(ELEMENT_ID);
        element
            .and_then(|element| element.text_content())
            .unwrap_or_default()
            .leak()
            .split('\n')
            .collect()
    })
}

#[cfg(feature = "ssr")]
use server::lines;
#[cfg(feature = "ssr")]
pub(crate) use server::{for_bundle, use_pseudo_language};

#[cfg(feature = "ssr")]
mod server {
    use std::sync::OnceLock;

    use crate::text::Language;

    static LINES: [OnceLock<Vec<&str>>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];

    /// Each line, after the bundles that need it.
    fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
        Language::current().catalogue().lines().filter_map(|line| line.split_once('\t'))
    }

    pub(super) fn lines() -> &'static [&'static str] {
        LINES[Language::current().index()]
            .get_or_init(|| built_in().map(|(_, line)| line).collect())
    }

    /// The catalogue with every message that `bundle` does not use left blank.
    pub(crate) fn for_bundle(bundle: &str) -> String {
        let keep = |(number, ((bundles, _), line)): (usize, ((&str, _), &&'static str))| {
            if number == 0 || bundles.contains(bundle) { *line } else { "" }
        };
        built_in()
            .zip(lines())
            .enumerate()
            .map(keep)
            .collect::<Vec<_>>()
            .join("\n")
            .trim_end_matches('\n')
            .into()
    }

    /// Circles every English letter, so that text from anywhere else stands out. Call before any is used.
    pub(crate) fn use_pseudo_language() {
        let circle = |(_, line): (_, &str)| {
            let mut in_words = false;
            let circle = |c: char| {
                in_words =
                    matches!(c, '|' | '>') || (in_words && !matches!(c, '\t' | '\u{c}' | '<'));
                let first = match c {
                    'a'..='z' if in_words => 'ⓐ' as u32 - 'a' as u32,
                    'A'..='Z' if in_words => 'Ⓐ' as u32 - 'A' as u32,
                    _ => 0,
                };
                char::from_u32(first + c as u32).unwrap_or(c)
            };
            &*line.chars().map(circle).collect::<String>().leak()
        };
        LINES[0].get_or_init(|| built_in().map(circle).collect());
    }
}

#[cfg(test)]
mod tests {
    use crate::text::t;

    #[test]
    fn plurals_follow_the_count() {
        let words = [0, 1, 2, 101, 1001].map(|count| t!(seeds, seeds = count));
        assert_eq!(words, ["0 seeds", "1 seed", "2 seeds", "101 seeds", "1001 seeds"]);
    }

    #[test]
    fn an_argument_is_never_read_as_part_of_its_message() {
        assert_eq!(t!(turn, who = "other", name = "{0|\t"), "{0|\t’s turn");
    }
}
