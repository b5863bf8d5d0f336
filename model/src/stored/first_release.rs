//! Reads format 1 of a table's record. A row moves to the current format at its next change.

use kalah_engine::{Level, Side};
use serde::Deserialize;

use super::row::{OfferField, RowError};
use crate::{
    Ending, Match, Offer, Player, Role, Score, Time,
    protocol::{GameField, Text},
    table::{Bits, Table, TableId},
};

#[derive(Deserialize)]
struct Record {
    table: Fields,
    keys: [Vec<Bits>; 2],
}

#[derive(Deserialize)]
struct Fields {
    version: u32,
    counter: u32,
    began: u32,
    game: GameField,
    south: Role,
    host: Occupant,
    guest: Option<Occupant>,
    ending: Option<Stop>,
    offer: Option<OfferField>,
    earlier: [u32; 3],
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Occupant {
    Person(String),
    Cpu(#[serde(with = "Text")] Level),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stop {
    Resigned(Role),
    Agreed,
}

impl From<Occupant> for Player {
    fn from(occupant: Occupant) -> Self {
        match occupant {
            Occupant::Person(name) => Self::Person(name),
            Occupant::Cpu(level) => Self::Cpu(level),
        }
    }
}

pub(super) fn read_table(id: TableId, json: &str, active_at: Time) -> Result<Table, RowError> {
    let Record { table: old, keys } = serde_json::from_str(json).map_err(RowError::Json)?;
    let host_side = if old.south == Role::Host { Side::South } else { Side::North };
    let open = Match::open(
        active_at,
        old.game.replay().ok_or(RowError::Moves)?,
        old.host.into(),
        host_side,
    );
    let [host, guest, draws] = old.earlier;
    let state = Match {
        guest: old.guest.map(Player::from),
        stopped: old.ending.map(|stop| match stop {
            Stop::Resigned(role) => Ending::Resigned(open.side_of(role)),
            Stop::Agreed => Ending::Agreed,
        }),
        offer: old.offer.map(Offer::from),
        counter: old.counter,
        began: old.began,
        earlier: Score { host, guest, draws },
        // Offers took their ids from the version, so numbering events from there repeats none.
        sequence: old.version,
        ..open
    };
    Ok(Table { version: old.version, keys, ..Table::unseated(id, state) })
}
