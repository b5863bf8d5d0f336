//! A game on this device, and how it is kept. A saved game is the query string that would start it.

use kalah_engine::{Game, Level, Pit, Side};

use crate::{
    board::{Cast, Phase, Scene, Speed},
    browser::{self, storage},
    play::address::{Parameters, read, read_game, read_side, write_game},
};

const KEY: &str = "game.";

#[derive(Clone, Debug, PartialEq)]
pub struct LocalGame {
    pub game: Game,
    /// The CPU's level and the person's side. `None` for two on one device.
    pub cpu: Option<(Level, Side)>,
    pub resigned: Option<Side>,
    pub speed: Option<Speed>,
}

impl LocalGame {
    /// `coin` settles `side=random`.
    pub fn read(get: Parameters, against_cpu: bool, coin: bool) -> Result<Self, String> {
        let cpu = || -> Result<(Level, Side), String> {
            Ok((read(get, "level")?.unwrap_or(Level::NORMAL), read_side(get, coin)?))
        };
        Ok(Self {
            game: read_game(get)?,
            cpu: against_cpu.then(cpu).transpose()?,
            resigned: read(get, "resigned")?,
            speed: get("speed").and_then(|name| Speed::named(&name)),
        })
    }

    pub fn query(&self) -> String {
        let mut query = write_game(&self.game);
        if let Some((level, side)) = self.cpu {
            query += &format!("&level={level}&side={side}");
        }
        if let Some(side) = self.resigned {
            query += &format!("&resigned={side}");
        }
        if let Some(speed) = self.speed {
            query += &format!("&speed={}", speed.name());
        }
        query
    }

    /// The game saved as `id`, and the Unix time in seconds when it was last played.
    pub fn load(id: &str) -> Option<(Self, u32)> {
        let get = browser::parameters(&storage::get(&[KEY, id].concat())?);
        let played = get("played").and_then(|time| time.parse().ok()).unwrap_or(0);
        Some((Self::read(&get, get("level").is_some(), false).ok()?, played))
    }

    /// Says whether the browser kept it.
    pub fn save(&self, id: &str) -> bool {
        let played = browser::now() / 1000;
        storage::set(&[KEY, id].concat(), &format!("{}&played={played}", self.query()))
    }

    pub fn saved_ids() -> Vec<String> {
        storage::keys().iter().filter_map(|key| key.strip_prefix(KEY)).map(Into::into).collect()
    }

    pub fn path(&self) -> &'static str {
        if self.cpu.is_some() { "/play/cpu" } else { "/play/local" }
    }

    pub fn turn(&self) -> Option<Side> {
        self.game.position().turn().filter(|_| self.resigned.is_none())
    }

    /// The CPU's level, when it is the CPU's turn.
    pub fn cpu_due(&self) -> Option<Level> {
        self.cpu.filter(|(_, mine)| self.turn() == Some(mine.other())).map(|(level, _)| level)
    }

    pub fn sow(&mut self, pit: Pit) {
        _ = self.game.play(pit);
    }

    /// The game before a person's last decision, however many CPU moves came after it.
    pub fn undone(&self) -> Option<Self> {
        let mut earlier = Self { resigned: None, ..self.clone() };
        if self.resigned.is_none() {
            let by_person = |side: Side| self.cpu.is_none_or(|(_, mine)| mine == side);
            let decision = self.game.sowings().iter().rposition(|s| by_person(s.pit().side()))?;
            earlier.game.truncate(decision);
        }
        Some(earlier)
    }

    pub fn scene(&self) -> Scene {
        let mut cast = Cast::default();
        if let Some((level, mine)) = self.cpu {
            let (me, it) = (mine.index(), mine.other().index());
            cast.notes = Cast::default().names;
            cast.notes[it] += &format!(" · level {level}");
            (cast.names[me], cast.names[it], cast.you) = ("You".into(), "CPU".into(), Some(mine));
        }
        let (phase, headline) = match (self.resigned, self.turn()) {
            (Some(side), _) => (Phase::Over, cast.resignation(side)),
            (_, None) => (Phase::Over, cast.result(self.game.position()).unwrap_or_default()),
            _ if self.cpu_due().is_some() => (Phase::Waiting, "CPU is thinking…".into()),
            (_, Some(side)) => (Phase::YourMove, cast.turn_of(side)),
        };
        Scene { game: self.game.clone(), cast, phase, headline, ..Scene::idle("") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::address::parameters;

    fn game(query: &str) -> LocalGame {
        LocalGame::read(&parameters(query), query.contains("level"), false).unwrap()
    }

    #[test]
    fn a_saved_game_comes_back_whole() {
        let query = "seeds=3&capture=off&moves=S1-N2&level=400&side=N&resigned=N&speed=slow";
        assert_eq!(game(query).query(), query);
    }

    #[test]
    fn undo_crosses_the_cpus_whole_chain() {
        let undone = game("level=700&side=S&moves=S1-N3-N4").undone().unwrap();
        assert_eq!(undone.game.moves_text(), "");
        assert_eq!(game("level=700&side=N&moves=S3-S6").undone(), None);
        assert_eq!(game("moves=S1-N3-N4").undone().unwrap().game.moves_text(), "S1 N3");
    }
}
