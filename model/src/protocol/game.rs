//! A game as JSON, the same on the wire and in the database.

use kalah_engine::{Capture, Game, Position, SowingRule, Variant};
use serde::{Deserialize, Serialize};

use super::Text;

#[derive(Serialize, Deserialize)]
pub(crate) struct GameField {
    #[serde(with = "Text")]
    start: Position,
    #[serde(with = "Text")]
    capture: Capture,
    /// Left out unless it is an avalanche.
    #[serde(with = "Text", default, skip_serializing_if = "is_single")]
    sowing: SowingRule,
    moves: String,
}

fn is_single(sowing: &SowingRule) -> bool {
    *sowing == SowingRule::Single
}

impl GameField {
    pub(crate) fn new(game: &Game) -> Self {
        let (capture, sowing) = (game.variant().capture(), game.variant().sowing());
        Self { start: game.start(), capture, sowing, moves: game.moves_text() }
    }

    /// `None` if it is not a legal game.
    pub(crate) fn replay(self) -> Option<Game> {
        let variant = Variant::new(self.sowing, Some(self.capture)).ok()?;
        Game::from_printed(self.start, variant, &self.moves)
    }
}
