//! Which of a room's players are waiting at other nodes.

use kalah_model::{room::PlayerId, table::RoomId};

use super::Cluster;
use crate::server::{Error, store::Cell};

/// A row that has not been renewed for five seconds is of a node that has no one here any more.
const EXCHANGE: &str = "
    WITH own AS (
        INSERT INTO room_audiences SELECT id, $2, $3, extract(epoch FROM now()) FROM rooms
        WHERE id = $1 AND $3 <> '[]'
        ON CONFLICT (room_id, node) DO UPDATE SET players = $3, seen_at = excluded.seen_at
    )
    SELECT players FROM room_audiences
    WHERE room_id = $1 AND node <> $2 AND seen_at > extract(epoch FROM now()) - 5";

impl Cluster {
    /// Tells the others who is waiting here, and gives back who is waiting at them.
    pub(in crate::server) async fn exchange_waiting(
        &self,
        room: RoomId,
        here: &[PlayerId],
    ) -> Result<Vec<PlayerId>, Error> {
        let here = Cell::Text(serde_json::to_string(here).unwrap_or_default());
        let rows =
            self.pool.query(EXCHANGE, &[Cell::text(room), Cell::Number(self.node), here]).await?;
        let lists =
            rows.iter().flat_map(|row| serde_json::from_str::<Vec<PlayerId>>(row[0].as_text()));
        Ok(lists.flatten().collect())
    }
}
