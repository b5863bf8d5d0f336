//! What the server and its pages say to each other. Other programs rely on it, so fields may be
//! added but none may change its name or meaning.

mod game;
mod snapshot;

use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{Player, Role};
pub(crate) use game::GameField;
pub use snapshot::Snapshot;

/// For `#[serde(with = "Text")]` on anything that has a notation.
pub type Text = As<DisplayFromStr>;

/// The server sends this when it has nothing else to say, and the page sends it back.
pub const BEAT: &str = "beat";
pub const BEAT_SECONDS: u32 = 20;

/// The page sends this to be given the current [`Update`].
pub const SYNC: &str = "sync";

/// The page sends this, and the version that its player has in view, to call off their notice.
pub const SEEN: &str = "seen ";
/// On a room's socket: ends each part of the page. No HTML that the server renders holds it.
pub const PART_END: char = '\0';
/// The id of the part that reloads a room's page, unless it holds the page's own build.
pub const RELOAD: &str = "reload";
/// Starts the answer to a command on the socket that was not carried out. Its code follows.
pub const REFUSED: &str = "refused";

/// What a table's socket carries: everything, so that connecting, waking and restarting are one path.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Update {
    /// A page from another build reloads when it sees this.
    pub build: String,
    pub table: Snapshot,
    /// The game's position, for programs that have no engine to replay its moves with.
    #[serde(skip_deserializing)]
    pub position: String,
    /// The pits that may be sown now, as `S1 S3 S4`.
    #[serde(skip_deserializing)]
    pub legal: String,
    /// Whether the host and the guest are connected.
    pub here: [bool; 2],
    pub watchers: u32,
    /// How often the host and the guest have cancelled their resume links.
    pub cancelled_links: [u32; 2],
    /// Whether the host and the guest have asked for notices.
    pub notified: [bool; 2],
}

/// A seat that the calling browser holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub id: String,
    pub role: Role,
    pub table: Snapshot,
    /// Unix time of the table's last change.
    pub active_at: u32,
    /// The browser has put the table away, and nothing has happened there since.
    pub put_away: bool,
}

/// The calling browser's tables, in brief.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Waiting {
    /// How many of them await its move or its answer.
    pub count: u32,
    /// One of those, or else the latest that is in play.
    pub path: Option<String>,
    /// Who sits opposite at that one.
    #[serde(with = "As::<Option<DisplayFromStr>>")]
    pub opponent: Option<Player>,
    /// The way to its newest room, while that lets people in or has games in play.
    pub room: Option<String>,
}
