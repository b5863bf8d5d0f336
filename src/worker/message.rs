//! What the page and the worker say to each other, as JSON.

use kalah_engine::{Analysis, Capture, Difficulty, Game, Level, Pit, Position, Puzzle};
use serde::{Deserialize, Serialize};

use kalah_model::protocol::Text;

/// A position, and the rule that it is played under.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuledPosition {
    #[serde(with = "Text")]
    pub position: Position,
    #[serde(with = "Text")]
    pub capture: Capture,
}

impl From<&Game> for RuledPosition {
    fn from(game: &Game) -> Self {
        Self { position: game.position(), capture: game.capture() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The move of a CPU at this level. The same seed gives the same move.
    Move(RuledPosition, #[serde(with = "Text")] Level, u32),
    Hint(RuledPosition),
    /// Each pit's value, within this many nodes.
    Analyse(RuledPosition, u32),
    /// Best play by both sides.
    Line(RuledPosition),
    /// The puzzle with this seed.
    Puzzle(u32, #[serde(with = "Text")] Difficulty),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// The worker has started and is listening.
    Ready,
    /// It could not start.
    Failed,
    Move(#[serde(with = "Text")] Pit),
    Analysis(#[serde(with = "Text")] Analysis),
    /// `exact` if every move is proven best.
    Line {
        moves: String,
        exact: bool,
    },
    Puzzle(#[serde(with = "Text")] Puzzle),
    /// The question had no answer, such as a move in a finished game.
    Nothing,
}
