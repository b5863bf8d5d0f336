//! Engine values cross every boundary (wire, storage, worker) in their public notation.

use kalah_engine::{Capture, Game, Position};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_with::{As, DeserializeAs, DisplayFromStr, SerializeAs};

/// For `#[serde(with = "Text")]` on anything that prints and parses.
pub type Text = As<DisplayFromStr>;

/// A game as its start and its moves. Reading one replays it, so it is always legal.
#[derive(Serialize, Deserialize)]
pub struct GameText {
    #[serde(with = "Text")]
    start: Position,
    #[serde(with = "Text")]
    capture: Capture,
    moves: String,
}

impl SerializeAs<Game> for GameText {
    fn serialize_as<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        Self { start: game.start(), capture: game.capture(), moves: game.moves_text() }
            .serialize(serializer)
    }
}

impl<'de> DeserializeAs<'de, Game> for GameText {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let text = Self::deserialize(deserializer)?;
        let mut game = Game::from_position(text.start, text.capture);
        game.play_text(&text.moves).map_err(D::Error::custom)?;
        Ok(game)
    }
}
