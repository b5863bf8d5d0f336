//! What nodes tell each other through PostgreSQL. A notice only says what to read again.

use kalah_model::table::TableId;
use serde::{Deserialize, Serialize};

use crate::server::store::Statement;

#[derive(Serialize, Deserialize)]
pub(super) enum Notice {
    /// These tables have reached these versions.
    Changed(Vec<(TableId, u32)>),
    /// Someone has come to or left this table, at this node.
    Audience(TableId, i64),
    /// A node has gone, and its viewers with it.
    NodeGone,
    /// Shows that notices are still getting through.
    Heartbeat,
}

impl Notice {
    pub(super) const CHANNEL: &str = "kalah";
    /// Takes [`Self::encode`] as its one parameter. The cast is for sqlx's `Any`, which has no void.
    pub(super) const SEND: &str = "SELECT pg_notify('kalah', $1)::text";

    pub(super) fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Tells the other nodes of changes, if and when the transaction that it runs in commits.
pub(in crate::server) fn announce(changes: Vec<(TableId, u32)>) -> Statement<'static> {
    sqlx::query(Notice::SEND).bind(Notice::Changed(changes).encode())
}
