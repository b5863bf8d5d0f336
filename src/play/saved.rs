//! Games on this device, in the browser's storage.
//!
//! A game that no one has played in is not one of "Your games". The latest few are held apart, so
//! that a reload still finds them.

use kalah_model::stored::LocalGame;

use crate::{
    browser::storage::{self, Key},
    text::t,
};

const UNPLAYED_KEPT: usize = 20;

pub(super) fn load(id: &str) -> Option<LocalGame> {
    LocalGame::read(&storage::get(Key::Game(id))?)
}

/// The address that resumes it.
pub(super) fn path(id: &str, game: &LocalGame) -> String {
    format!("{}?game={id}", game.path())
}

pub(super) fn title(game: &LocalGame) -> String {
    match game.state.cpu() {
        Some(level) => t!(with_the_cpu, level = level),
        None => t!(two_on_this_device),
    }
}

/// Says whether the browser kept it.
pub(super) fn save(id: &str, game: &LocalGame) -> bool {
    storage::set(Key::Game(id), &game.write())
}

pub(super) fn load_unplayed(id: &str) -> Option<LocalGame> {
    let all = storage::get(Key::Unplayed)?;
    LocalGame::read(all.split('\n').find_map(|line| line.strip_prefix(id)?.strip_prefix(' '))?)
}

/// With `None`, takes it out. Says whether the browser kept the change.
pub(super) fn save_unplayed(id: &str, game: Option<&LocalGame>) -> bool {
    let all = storage::get(Key::Unplayed).unwrap_or_default();
    let mut kept = game.map(|game| format!("{id} {}\n", game.write())).unwrap_or_default();
    let others = all.split_terminator('\n').filter(|line| !line.starts_with(id));
    others.take(UNPLAYED_KEPT - 1).for_each(|line| kept.extend([line, "\n"]));
    storage::set(Key::Unplayed, &kept)
}
