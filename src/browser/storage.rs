//! Everything that the site keeps in the browser, whose storage may be blocked or full.

use kalah_engine::Side;
use kalah_model::progress::Log;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Storage, StorageEvent};

use super::listen_always;

const PREFIX: &str = "kalah.";

#[derive(Clone, Copy)]
pub(crate) enum Key<'a> {
    /// A game on this device, by its id.
    Game(&'a str),
    /// The latest games that were opened but not played.
    Unplayed,
    /// A log of the saved games that are known to be over, so that a list need not open each one.
    Finished,
    Log(Log),
    /// Where the player left off on the ladder.
    Level,
    /// A seat's commands that the server has yet to judge.
    Outbox(&'a str),
    Streak,
    Speed,
    Sound,
    /// By the side that the viewer plays.
    Flip(Option<Side>),
    Shortcuts,
    /// "Confirm my moves", for games of `days` or for `other` games.
    Confirm(&'a str),
    /// A form's last choices, by the form's name.
    Choices(&'a str),
    /// The player has asked to be told when it is their turn.
    Notices,
    /// The ids of the first tables in "Your games", each followed by a space, for `web/early.js`.
    Listed,
}

impl Key<'_> {
    pub(crate) const SETTINGS: [Self; 6] = [
        Self::Speed,
        Self::Sound,
        Self::Shortcuts,
        Self::Flip(None),
        Self::Flip(Some(Side::South)),
        Self::Flip(Some(Side::North)),
    ];

    fn name(self) -> String {
        let (name, id) = match self {
            Self::Game(id) => ("game.", id),
            Self::Unplayed => ("unplayed", ""),
            Self::Finished => ("finished", ""),
            Self::Log(log) => ("log.", log.name()),
            Self::Level => ("level", ""),
            Self::Outbox(id) => ("outbox.", id),
            Self::Streak => ("streak", ""),
            Self::Speed => ("speed", ""),
            Self::Sound => ("sound", ""),
            Self::Flip(side) => ("flip", side.map_or("", |side| [".S", ".N"][side.index()])),
            Self::Shortcuts => ("shortcuts", ""),
            Self::Confirm(games) => ("confirm.", games),
            Self::Choices(form) => ("choices.", form),
            Self::Notices => ("notices", ""),
            Self::Listed => ("listed", ""),
        };
        [PREFIX, name, id].concat()
    }
}

fn open() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn is_blocked() -> bool {
    open().is_none()
}

pub(crate) fn get(key: Key) -> Option<String> {
    open()?.get_item(&key.name()).ok()?
}

/// Says whether the value was kept. An empty value removes the key.
pub(crate) fn set(key: Key, value: &str) -> bool {
    open().is_some_and(|storage| match value {
        "" => storage.remove_item(&key.name()).is_ok(),
        _ => storage.set_item(&key.name(), value).is_ok(),
    })
}

/// The ids of one kind of key, given that kind with an empty id.
pub(crate) fn ids(kind: Key) -> Vec<String> {
    let (Some(storage), prefix) = (open(), kind.name()) else { return Vec::new() };
    // One string crosses into WebAssembly far sooner than thousands do.
    let keys = String::from(js_sys::Object::keys(&storage).join("\n"));
    keys.split('\n').filter_map(|key| key.strip_prefix(&prefix)).map(String::from).collect()
}

/// Asks the browser not to clear this site's storage to make room, and says whether it has agreed.
pub(crate) async fn persist() -> bool {
    let asking = super::navigator_has("storage").then(|| window().navigator().storage().persist());
    super::settled(asking.unwrap_or(Err(JsValue::NULL)))
        .await
        .is_some_and(|agreed| agreed.is_truthy())
}

/// Clears everything, which makes every other tab of the site load afresh.
pub(crate) fn forget() {
    // Other tabs hear only of a clearing that removes something.
    set(Key::Unplayed, " ");
    _ = open().map(|storage| storage.clear());
}

pub(crate) fn reload_when_forgotten() {
    listen_always(&window(), "storage", |event| {
        if event.unchecked_ref::<StorageEvent>().key().is_none() {
            super::reload();
        }
    });
}

/// Calls `changed` when another tab has written, or may have while this page was put away.
pub(crate) fn watch(changed: impl Fn() + Copy + 'static) {
    for event in ["storage", "pageshow"] {
        listen_always(&window(), event, move |_| changed());
    }
}
