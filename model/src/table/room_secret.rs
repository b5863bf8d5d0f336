//! A room's id and its organiser's link, made from the same hashes as a table's.

use std::{fmt, str::FromStr};

use kalah_engine::Random;
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Bits, Browser, TableId};
use crate::UnknownWord;

/// Names a room. It opens nothing: only the organiser's and the players' browsers are let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct RoomId(Bits);

/// The token of the link that moves the organiser's role: its room, then its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OrganiserLink {
    pub room: RoomId,
    secret: Bits,
}

/// All the chance in one round: its deal, its pairing, and its tables' ids.
#[derive(Clone, Copy, Debug)]
pub struct RoundSeed(Bits);

impl Browser {
    /// The id of the room that this browser opens with one form, however often that is sent.
    pub fn room(self, form: u64) -> RoomId {
        RoomId(self.0.derive("room", &form.to_be_bytes()))
    }

    pub(crate) fn organiser_link(self, room: RoomId, since: u32) -> OrganiserLink {
        OrganiserLink { room, secret: self.0.derive(&format!("organiser {since}."), &room.0.0) }
    }
}

impl RoomId {
    /// Differs from room to room, so that nothing can be followed between them.
    pub(crate) fn fingerprint_of(self, text: &str) -> String {
        self.0.derive("fingerprint", text.as_bytes()).to_string()
    }
}

impl OrganiserLink {
    /// The stored key that this opens.
    pub(crate) fn key(self) -> Bits {
        self.secret.derive("key", &[])
    }
}

impl RoundSeed {
    pub fn new(bits: u128) -> Self {
        Self(Bits(bits.to_be_bytes()))
    }

    pub(crate) fn random(self) -> Random {
        Random::new(u128::from_be_bytes(self.0.derive("random", &[]).0) as u64)
    }

    pub(crate) fn table(self, board: usize) -> TableId {
        TableId(self.0.derive("table", &(board as u64).to_be_bytes()))
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for RoomId {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        text.parse().map(Self)
    }
}

impl fmt::Display for OrganiserLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.room, self.secret)
    }
}

impl FromStr for OrganiserLink {
    type Err = UnknownWord;

    fn from_str(token: &str) -> Result<Self, UnknownWord> {
        let (room, secret) = token.split_at_checked(32).ok_or(UnknownWord)?;
        Ok(Self { room: room.parse()?, secret: secret.parse()? })
    }
}
