//! `kalah replay`.

use anyhow::Result;
use serde_json::json;

use crate::Common;
use crate::input::GameInput;

#[derive(Debug, clap::Args)]
pub struct Replay {
    #[command(flatten)]
    game: GameInput,
    #[command(flatten)]
    common: Common,
}

impl Replay {
    pub(crate) fn run(self) -> Result<()> {
        let game = self.game.read(self.common)?;
        let position = game.position();
        let json = json!({"position": position.to_string(), "moves": game.moves_text()});
        self.common.print(position, json)
    }
}
