//! Which reviewed games are the player's own. An address cannot say, since it may have been passed on.

use kalah_engine::{Game, Side, Verdict};
use kalah_model::{
    Role,
    address::Query,
    progress::{Log, ladder, log, practice},
};

use super::{progress, saved};
use crate::browser;

/// How many of the latest games Practice looks through by itself.
const LATEST: usize = 5;

fn key(game: &Game, side: Side, fact: &str) -> String {
    let text = Query::from_game(game).to_string();
    let hash = text.bytes().fold(side.index() as u64, |hash, byte| {
        hash.wrapping_mul(1_000_003).wrapping_add(byte.into())
    });
    format!("{hash:x}/{fact}")
}

fn is_noted(key: &str) -> bool {
    log::find(&progress::read(Log::Reviews), key).is_some()
}

fn note(key: &str) -> bool {
    let entry = log::Entry { key, seconds: browser::now().seconds(), details: "" };
    progress::change(Log::Reviews, &mut |reviews| _ = log::add(reviews, entry))
}

pub(super) fn claim(game: &Game, side: Side) {
    note(&key(game, side, "mine"));
}

pub(super) fn is_claimed(game: &Game, side: Side) -> bool {
    is_noted(&key(game, side, "mine"))
}

/// Keeps a game's mistakes for practice, once. Says whether the browser kept them.
pub(super) fn keep_mistakes(game: &Game, side: Side, verdicts: &[Verdict]) -> bool {
    let key = key(game, side, "kept");
    let mut add = |cards: &mut String| {
        practice::add(cards, browser::now(), browser::today(), game, verdicts, side)
    };
    is_noted(&key) || (progress::change(Log::Practice, &mut add) && note(&key))
}

/// One of the latest games with the CPU whose mistakes have not been kept, and the player's side.
pub(super) fn unreviewed() -> Option<(Game, Side)> {
    let results = progress::read(Log::Results);
    let games =
        ladder::records(&results).rev().take(LATEST).filter_map(|record| saved::load(record.game));
    let finished = games.filter(|game| game.state.ending().is_some());
    finished
        .map(|game| (game.state.game().clone(), game.state.side_of(Role::Host)))
        .find(|(game, side)| !is_noted(&key(game, *side, "kept")))
}
