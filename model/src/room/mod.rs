//! A class or a club: who has come in, who plays whom in each round, and how they stand.
//!
//! [`Room::apply`] judges a command, as a match does. The games themselves are ordinary tables.
//! The room says how each should be seated, and [learns](Room::learn) how each has ended.
//!
//! These types are stored as they are, so fields may be added but none may change.

mod code;
mod command;
mod judge;
mod options;
mod pairing;
mod round;
mod standings;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::{
    Time,
    table::{Bits, Browser, OrganiserLink, RoomId},
};
pub use code::Code;
pub use command::{Order, RoomCommand, RoomEvent, RoomRefusal};
pub use options::{Options, Pairing};
pub use round::{Board, Round, Winner};
pub use standings::Standing;

pub const MOST_PLAYERS: usize = 256;
pub const MOST_ROUNDS: usize = 30;
pub const MOST_FOR_ALL_PLAY_ALL: usize = 20;
/// How long the code on the wall lets people in, and how long a code for one seat does.
pub const DOOR_HOURS: u32 = 24;
pub const SEAT_CODE_MINUTES: u32 = 15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    id: RoomId,
    /// Rises with every command that changes it.
    version: u32,
    opened_at: Time,
    /// The fingerprint of the organiser's browser, and the key that its private link opens.
    organiser: String,
    organiser_key: Bits,
    /// The version at which the role last moved, so that no link ever works twice.
    organised_since: u32,
    door: Ticket,
    is_locked: bool,
    /// Fingerprints of the first networks that the room was used from.
    networks: Vec<String>,
    /// Fingerprints of the browsers of removed players, which only a code for one seat lets in again.
    barred: Vec<String>,
    options: Options,
    /// No one is taken out, so a player's place here is their id.
    members: Vec<Member>,
    rounds: Vec<Round>,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct PlayerId(pub usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    name: String,
    /// The fingerprint of the browser that holds the seat, if one does.
    browser: Option<String>,
    status: Status,
    seat_code: Option<Ticket>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Active,
    /// Left out of new rounds.
    Paused,
    /// Only their opponents' results remain.
    Removed,
}

/// A code, for as long as it works.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Ticket {
    code: Code,
    expires_at: Time,
}

/// What a code lets its holder into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrance {
    Door,
    Seat(PlayerId),
}

impl Ticket {
    fn door(now: Time, code: Code) -> Self {
        Self { code, expires_at: now + DOOR_HOURS * 3_600_000 }
    }

    fn seat(now: Time, code: Code) -> Self {
        Self { code, expires_at: now + SEAT_CODE_MINUTES * 60_000 }
    }

    fn code(self, now: Time) -> Option<Code> {
        (now < self.expires_at).then_some(self.code)
    }
}

impl Member {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn seat_code(&self, now: Time) -> Option<Code> {
        self.seat_code?.code(now)
    }

    pub fn browser(&self) -> Option<&str> {
        self.browser.as_deref()
    }
}

impl Room {
    /// `network` is the organiser's address, or the part of it that a school would share.
    pub fn open(now: Time, id: RoomId, organiser: Browser, code: Code, network: &str) -> Self {
        Self {
            id,
            version: 1,
            opened_at: now,
            organiser: organiser.fingerprint(),
            organiser_key: organiser.organiser_link(id, 1).key(),
            organised_since: 1,
            door: Ticket::door(now, code),
            is_locked: false,
            networks: vec![id.fingerprint_of(network)],
            barred: Vec::new(),
            options: Options::default(),
            members: Vec::new(),
            rounds: Vec::new(),
        }
    }

    pub fn id(&self) -> RoomId {
        self.id
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn opened_at(&self) -> Time {
        self.opened_at
    }

    /// The code on the wall, unless it has expired.
    pub fn code(&self, now: Time) -> Option<Code> {
        self.door.code(now)
    }

    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub fn options(&self) -> Options {
        self.options
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// Whether a round has games that are not over.
    pub fn is_playing(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.unfinished() > 0)
    }

    pub fn member(&self, player: PlayerId) -> Option<&Member> {
        self.members.get(player.0)
    }

    /// Everyone who has not been removed, in the order that they came.
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Member)> {
        let all = self.members.iter().enumerate().map(|(id, member)| (PlayerId(id), member));
        all.filter(|(_, member)| member.status != Status::Removed)
    }

    /// The id that the next to come will have.
    pub fn next_player(&self) -> PlayerId {
        PlayerId(self.members.len())
    }

    pub fn is_organiser(&self, browser: Browser) -> bool {
        self.organiser == browser.fingerprint()
    }

    pub fn player_at(&self, browser: Browser) -> Option<PlayerId> {
        let fingerprint = Some(browser.fingerprint());
        self.members.iter().position(|member| member.browser == fingerprint).map(PlayerId)
    }

    /// The private link that moves the organiser's role, if `browser` has that role.
    pub fn organiser_link(&self, browser: Browser) -> Option<OrganiserLink> {
        let link = browser.organiser_link(self.id, self.organised_since);
        self.accepts(link).then_some(link)
    }

    pub fn accepts(&self, link: OrganiserLink) -> bool {
        link.key() == self.organiser_key
    }

    pub fn entrance(&self, now: Time, code: Code) -> Option<Entrance> {
        let seat = self.players().find(|(_, member)| member.seat_code(now) == Some(code));
        let door = (self.code(now) == Some(code)).then_some(Entrance::Door);
        door.or(seat.map(|(player, _)| Entrance::Seat(player)))
    }

    /// Whether the organiser, or someone who has come in, was on `network`.
    pub fn knows_network(&self, network: &str) -> bool {
        self.networks.contains(&self.id.fingerprint_of(network))
    }
}
