//! Games on this device, in the browser's storage.
//!
//! A game that no one has played in is not one of "Your games". The latest few are held apart, so
//! that a reload still finds them.

use std::collections::HashSet;

use kalah_model::{
    progress::log::{self, Entry},
    stored::LocalGame,
};

use crate::{
    browser::storage::{self, Key},
    text::{localised, t},
};

const UNPLAYED_KEPT: usize = 20;

pub(super) fn load(id: &str) -> Option<LocalGame> {
    LocalGame::read(&storage::get(Key::Game(id))?)
}

/// The address that resumes it.
pub(super) fn path(id: &str, game: &LocalGame) -> String {
    localised(&format!("{}?game={id}", game.path()))
}

pub(super) fn title(game: &LocalGame) -> String {
    match game.state.cpu() {
        Some(level) => t!(with_the_cpu, name = t!(opponent, level = level), level = level),
        None => t!(two_on_this_device),
    }
}

/// Says whether the browser kept it.
pub(super) fn save(id: &str, game: &LocalGame) -> bool {
    storage::set(Key::Game(id), &game.write())
}

/// Every game in progress and the latest `finished` of the others, and how many there are in all. A game
/// is opened only until it is found to be over.
pub(super) fn latest(finished: usize) -> (Vec<(String, LocalGame)>, usize) {
    let (ids, stored) =
        (storage::ids(Key::Game("")), storage::get(Key::Finished).unwrap_or_default());
    let mut unknown: HashSet<&str> = ids.iter().map(String::as_str).collect();
    let mut over: Vec<Entry> =
        log::entries(&stored).filter(|entry| unknown.remove(entry.key)).collect();
    let (mut games, known) = (Vec::new(), over.len());
    for (id, game) in unknown.into_iter().filter_map(|id| Some((id, load(id)?))) {
        match game.state.ending() {
            Some(_) => over.push(Entry {
                key: id,
                seconds: game.state.changed_at().seconds(),
                details: "",
            }),
            None => games.push((id.to_owned(), game)),
        }
    }
    if over.len() > known {
        over.sort_by_key(|entry| entry.seconds);
        storage::set(Key::Finished, &over.iter().map(Entry::to_string).collect::<String>());
    }
    // Two that were last played in one second would otherwise change places.
    games.sort_by(|(a, _), (b, _)| a.cmp(b));
    games.extend(
        over.iter()
            .rev()
            .filter_map(|entry| Some((entry.key.to_owned(), load(entry.key)?)))
            .take(finished),
    );
    (games, ids.len())
}

/// Call before changing a game that may have been over.
pub(super) fn reopen(id: &str) {
    let finished = storage::get(Key::Finished).unwrap_or_default();
    let others = finished.split_inclusive('\n').filter(|line| line.split(' ').next() != Some(id));
    storage::set(Key::Finished, &others.collect::<String>());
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
