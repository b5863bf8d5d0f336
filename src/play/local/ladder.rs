//! What a game with the CPU does for the player's place on the ladder.

use kalah_engine::Level;
use kalah_model::{
    GameResult, Role,
    progress::{Log, ladder},
    stored::{Credit, LocalGame},
};

use crate::{play::progress, text::t};

/// Call after each thing that happens in a game that the player has moved in.
pub(super) fn record(id: &str, game: &LocalGame) {
    let Some(level) = game.state.cpu().filter(|_| game.credit != Credit::Unranked) else { return };
    let mut next = None;
    if game.state.ending().is_some() {
        progress::change(Log::Results, &mut |results| {
            ladder::record(results, id, game);
            next = ladder::next_level(results, id);
        });
    }
    // A young player's game, which has a speed of its own, does not move someone else down the ladder.
    let floor = progress::stored_level().filter(|_| game.speed.is_some());
    // An easier opponent is only ever offered.
    progress::set_level([next, floor].into_iter().flatten().fold(level, Level::max));
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Aftermath {
    pub(super) rating: String,
    pub(super) next: Option<Level>,
    pub(super) invitation: String,
}

impl Aftermath {
    pub(super) fn of(id: &str, game: &LocalGame) -> Option<Self> {
        let (level, result) = (game.state.cpu()?, game.state.result()?);
        let results = progress::read(Log::Results);
        let ratings = ladder::ratings(&results);
        let rating = match (game.credit, ratings.array_windows().find(|[_, (game, _)]| *game == id))
        {
            (Credit::Rated, Some(&[(_, before), (_, now)])) => {
                let sign = if now < before { "−" } else { "+" };
                t!(rating_now, rating = now, change = format!("{sign}{}", now.abs_diff(before)))
            }
            (Credit::Assisted, earlier) => t!(not_rated, again = earlier.is_some()),
            _ => String::new(),
        };
        let is_won = result == GameResult::Won(Role::Host);
        let next = ladder::next_level(&results, id).filter(|&next| (next > level) == is_won);
        let invitation = next.map(|next| {
            t!(next_opponent, harder = is_won, name = t!(opponent, level = next), level = next)
        });
        Some(Self { rating, next, invitation: invitation.unwrap_or_default() })
    }
}
