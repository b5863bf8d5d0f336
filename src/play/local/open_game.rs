//! The game that a page has open, and where it is kept.

use kalah_model::{Match, address::Query, stored::LocalGame};

use crate::{
    board::Scene,
    browser,
    play::{match_scene, saved},
    text::t,
};

#[derive(Clone)]
pub(super) struct OpenGame {
    pub(super) id: String,
    pub(super) game: LocalGame,
    pub(super) saved: bool,
    /// Someone has played in it, so it is one of "Your games".
    pub(super) played: bool,
}

impl OpenGame {
    pub(super) fn new(game: LocalGame) -> Self {
        let id = format!("{:08x}{:08x}", browser::random(), browser::random());
        Self { id, game, saved: false, played: false }.save()
    }

    pub(super) fn load(id: &str) -> Option<Self> {
        let played = saved::load(id);
        let (id, saved) = (id.to_owned(), true);
        Some(Self {
            played: played.is_some(),
            game: played.or_else(|| saved::load_unplayed(&id))?,
            id,
            saved,
        })
    }

    /// Without storage the address holds the whole game, so a reload still resumes it.
    pub(super) fn save(self) -> Self {
        let Self { id, game, played, .. } = &self;
        let held = saved::save_unplayed(id, Some(game).filter(|_| !played));
        let saved = if *played { saved::save(id, game) } else { held };
        browser::replace_query(&if saved {
            Query::parse(&format!("game={id}"))
        } else {
            game.query()
        });
        Self { saved, ..self }
    }

    pub(super) fn scene(&self, state: &Match) -> Scene {
        let notice = if self.saved { String::new() } else { t!(not_saved) };
        Scene { notice, ..match_scene::scene(state, match_scene::local_seat(state)) }
    }
}
