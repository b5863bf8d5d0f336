//! Looks a message up and fills in its arguments. A page is sent only its own bundle's messages.
//!
//! Line 0 of a catalogue has a digit for the plural category of each count, and line N is message N:
//! its wordings, with tabs between. In `0S 1#1 |{1 seed`, argument 0 must be `S` and argument 1
//! in category 1; after the bar, `{1` stands for argument 1.

use std::{fmt::Display, sync::OnceLock};

/// The element that brings a page its catalogue.
pub(crate) const ELEMENT_ID: &str = "messages";

static LINES: OnceLock<Vec<&'static str>> = OnceLock::new();

pub(super) fn words(message: usize, arguments: &[&dyn Display]) -> String {
    let lines = LINES.get_or_init(load);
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
    let mut wordings = lines[message].split('\t').filter_map(|wording| wording.split_once('|'));
    let fits = |(conditions, _): &(&'static str, &str)| conditions.split_terminator(' ').all(holds);
    let (_, wording) = wordings.find(fits).unwrap_or_default();

    let mut parts = wording.split('{');
    let mut text = String::from(parts.next().unwrap_or_default());
    for (value, rest) in parts.map(argument) {
        text += value;
        text += rest;
    }
    text
}

#[cfg(not(feature = "ssr"))]
fn load() -> Vec<&'static str> {
    let element = leptos::prelude::document().get_element_by_id(ELEMENT_ID);
    let catalogue = element.and_then(|element| element.text_content()).unwrap_or_default();
    catalogue.leak().split('\n').collect()
}

#[cfg(feature = "ssr")]
use server::load;
#[cfg(feature = "ssr")]
pub(crate) use server::{for_bundle, use_pseudo_language};

#[cfg(feature = "ssr")]
mod server {
    use super::LINES;

    /// Each line, after the bundles that need it.
    fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
        let catalogue = include_str!(concat!(env!("OUT_DIR"), "/catalogue.txt"));
        catalogue.lines().filter_map(|line| line.split_once('\t'))
    }

    pub(super) fn load() -> Vec<&'static str> {
        built_in().map(|(_, line)| line).collect()
    }

    /// The catalogue with every message that `bundle` does not use left blank.
    pub(crate) fn for_bundle(bundle: &str) -> String {
        let lines = built_in().zip(LINES.get_or_init(load)).enumerate();
        let keep = |(number, ((bundles, _), line)): (usize, ((&str, _), &&'static str))| {
            if number == 0 || bundles.contains(bundle) { *line } else { "" }
        };
        lines.map(keep).collect::<Vec<_>>().join("\n").trim_end().into()
    }

    /// Circles every letter, so that text from anywhere else stands out. Call before any is used.
    pub(crate) fn use_pseudo_language() {
        let circle = |line: &str| {
            let mut in_words = false;
            let circle = |c: char| {
                in_words = matches!(c, '|' | '>') || (in_words && !matches!(c, '\t' | '<'));
                let first = match c {
                    'a'..='z' if in_words => 'ⓐ' as u32 - 'a' as u32,
                    'A'..='Z' if in_words => 'Ⓐ' as u32 - 'A' as u32,
                    _ => 0,
                };
                char::from_u32(first + c as u32).unwrap_or(c)
            };
            &*line.chars().map(circle).collect::<String>().leak()
        };
        LINES.get_or_init(|| load().into_iter().map(circle).collect());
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
