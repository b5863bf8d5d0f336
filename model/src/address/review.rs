//! What a review's address says about its game, beyond the moves.

use kalah_engine::{Game, Side};

use super::Query;
use crate::{Ending, FinishedGame, Player, Role, TimeControl};

/// Anyone can write an address, so its names are cut to a length that no real name reaches.
const LONGEST_NAME: usize = 300;

/// Where a game came from. Whatever cannot be read is left out, since the game matters more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// The side that the viewer played.
    pub you: Option<Side>,
    /// The side that the review is about, whoever is reading it.
    pub about: Option<Side>,
    /// By [`Side::index`].
    pub players: [Option<Player>; 2],
    /// How it stopped, if that was before a row was empty.
    pub stopped: Option<Ending>,
    pub clock: Option<TimeControl>,
    pub table: Option<TableGame>,
    /// The id of a game on this device that is still being played.
    pub saved: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableGame {
    pub id: String,
    pub seat: Option<Role>,
    pub number: u32,
}

const NAMES: [&str; 2] = ["south", "north"];

impl Origin {
    /// A finished game, as `seat` would review it.
    pub fn new(finished: &FinishedGame, seat: Option<Role>) -> Self {
        Self {
            you: seat.map(|seat| finished.side_of(seat)),
            players: finished.players.clone().map(Some),
            stopped: Some(finished.ending).filter(|&ending| ending != Ending::Played),
            clock: finished.clock,
            ..Self::default()
        }
    }

    pub fn read(query: &Query) -> Self {
        let side = |name: &'static str| query.read::<Side>(name).ok().flatten();
        let player = |seat: Side| match query.get(NAMES[seat.index()]) {
            Some(name) => Some(Player::Person(name.chars().take(LONGEST_NAME).collect())),
            None if side("cpu") == Some(seat) => query.read("level").ok()?.map(Player::Cpu),
            None => None,
        };
        let table = || {
            let is_id = |id: &&str| id.bytes().all(|byte| byte.is_ascii_hexdigit());
            Some(TableGame {
                id: query.get("table").filter(is_id)?.into(),
                seat: query.get("as").and_then(|seat| seat.parse().ok()),
                number: query.read("number").ok()??,
            })
        };

        Self {
            you: side("side"),
            about: side("side").or(side("about")),
            saved: query.get("game").map(String::from),
            players: Side::ALL.map(player),
            stopped: query.stopped().ok().flatten(),
            clock: query.read("clock").ok().flatten(),
            table: table(),
        }
    }

    pub fn write(&self, query: &mut Query) {
        match (self.you, self.about) {
            (Some(side), _) => query.set("side", &side),
            (None, Some(side)) => query.set("about", &side),
            (None, None) => {}
        }
        self.saved.as_ref().inspect(|id| query.set("game", id));
        for side in Side::ALL {
            match &self.players[side.index()] {
                Some(Player::Person(name)) => query.set(NAMES[side.index()], name),
                Some(Player::Cpu(level)) => {
                    query.set("cpu", &side);
                    query.set("level", level);
                }
                Some(Player::Local) | None => {}
            }
        }
        query.set_stopped(self.stopped);
        self.clock.inspect(|clock| query.set("clock", clock));
        if let Some(table) = &self.table {
            query.set("table", &table.id);
            query.set("number", &table.number);
            table.seat.inspect(|seat| query.set("as", seat));
        }
    }
}

pub fn review_path(game: &Game, origin: &Origin) -> String {
    let mut query = Query::from_game(game);
    origin.write(&mut query);
    format!("/analysis?{query}")
}

pub fn table_path(id: &str, seat: Option<Role>) -> String {
    format!("/t/{id}{}", as_seat(seat))
}

/// Leads to the review of one of a table's finished games.
pub fn table_game_path(id: &str, seat: Option<Role>, number: u32) -> String {
    format!("/t/{id}/games/{number}{}", as_seat(seat))
}

fn as_seat(seat: Option<Role>) -> String {
    seat.map(|seat| format!("?as={seat}")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use kalah_engine::Level;

    use super::*;

    #[test]
    fn any_name_comes_back_from_an_address_and_disturbs_nothing() {
        let name = Player::Person("مريم &moves=S1+#% ?".into());
        let origin = Origin {
            you: Some(Side::North),
            about: Some(Side::North),
            saved: Some("0abc".into()),
            players: [Some(Player::Cpu(Level::EASY)), Some(name)],
            stopped: Some(Ending::OutOfTime(Side::North)),
            clock: "180+2".parse().ok(),
            table: Some(TableGame { id: "0abc".into(), seat: Some(Role::Host), number: 3 }),
        };
        let mut query = Query::default();
        origin.write(&mut query);
        let query = Query::parse(&query.to_string());
        assert_eq!((Origin::read(&query), query.get("moves")), (origin, None));
    }

    #[test]
    fn the_way_back_leads_only_to_a_table() {
        assert_eq!(Origin::read(&Query::parse("table=../../elsewhere&number=1")).table, None);
    }
}
