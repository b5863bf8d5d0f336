//! The JSON in the database's `record` columns.
//!
//! Each record names its format. A node refuses a newer one, whose fields it would drop on writing.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use super::first_release;
use crate::{
    Ending, Event, FinishedGame, GameResult, Match, Offer, Player, Proposal, Role, Score, Time,
    TimeControl,
    matches::Clock,
    protocol::{GameField, Text},
    table::{Bits, RoomSeats, Table, TableId},
};

pub(super) const FORMAT: u32 = 4;

#[derive(Debug)]
pub enum RowError {
    Newer(u32),
    Json(serde_json::Error),
    Moves,
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Newer(format) => {
                write!(f, "the record is in format {format}, of a newer release")
            }
            // The error's own words could quote a player's name.
            Self::Json(error) => write!(f, "the record is damaged at column {}", error.column()),
            Self::Moves => f.write_str("the record's moves are not a game"),
        }
    }
}

impl std::error::Error for RowError {}

#[derive(Serialize, Deserialize)]
struct TableRow {
    format: u32,
    version: u32,
    game: GameField,
    south: Role,
    #[serde(with = "Text")]
    host: Player,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    guest: Option<Player>,
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    stopped: Option<Ending>,
    offer: Option<OfferField>,
    #[serde(
        with = "As::<Option<DisplayFromStr>>",
        default,
        skip_serializing_if = "Option::is_none"
    )]
    clock: Option<Clock>,
    counter: u32,
    began: u32,
    host_wins: u32,
    guest_wins: u32,
    draws: u32,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    results: Vec<GameResult>,
    sequence: u32,
    events: Vec<Event>,
    changed_at: u64,
    keys: [Vec<Bits>; 2],
    cancelled_links: [u32; 2],
    #[serde(default)]
    subscribers: [Vec<String>; 2],
    #[serde(default)]
    left_at: [Option<u32>; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<RoomSeats>,
}

#[derive(Serialize, Deserialize)]
struct GameRow {
    format: u32,
    number: u32,
    game: GameField,
    #[serde(with = "As::<[DisplayFromStr; 2]>")]
    players: [Player; 2],
    south: Role,
    #[serde(with = "Text")]
    ending: Ending,
    #[serde(with = "As::<Option<DisplayFromStr>>", default)]
    clock: Option<TimeControl>,
    ended_at: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OfferField {
    id: u32,
    by: Role,
    proposal: Proposal,
}

impl From<OfferField> for Offer {
    fn from(OfferField { id, by, proposal }: OfferField) -> Self {
        Self { id, by, proposal }
    }
}

pub fn write_table(table: &Table) -> String {
    let state = &table.state;
    to_json(&TableRow {
        format: FORMAT,
        version: table.version,
        game: GameField::new(&state.game),
        south: state.south,
        host: state.host.clone(),
        guest: state.guest.clone(),
        stopped: state.stopped,
        offer: state.offer.map(|Offer { id, by, proposal }| OfferField { id, by, proposal }),
        clock: state.clock.clone(),
        counter: state.counter,
        began: state.began,
        host_wins: state.earlier.host,
        guest_wins: state.earlier.guest,
        draws: state.earlier.draws,
        results: state.results.clone(),
        sequence: state.sequence,
        events: state.recent.clone(),
        changed_at: state.changed_at.0,
        keys: table.keys.clone(),
        cancelled_links: table.cancelled_links,
        subscribers: table.subscribers.clone(),
        left_at: table.left_at,
        room: table.room.clone(),
    })
}

/// `active_at` is the row's own time, which is all that the first release kept.
pub fn read_table(id: TableId, json: &str, active_at: Time) -> Result<Table, RowError> {
    if format_of(json)?.is_none() {
        return first_release::read_table(id, json, active_at);
    }
    let row: TableRow = serde_json::from_str(json).map_err(RowError::Json)?;
    let state = Match {
        game: row.game.replay().ok_or(RowError::Moves)?,
        south: row.south,
        host: row.host,
        guest: row.guest,
        stopped: row.stopped,
        offer: row.offer.map(Offer::from),
        clock: row.clock,
        counter: row.counter,
        began: row.began,
        earlier: Score { host: row.host_wins, guest: row.guest_wins, draws: row.draws },
        results: row.results,
        sequence: row.sequence,
        recent: row.events,
        changed_at: Time(row.changed_at),
    };
    Ok(Table {
        id,
        version: row.version,
        state,
        keys: row.keys,
        cancelled_links: row.cancelled_links,
        subscribers: row.subscribers,
        left_at: row.left_at,
        room: row.room,
    })
}

pub fn write_game(finished: &FinishedGame) -> String {
    to_json(&GameRow {
        format: FORMAT,
        number: finished.number,
        game: GameField::new(&finished.game),
        players: finished.players.clone(),
        south: finished.south,
        ending: finished.ending,
        clock: finished.clock,
        ended_at: finished.ended_at.0,
    })
}

pub fn read_game(json: &str) -> Result<FinishedGame, RowError> {
    format_of(json)?;
    let GameRow { number, game, players, south, ending, clock, ended_at, .. } =
        serde_json::from_str(json).map_err(RowError::Json)?;
    let (game, ended_at) = (game.replay().ok_or(RowError::Moves)?, Time(ended_at));
    Ok(FinishedGame { number, game, players, south, ending, clock, ended_at })
}

/// `None` for the first release, which named no format.
pub(super) fn format_of(json: &str) -> Result<Option<u32>, RowError> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<u32>,
    }
    match serde_json::from_str::<Header>(json).map_err(RowError::Json)?.format {
        Some(newer) if newer > FORMAT => Err(RowError::Newer(newer)),
        format => Ok(format),
    }
}

pub(super) fn to_json(row: &impl Serialize) -> String {
    serde_json::to_string(row).expect("a row is only strings, numbers and lists")
}
