//! What can be asked of a room, what may come of it, and why it may say no.

use super::{Code, Options, PlayerId, Winner};
use crate::table::{Name, OrganiserLink, RoundSeed};

#[derive(Clone, Debug)]
pub enum RoomCommand {
    /// With the room's code, or with a code for one seat, whose name is then kept.
    Enter {
        code: Code,
        name: Name,
        network: String,
    },
    TakeOver(OrganiserLink),
    Order(Order),
}

/// What only the organiser may do. Rounds are numbered from 1 and boards from 0. Each order names
/// what it is for, so giving it twice does no more than giving it once.
#[derive(Clone, Debug)]
pub enum Order {
    SetOptions(Options),
    StartRound {
        round: usize,
        seed: RoundSeed,
    },
    EndRound {
        round: usize,
    },
    /// With no winner, the game's own result stands again. One that is still in play is stopped.
    Correct {
        round: usize,
        board: usize,
        winner: Option<Winner>,
    },
    /// `after` is the id that was next when the organiser asked.
    Add {
        name: Name,
        code: Code,
        after: PlayerId,
    },
    Rename {
        player: PlayerId,
        name: Name,
    },
    Pause {
        player: PlayerId,
        is_paused: bool,
    },
    Remove(PlayerId),
    /// With no code, ends the one that the player has.
    GiveSeatCode {
        player: PlayerId,
        code: Option<Code>,
    },
    Lock(bool),
    NewCode(Code),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEvent {
    Joined(PlayerId),
    /// A player's name or browser is no longer what their tables have.
    SeatChanged(PlayerId),
    RoundStarted,
    /// Games that are still in play must be stopped.
    GamesStopped,
    /// Something that no table needs to know.
    Changed,
}

impl RoomEvent {
    pub fn concerns_tables(self) -> bool {
        matches!(self, Self::SeatChanged(_) | Self::RoundStarted | Self::GamesStopped)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRefusal {
    WrongCode,
    WrongLink,
    Locked,
    Removed,
    Full,
    NotOrganiser,
    NotInRoom,
    NoSuchPlayer,
    NoSuchGame,
    NoPlayers,
    RoundInPlay,
    TooManyRounds,
    TooManyForAllPlayAll,
}

impl RoomRefusal {
    /// What programs know it by.
    pub fn code(self) -> &'static str {
        match self {
            Self::WrongCode => "wrong_code",
            Self::WrongLink => "wrong_link",
            Self::Locked => "locked",
            Self::Removed => "removed",
            Self::Full => "room_full",
            Self::NotOrganiser => "not_organiser",
            Self::NotInRoom => "not_in_room",
            Self::NoSuchPlayer => "no_player",
            Self::NoSuchGame => "no_game",
            Self::NoPlayers => "no_players",
            Self::RoundInPlay => "round_in_play",
            Self::TooManyRounds => "too_many_rounds",
            Self::TooManyForAllPlayAll => "too_many_for_all_play_all",
        }
    }
}
