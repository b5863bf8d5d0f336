//! How a server function fails.

use std::fmt;

use leptos::prelude::{FromServerFnError, ServerFnErrorErr};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    /// What programs know it by.
    #[serde(skip_deserializing)]
    pub code: String,
    /// Words for a player. There are none if the server was not reached.
    pub message: String,
    /// The request was not judged, so sending it again may work.
    pub retry: bool,
}

impl Failure {
    pub(super) fn unreached() -> Self {
        Self { code: String::new(), message: String::new(), retry: true }
    }

    pub fn reason(&self) -> Option<String> {
        Some(self.message.clone()).filter(|message| !message.is_empty())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl FromServerFnError for Failure {
    type Encoder = leptos::server_fn::codec::JsonEncoding;

    fn from_server_fn_error(error: ServerFnErrorErr) -> Self {
        Self { code: "bad_input".into(), message: error.to_string(), retry: false }
    }
}
