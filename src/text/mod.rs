//! Every word that a user reads or hears. The words are in `locales/`; this turns the game's typed
//! values into them.

mod catalogue;
pub(crate) mod clock;
pub(crate) mod game;
#[cfg(feature = "ssr")]
mod language;
#[cfg(any(feature = "ssr", feature = "local", feature = "study"))]
pub(crate) mod notation;
#[cfg(any(feature = "ssr", feature = "local", feature = "study"))]
pub(crate) mod why;

/// Made by `build/messages.rs`. The server uses every message, so only its build checks that.
#[allow(non_camel_case_types)]
#[cfg_attr(not(feature = "ssr"), allow(dead_code))]
pub(crate) mod messages {
    use std::fmt::Display;

    use super::catalogue::words;

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

pub(crate) use catalogue::localised;
#[cfg(feature = "ssr")]
pub(crate) use catalogue::{ELEMENT_ID, direction, for_bundle, use_pseudo_language};
pub(crate) use game::Players;
#[cfg(feature = "ssr")]
pub(crate) use language::Language;

/// A message in the viewer's language: `t!(seeds, count = 4)`.
macro_rules! t {
    ($message:ident $(, $argument:ident = $value:expr)* $(,)?) => {
        $crate::text::messages::$message { $($argument: &$value),* }.words()
    };
}
pub(crate) use t;

/// Items with the language's own commas between.
pub(crate) fn list(items: impl IntoIterator<Item = String>) -> String {
    items
        .into_iter()
        .reduce(|first, second| t!(list, first = first, second = second))
        .unwrap_or_default()
}

/// A name inside a sentence, fenced so that text of the other direction cannot reorder its neighbours.
/// The catalogue itself fences ASCII, where that is needed.
pub(crate) fn isolated(name: &str) -> String {
    if name.is_ascii() { name.into() } else { format!("\u{2068}{name}\u{2069}") }
}
