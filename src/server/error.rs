//! Why a request was refused: a code and a status for a program, and words for a player.

use std::fmt;

use axum::{
    Extension, Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use kalah_model::{
    Refusal,
    address::AddressError,
    room::{MOST_FOR_ALL_PLAY_ALL, MOST_PLAYERS, MOST_ROUNDS, RoomRefusal},
    table::{Name, NameError},
};
use serde_json::json;

use super::metrics::METRICS;
use crate::text::{notation, t};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Error {
    Refused(Refusal),
    Room(RoomRefusal),
    BadCode,
    BadOrder,
    NoRoom,
    BadOption(AddressError),
    BadName(NameError),
    BadSubscription,
    UnknownPushService,
    NoTable,
    NoGame,
    NoCookie,
    /// A resume link that was opened in this browser before "Forget me".
    SpentLink,
    ForeignOrigin,
    TooLarge {
        bytes: usize,
    },
    TooMany(Limit),
    ServerFull,
    GalleryFull,
    Storage,
    /// One table's row cannot be read.
    Damaged,
}

/// What one network can have too many of.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Tables,
    Requests,
    Sockets,
    Messages,
    Rooms,
    Guesses,
}

impl Error {
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Refused(refusal) => refusal.code(),
            Self::Room(refusal) => refusal.code(),
            Self::NoRoom => "no_room",
            Self::BadOption(_) | Self::BadSubscription | Self::BadCode | Self::BadOrder => {
                "bad_input"
            }
            Self::UnknownPushService => "unknown_push_service",
            Self::BadName(_) => "bad_name",
            Self::NoTable => "no_table",
            Self::NoGame => "no_game",
            Self::NoCookie => "no_cookie",
            Self::SpentLink => "spent_link",
            Self::ForeignOrigin => "foreign_origin",
            Self::TooLarge { .. } => "too_large",
            Self::TooMany(_) => "too_many",
            Self::ServerFull => "server_full",
            Self::GalleryFull => "gallery_full",
            Self::Storage => "storage",
            Self::Damaged => "damaged",
        }
    }

    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::NotYourSeat)
            | Self::Room(
                RoomRefusal::NotOrganiser
                | RoomRefusal::NotInRoom
                | RoomRefusal::Locked
                | RoomRefusal::Removed,
            )
            | Self::NoCookie
            | Self::SpentLink
            | Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::Refused(Refusal::WrongLink)
            | Self::Room(
                RoomRefusal::WrongCode
                | RoomRefusal::WrongLink
                | RoomRefusal::NoSuchPlayer
                | RoomRefusal::NoSuchGame,
            )
            | Self::NoRoom
            | Self::NoTable
            | Self::NoGame => StatusCode::NOT_FOUND,
            Self::Refused(_) | Self::Room(_) | Self::GalleryFull => StatusCode::CONFLICT,
            Self::BadOption(_)
            | Self::BadName(_)
            | Self::BadSubscription
            | Self::BadCode
            | Self::BadOrder
            | Self::UnknownPushService => StatusCode::BAD_REQUEST,
            Self::TooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::ServerFull | Self::Storage => StatusCode::SERVICE_UNAVAILABLE,
            Self::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// The request was not judged, so sending it again may work.
    pub(crate) fn may_retry(&self) -> bool {
        matches!(self, Self::TooMany(_) | Self::ServerFull | Self::Storage)
    }

    /// The answer to a server function that was stopped before it ran.
    pub(super) fn into_json(self) -> Response {
        let body =
            json!({ "code": self.code(), "message": self.to_string(), "retry": self.may_retry() });
        (self.status(), Json(body)).into_response()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Refused(refusal) => explain(refusal),
            Self::Room(refusal) => t!(
                room_refused,
                code = refusal.code(),
                players = MOST_PLAYERS,
                rounds = MOST_ROUNDS,
                small = MOST_FOR_ALL_PLAY_ALL
            ),
            Self::BadCode => t!(bad_code),
            Self::BadOrder => t!(bad_order),
            Self::NoRoom => t!(no_room),
            Self::BadOption(error) => notation::option(error),
            Self::BadName(NameError::Empty) => t!(name_empty),
            Self::BadName(NameError::TooLong) => t!(name_too_long, most = Name::MAX_LETTERS),
            Self::BadSubscription => t!(bad_subscription),
            Self::UnknownPushService => t!(unknown_push_service),
            Self::NoTable => t!(no_table),
            Self::NoGame => t!(no_game),
            Self::NoCookie => t!(no_cookie),
            Self::SpentLink => t!(spent_link),
            Self::ForeignOrigin => t!(foreign_origin),
            Self::TooLarge { bytes } => t!(too_large, bytes = bytes),
            Self::TooMany(limit) => {
                t!(
                    too_many,
                    limit = ["tables", "requests", "sockets", "messages", "rooms", "guesses"]
                        [limit as usize]
                )
            }
            Self::ServerFull => t!(server_full),
            Self::GalleryFull => t!(gallery_full),
            Self::Storage => t!(storage_failed),
            Self::Damaged => t!(table_damaged),
        })
    }
}

fn explain(refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(cause) => t!(refused_illegal, reason = notation::illegal(cause)),
        Refusal::Late => t!(refused_late),
        Refusal::NotYourTurn => t!(refused_not_your_turn),
        Refusal::NotStarted => t!(refused_not_started),
        Refusal::GameOver => t!(refused_game_over),
        Refusal::OutOfTime => t!(refused_out_of_time),
        Refusal::StillPlaying => t!(refused_still_playing),
        Refusal::NothingToTakeBack => t!(refused_nothing_to_take_back),
        Refusal::CpuPlaysOn => t!(refused_cpu_plays_on),
        Refusal::OfferGone => t!(refused_offer_gone),
        Refusal::OwnOffer => t!(refused_own_offer),
        Refusal::SeatTaken => t!(refused_seat_taken),
        Refusal::NotYourSeat => t!(refused_not_your_seat),
        Refusal::WrongLink => t!(refused_wrong_link),
        Refusal::InRoom => t!(refused_in_room),
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<RoomRefusal> for Error {
    fn from(refusal: RoomRefusal) -> Self {
        Self::Room(refusal)
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        storage_failure(&cause)
    }
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Self {
        let failure = storage_failure(&cause);
        if cause.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt) {
            Self::Damaged
        } else {
            failure
        }
    }
}

fn storage_failure(cause: &dyn fmt::Display) -> Error {
    tracing::error!(%cause, "the database failed");
    METRICS.storage_errors.inc();
    Error::Storage
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), Extension(self), self.to_string()).into_response()
    }
}
