//! What a player can ask of a match, and why it may say no.

use kalah_engine::{IllegalMove, Level, Pit};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::Role;
use crate::protocol::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Sow(#[serde(with = "Text")] Pit),
    Offer(Proposal),
    /// Names its offer, so that a late press cannot accept a newer one.
    Accept(u32),
    /// Turns an offer down, or withdraws one's own.
    Decline(u32),
    Resign,
    SeatCpu(#[serde(with = "Text")] Level),
}

/// A command, who gives it, and what they were looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Action {
    pub seat: Role,
    pub command: Command,
    /// The match's counter.
    pub counter: u32,
    /// The number of the latest event. Without it, an offer that is sent twice may be made twice.
    pub sequence: Option<u32>,
}

/// Something that happens only if both players want it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Proposal {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: u32,
    pub by: Role,
    pub proposal: Proposal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    Late,
    NotYourTurn,
    NotStarted,
    GameOver,
    OutOfTime,
    StillPlaying,
    NothingToTakeBack,
    CpuPlaysOn,
    OfferGone,
    OwnOffer,
    SeatTaken,
    NotYourSeat,
    WrongLink,
    InRoom,
}

impl Refusal {
    /// What programs know it by.
    pub fn code(self) -> &'static str {
        match self {
            Self::Illegal(_) => "illegal_move",
            Self::Late => "late",
            Self::NotYourTurn => "not_your_turn",
            Self::NotStarted => "not_started",
            Self::GameOver => "game_over",
            Self::OutOfTime => "out_of_time",
            Self::StillPlaying => "still_playing",
            Self::NothingToTakeBack => "nothing_to_take_back",
            Self::CpuPlaysOn => "cpu_plays_on",
            Self::OfferGone => "offer_gone",
            Self::OwnOffer => "own_offer",
            Self::SeatTaken => "seat_taken",
            Self::NotYourSeat => "not_your_seat",
            Self::WrongLink => "wrong_link",
            Self::InRoom => "in_room",
        }
    }
}
