//! Everything that the site keeps in the browser, whose storage may be blocked or full.

use leptos::prelude::window;
use web_sys::Storage;

use super::listen_always;

const PREFIX: &str = "kalah.";
const GAME: &str = "game.";

#[derive(Clone, Copy)]
pub(crate) enum Key<'a> {
    /// A game on this device, by its id.
    Game(&'a str),
    Speed,
    Sound,
    Flip,
    Shortcuts,
    Streak,
}

impl Key<'_> {
    fn name(self) -> String {
        let (name, id) = match self {
            Self::Game(id) => (GAME, id),
            Self::Speed => ("speed", ""),
            Self::Sound => ("sound", ""),
            Self::Flip => ("flip", ""),
            Self::Shortcuts => ("shortcuts", ""),
            Self::Streak => ("streak", ""),
        };
        [PREFIX, name, id].concat()
    }
}

fn open() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn get(key: Key) -> Option<String> {
    open()?.get_item(&key.name()).ok()?
}

/// Says whether the value was kept.
pub(crate) fn set(key: Key, value: &str) -> bool {
    open().is_some_and(|storage| storage.set_item(&key.name(), value).is_ok())
}

pub(crate) fn game_ids() -> Vec<String> {
    let Some(storage) = open() else { return Vec::new() };
    let id = |index: u32| {
        let key = storage.key(index).ok()??;
        Some(key.strip_prefix(PREFIX)?.strip_prefix(GAME)?.to_owned())
    };
    (0..storage.length().unwrap_or(0)).filter_map(id).collect()
}

pub(crate) fn clear() {
    if let Some(storage) = open() {
        _ = storage.clear();
    }
}

/// Calls `changed` when another tab has written, or may have while this page was put away.
pub(crate) fn watch(changed: impl Fn() + Copy + 'static) {
    for event in ["storage", "pageshow"] {
        listen_always(&window(), event, move |_| changed());
    }
}
