//! The player's progress, in the browser's storage. Every change reads before it writes, since another
//! tab may have written since.

use kalah_engine::Level;
use kalah_model::progress::{Log, ladder::FIRST_LEVEL};

use crate::browser::storage::{self, Key};

pub(super) fn read(log: Log) -> String {
    storage::get(Key::Log(log)).unwrap_or_default()
}

/// Says whether the change was kept.
pub(super) fn change(log: Log, edit: &mut dyn FnMut(&mut String)) -> bool {
    let before = read(log);
    let mut after = before.clone();
    edit(&mut after);
    if after == before {
        return true;
    }
    if before.is_empty() {
        crate::browser::spawn(async { _ = storage::persist().await });
    }
    storage::set(Key::Log(log), &after)
}

/// Where the player left off on the ladder, once they have played.
pub(super) fn stored_level() -> Option<Level> {
    storage::get(Key::Level)?.parse().ok()
}

pub(super) fn level() -> Level {
    stored_level().unwrap_or(FIRST_LEVEL)
}

pub(super) fn set_level(level: Level) {
    storage::set(Key::Level, &level.to_string());
}
