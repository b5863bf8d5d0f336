//! Audiences across nodes. Each node keeps one row for each table that it has viewers at.

use std::sync::Arc;

use kalah_model::table::TableId;
use sqlx::Executor;
use tokio::{sync::mpsc, time::sleep};

use super::{Cluster, HEARTBEAT, Notice};
use crate::server::{
    Error, Tables,
    live::{LiveTable, Subscription, Viewer},
    store::{Cell, Row},
};

const READ: &str = "SELECT viewers FROM audiences WHERE table_id = $1 AND node <> $2";
/// Who was here need not survive a crash, so this waits for no disk.
const WRITE: &str = "
    WITH emptied AS (
        DELETE FROM audiences WHERE table_id = $1 AND node = $2 AND $3 = '[]'
    ), filled AS (
        INSERT INTO audiences SELECT $1, $2, $3 WHERE $3 <> '[]' ON CONFLICT (table_id, node) DO UPDATE SET viewers = $3
    )
    SELECT pg_notify($4, $5)::text, set_config('synchronous_commit', 'off', true)";

impl Cluster {
    pub(in crate::server) async fn admit(
        &self,
        live: &Arc<LiveTable>,
        viewer: Viewer,
        places: u32,
    ) -> Result<Subscription, Error> {
        let admit = async {
            let _order = live.audience_lock.lock().await;
            let mut lease = self.pool.lease().await?;
            lease.connection.execute("BEGIN").await?;
            // So that two nodes cannot fill one place in the gallery. Players always get in.
            if let Viewer::Spectator { .. } = viewer {
                lease
                    .query(
                        "SELECT pg_advisory_xact_lock(hashtext($1))::text",
                        &[Cell::text(live.id)],
                    )
                    .await?;
            }
            take_in(live, &lease.query(READ, &self.key(live)).await?);
            let subscription = live.clone().admit(viewer, places);
            lease.query(WRITE, &self.row(live)).await?;
            lease.connection.execute("COMMIT").await?;
            lease.give_back();
            Ok(subscription)
        };
        self.pool.with_timeout(admit).await?
    }

    /// Writes out each audience that has shrunk, trying until the database takes it.
    pub(in crate::server) async fn share(
        self: Arc<Self>,
        tables: Arc<Tables>,
        mut changed: mpsc::UnboundedReceiver<TableId>,
    ) {
        while let Some(id) = changed.recv().await {
            let live = tables.live.get_or_create(id);
            let order = live.audience_lock.lock().await;
            let written = self.pool.query(WRITE, &self.row(&live)).await;
            drop(order);
            if written.is_err() {
                live.audience_changed();
                sleep(HEARTBEAT / 2).await;
            }
        }
    }

    pub(in crate::server) async fn read_audience(&self, live: &LiveTable) -> Result<(), Error> {
        let _order = live.audience_lock.lock().await;
        take_in(live, &self.pool.query(READ, &self.key(live)).await?);
        Ok(())
    }

    fn key(&self, live: &LiveTable) -> [Cell; 2] {
        [Cell::text(live.id), Cell::Number(self.node)]
    }

    fn row(&self, live: &LiveTable) -> [Cell; 5] {
        let ([table, node], viewers) =
            (self.key(live), serde_json::to_string(&live.local_viewers()));
        let notice = Notice::Audience(live.id, self.node).encode();
        [table, node, Cell::Text(viewers.unwrap_or_default()), Cell::text(Notice::CHANNEL), notice]
    }
}

fn take_in(live: &LiveTable, rows: &[Row]) {
    let viewers = rows.iter().flat_map(|row| serde_json::from_str::<Vec<Viewer>>(row[0].as_text()));
    live.set_remote_viewers(viewers.flatten().collect());
}
