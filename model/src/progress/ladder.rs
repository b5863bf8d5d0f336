//! Results against the CPU's levels, and the rating that follows from them.
//!
//! A line is `GAME/won/rated SECONDS LEVEL`. Undoing a loss and then winning leaves both.

use kalah_engine::{Level, Side};
use skillratings::{
    Outcomes,
    glicko::{GlickoConfig, GlickoRating, decay_deviation, glicko},
};

use super::log::{self, Entry};
use crate::{
    GameResult, Role,
    stored::{Credit, LocalGame},
};

/// Where a newcomer starts.
pub const FIRST_LEVEL: Level = Level::EASY;
/// A step of 100 between levels is measured to be worth 64 Elo points, which Glicko assumes.
const ELO_PER_POINT: f64 = 0.64;
/// In Elo points: how far out a newcomer's rating may be, and a level's.
const FIRST_DEVIATION: f64 = 170.0;
const LEVEL_DEVIATION: f64 = 30.0;
/// Doubt grows by this much a game, so that the rating follows someone who is improving.
const DRIFT: GlickoConfig = GlickoConfig { c: 14.0 };
/// No rating goes lower, however many games are lost.
const FLOOR: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record<'a> {
    /// The id of the saved game.
    pub game: &'a str,
    pub level: Level,
    pub outcome: Outcomes,
    pub is_rated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Unbeaten,
    /// With Undo, a hint or a head start.
    BeatenWithHelp,
    Beaten,
}

const OUTCOMES: [(&str, Outcomes); 3] =
    [("won", Outcomes::WIN), ("drew", Outcomes::DRAW), ("lost", Outcomes::LOSS)];

/// Adds a finished game's result, if it counts and is new. Says whether it did.
pub fn record(results: &mut String, id: &str, game: &LocalGame) -> bool {
    let state = &game.state;
    let side: Side = state.side_of(Role::Host);
    let has_moved = state.game().sowings().iter().any(|sowing| sowing.pit().side() == side);
    let (Some(level), Some(result), true) = (state.cpu(), state.result(), has_moved) else {
        return false;
    };
    let outcome = match result {
        GameResult::Won(Role::Host) => "won",
        GameResult::Won(Role::Guest) => "lost",
        GameResult::Drawn => "drew",
    };
    let (key, details) = (format!("{id}/{outcome}/{}", game.credit.token()), level.to_string());
    game.credit != Credit::Unranked
        && log::add(
            results,
            Entry { key: &key, seconds: state.changed_at().seconds(), details: &details },
        )
}

/// Oldest first.
pub fn records(results: &str) -> impl DoubleEndedIterator<Item = Record<'_>> {
    log::entries(results).filter_map(|entry| {
        let (game, rest) = entry.key.split_once('/')?;
        let (word, credit) = rest.split_once('/')?;
        let (_, outcome) = OUTCOMES.into_iter().find(|&(name, _)| name == word)?;
        Some(Record {
            game,
            level: entry.details.parse().ok()?,
            outcome,
            is_rated: credit == Credit::Rated.token(),
        })
    })
}

/// By [`Level::index`].
pub fn standings(results: &str) -> Vec<Standing> {
    let mut all = vec![Standing::Unbeaten; Level::all().count()];
    for win in records(results).filter(|record| record.outcome == Outcomes::WIN) {
        let standing = if win.is_rated { Standing::Beaten } else { Standing::BeatenWithHelp };
        all[win.level.index()] = all[win.level.index()].max(standing);
    }
    all
}

/// The rating at first, and after each rated game, with that game's id.
pub fn ratings(results: &str) -> Vec<(&str, u32)> {
    let elo = |level: Level| f64::from(level.get()) * ELO_PER_POINT;
    let mut player = GlickoRating { rating: elo(FIRST_LEVEL), deviation: FIRST_DEVIATION };
    let mut all = vec![("", FIRST_LEVEL.get().into())];
    for record in records(results).filter(|record| record.is_rated) {
        let opponent = GlickoRating { rating: elo(record.level), deviation: LEVEL_DEVIATION };
        let steady = GlickoConfig { c: 0.0 };
        (player, _) =
            glicko(&decay_deviation(&player, &DRIFT), &opponent, &record.outcome, &steady);
        player.rating = player.rating.max(FLOOR * ELO_PER_POINT);
        all.push((record.game, (player.rating / ELO_PER_POINT + 0.5) as u32));
    }
    all
}

/// Whom to play after this game: the next level after a win, and the one below after a second loss running.
pub fn next_level(results: &str, id: &str) -> Option<Level> {
    let mut earlier = records(results).rev().skip_while(|record| record.game != id);
    let last = earlier.next()?;
    let mut earlier = earlier.filter(|record| record.game != id);
    let lost_too = |record: Record| (record.level, record.outcome) == (last.level, Outcomes::LOSS);
    match last.outcome {
        Outcomes::WIN => Level::all().find(|&level| level > last.level),
        Outcomes::LOSS if earlier.next().is_some_and(lost_too) => {
            Level::all().rfind(|&level| level < last.level)
        }
        _ => None,
    }
}
