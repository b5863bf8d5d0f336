//! How a server function fails.

use leptos::{
    prelude::{FromServerFnError, ServerFnErrorErr},
    server_fn::codec::JsonEncoding,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub message: String,
    /// The request was not judged, so sending it again may work. Repeating one is always safe.
    pub retry: bool,
}

impl Failure {
    pub fn unreachable() -> Self {
        Self { message: "The server cannot be reached. Still trying…".into(), retry: true }
    }
}

impl FromServerFnError for Failure {
    type Encoder = JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        // In the browser this is a lost connection or a proxy's page; on the server, a bad request.
        if cfg!(feature = "hydrate") {
            Self::unreachable()
        } else {
            Self { message: error.to_string(), retry: false }
        }
    }
}
