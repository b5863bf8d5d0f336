//! What a table's socket carries.

use serde::{Deserialize, Serialize};

use super::Table;

/// The server sends this when it has nothing else to say, and the page sends it back.
pub const BEAT: &str = "beat";
pub const BEAT_SECONDS: u32 = 20;

/// The page sends this to be given the current [`Update`].
pub const SYNC: &str = "sync";

/// Everything there is to know, so that connecting, waking and restarting are one path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// A page from another build reloads when it sees this.
    pub build: String,
    pub table: Table,
    /// The game's position, for programs that have no engine to replay its moves with.
    pub position: String,
    /// The pits that may be sown now, as `S1 S3 S4`.
    pub legal: String,
    /// Whether the host and the guest are connected.
    pub here: [bool; 2],
    pub watchers: u32,
}
