//! Why a request was refused, in words for a player and as a status for a program.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};

use super::metrics::METRICS;
use crate::table::Refusal;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("{0}")]
    BadInput(String),
    #[error("There is no table at this address. It may have expired.")]
    NoTable,
    #[error(
        "A seat is kept with a cookie, and this browser sent none. Allow cookies and try again."
    )]
    NoCookie,
    #[error("This request came from another site, so it was refused.")]
    ForeignOrigin,
    #[error("This request is too large. The limit is {0} bytes.")]
    TooLarge(usize),
    #[error("Too many {0} from your network. Please wait a moment.")]
    TooMany(&'static str),
    #[error("The server is full. Please try again soon.")]
    ServerFull,
    #[error("The gallery is full. You will be let in when someone leaves.")]
    GalleryFull,
    #[error("The server cannot save games just now. Nothing is lost; please try again.")]
    Storage,
}

impl Error {
    pub fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Refused(Refusal::NotYourSeat) | Self::NoCookie | Self::ForeignOrigin => {
                StatusCode::FORBIDDEN
            }
            Self::Refused(Refusal::WrongLink) | Self::NoTable => StatusCode::NOT_FOUND,
            Self::Refused(_) | Self::GalleryFull => StatusCode::CONFLICT,
            Self::BadInput(_) => StatusCode::BAD_REQUEST,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::ServerFull | Self::Storage => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        tracing::error!(%cause, "the database failed");
        METRICS.storage_errors.inc();
        Self::Storage
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), self.to_string()).into_response()
    }
}
