//! Games on this device, in the browser's storage.

use kalah_model::stored::LocalGame;

use crate::browser::storage::{self, Key};

pub(super) fn load(id: &str) -> Option<LocalGame> {
    LocalGame::read(&storage::get(Key::Game(id))?)
}

/// Says whether the browser kept it.
pub(super) fn save(id: &str, game: &LocalGame) -> bool {
    storage::set(Key::Game(id), &game.write())
}
