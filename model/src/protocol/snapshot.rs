//! A table as its players and spectators are shown it.

use kalah_engine::{Level, Side};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_with::{As, DisplayFromStr};

use super::{GameField, Text};
use crate::{
    Ending, Event, GameResult, Match, Offer, Player, Proposal, Role, Score, Time, TimeControl,
    matches::Clock,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    /// Rises with every change to the table.
    pub version: u32,
    pub state: Match,
    /// The server's time. It is sent only with a clock.
    pub sent_at: Time,
}

#[cfg(feature = "server")]
impl Snapshot {
    pub fn new(table: &crate::table::Table, now: Time) -> Self {
        Self { version: table.version(), state: table.state().clone(), sent_at: now }
    }
}

#[derive(Serialize, Deserialize)]
struct WireTable {
    version: u32,
    counter: u32,
    began: u32,
    game: GameField,
    south: Role,
    host: WirePlayer,
    guest: Option<WirePlayer>,
    ending: Option<WireEnding>,
    offer: Option<WireOffer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<WireClock>,
    /// The host's wins, the guest's wins, and draws.
    earlier: [u32; 3],
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    results: Vec<GameResult>,
    sequence: u32,
    events: Vec<Event>,
    changed_at: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WirePlayer {
    Person(String),
    Cpu(#[serde(with = "Text")] Level),
}

/// How a game stopped before a row was empty.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireEnding {
    Resigned(Role),
    Agreed,
    OutOfTime(Role),
    Awarded(Option<Role>),
}

/// In milliseconds. The mover's time runs down from `since`, once both have moved, not counting
/// the first `carried` moves.
#[derive(Serialize, Deserialize)]
struct WireClock {
    #[serde(with = "Text")]
    control: TimeControl,
    south: u32,
    north: u32,
    since: u64,
    now: u64,
    carried: usize,
}

#[derive(Serialize, Deserialize)]
struct WireOffer {
    id: u32,
    by: Role,
    proposal: Proposal,
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (state, game) = (&self.state, &self.state.game);
        let player = |player: &Player| match player {
            Player::Person(name) => WirePlayer::Person(name.clone()),
            Player::Local => WirePlayer::Person(String::new()),
            Player::Cpu(level) => WirePlayer::Cpu(*level),
        };
        let wire = WireTable {
            version: self.version,
            counter: state.counter,
            began: state.began,
            game: GameField::new(game),
            south: state.south,
            host: player(&state.host),
            guest: state.guest.as_ref().map(player),
            ending: match state.stopped {
                Some(Ending::Resigned(side)) => Some(WireEnding::Resigned(state.role_of(side))),
                Some(Ending::OutOfTime(side)) => Some(WireEnding::OutOfTime(state.role_of(side))),
                Some(Ending::Agreed) => Some(WireEnding::Agreed),
                Some(Ending::Awarded(side)) => {
                    Some(WireEnding::Awarded(side.map(|side| state.role_of(side))))
                }
                Some(Ending::Played) | None => None,
            },
            offer: state.offer.map(|Offer { id, by, proposal }| WireOffer { id, by, proposal }),
            clock: state.clock.as_ref().map(|&Clock { control, since, carried, .. }| {
                let [south, north] =
                    Side::ALL.map(|side| state.time_left(side, since).unwrap_or(0));
                WireClock { control, south, north, since: since.0, now: self.sent_at.0, carried }
            }),
            earlier: [state.earlier.host, state.earlier.guest, state.earlier.draws],
            results: state.results.clone(),
            sequence: state.sequence,
            events: state.recent.clone(),
            changed_at: state.changed_at.seconds(),
        };
        wire.serialize(serializer)
    }
}

/// Reading a game replays it, so it is always legal.
impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wire = WireTable::deserialize(deserializer)?;
        let game = wire.game.replay().ok_or_else(|| D::Error::custom("illegal moves"))?;
        let player = |player: WirePlayer| match player {
            WirePlayer::Person(name) => Player::Person(name),
            WirePlayer::Cpu(level) => Player::Cpu(level),
        };
        let [host, guest, draws] = wire.earlier;
        let side = |role: Role| if role == wire.south { Side::South } else { Side::North };
        let sent_at = Time(wire.clock.as_ref().map_or(0, |clock| clock.now));
        let state = Match {
            game,
            south: wire.south,
            host: player(wire.host),
            guest: wire.guest.map(player),
            stopped: wire.ending.map(|ending| match ending {
                WireEnding::Resigned(role) => Ending::Resigned(side(role)),
                WireEnding::OutOfTime(role) => Ending::OutOfTime(side(role)),
                WireEnding::Agreed => Ending::Agreed,
                WireEnding::Awarded(role) => Ending::Awarded(role.map(side)),
            }),
            offer: wire.offer.map(|WireOffer { id, by, proposal }| Offer { id, by, proposal }),
            clock: wire.clock.map(|WireClock { control, south, north, since, carried, .. }| {
                Clock {
                    left: [south, north],
                    since: Time(since),
                    carried,
                    ..Clock::new(control, 0)
                }
            }),
            counter: wire.counter,
            began: wire.began,
            earlier: Score { host, guest, draws },
            results: wire.results,
            sequence: wire.sequence,
            recent: wire.events,
            changed_at: Time::from_seconds(wire.changed_at),
        };
        Ok(Self { version: wire.version, state, sent_at })
    }
}
