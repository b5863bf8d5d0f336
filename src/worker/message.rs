//! What the page and the worker say to each other, as JSON.

use kalah_engine::{Capture, Game, Level, Pit, Position};
use serde::{Deserialize, Serialize};

use crate::text::Text;

/// A position, and the rule that it is played under.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spot {
    #[serde(with = "Text")]
    pub position: Position,
    #[serde(with = "Text")]
    pub capture: Capture,
}

impl From<&Game> for Spot {
    fn from(game: &Game) -> Self {
        Self { position: game.position(), capture: game.capture() }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The move of a CPU at this level. The same seed gives the same move.
    Move(Spot, #[serde(with = "Text")] Level, u32),
    Hint(Spot),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// The worker has started and is listening.
    Ready,
    Move(#[serde(with = "Text")] Pit),
    /// The question had no answer, such as a move in a finished game.
    Nothing,
}
