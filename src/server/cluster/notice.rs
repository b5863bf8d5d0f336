//! What nodes tell each other of their audiences. A notice only says what to read again.

use kalah_model::table::TableId;
use serde::{Deserialize, Serialize};

use crate::server::store::Cell;

#[derive(Serialize, Deserialize)]
pub(super) enum Notice {
    /// Someone has come to or left this table, at this node.
    Audience(TableId, i64),
    /// A node has gone, and its viewers with it.
    NodeGone,
    /// Shows that notices are still getting through.
    Heartbeat,
}

impl Notice {
    pub(super) const CHANNEL: &str = "kalah";

    pub(super) fn encode(&self) -> Cell {
        Cell::Text(serde_json::to_string(self).unwrap_or_default())
    }
}
