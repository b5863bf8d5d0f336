//! Audiences across nodes. Each node keeps one row for each table that it has viewers at.

use std::sync::Arc;

use kalah_model::table::TableId;
use sqlx::{PgConnection, Postgres, Transaction};
use tokio::{sync::mpsc, time::sleep};

use super::{Cluster, HEARTBEAT, Notice};
use crate::server::{
    Error, Tables,
    live::{LiveTable, Subscription, Viewer},
    store::with_timeout,
};

impl Cluster {
    /// Admits a viewer while holding the table's lock, so that two nodes cannot fill one place.
    pub(in crate::server) async fn admit(
        &self,
        live: &Arc<LiveTable>,
        viewer: Viewer,
        places: u32,
    ) -> Result<Subscription, Error> {
        with_timeout(async {
            let mut transaction = self.lock(live.id).await?;
            self.read(&mut transaction, live).await?;
            let subscription = live.clone().admit(viewer, places);
            self.write(transaction, live).await?;
            Ok(subscription)
        })
        .await?
    }

    /// Writes out each audience that has shrunk, trying until the database takes it.
    pub(in crate::server) async fn share(
        self: Arc<Self>,
        tables: Arc<Tables>,
        mut changed: mpsc::UnboundedReceiver<TableId>,
    ) {
        while let Some(id) = changed.recv().await {
            let live = tables.live.get_or_create(id);
            while with_timeout(async { self.write(self.lock(id).await?, &live).await })
                .await
                .is_err()
            {
                sleep(HEARTBEAT / 2).await;
            }
        }
    }

    pub(super) async fn read_audience(&self, live: &LiveTable) -> Result<(), Error> {
        // Under the lock, so that this cannot overwrite a newer reading with an older one.
        with_timeout(async { self.read(&mut *self.lock(live.id).await?, live).await }).await
    }

    async fn lock(&self, id: TableId) -> sqlx::Result<Transaction<'static, Postgres>> {
        let mut transaction = self.pool.begin().await?;
        // Who was here need not survive a crash, so this commit waits for no disk.
        sqlx::query("SELECT pg_advisory_xact_lock(hashtext($1)), set_config('synchronous_commit', 'off', true)")
            .bind(id.to_string())
            .execute(&mut *transaction)
            .await?;
        Ok(transaction)
    }

    async fn read(&self, connection: &mut PgConnection, live: &LiveTable) -> sqlx::Result<()> {
        let rows: Vec<String> =
            sqlx::query_scalar("SELECT viewers FROM audiences WHERE table_id = $1 AND node <> $2")
                .bind(live.id.to_string())
                .bind(self.node)
                .fetch_all(connection)
                .await?;
        let viewers = rows.iter().flat_map(|row| serde_json::from_str::<Vec<Viewer>>(row));
        live.set_remote_viewers(viewers.flatten().collect());
        Ok(())
    }

    async fn write(
        &self,
        mut transaction: Transaction<'_, Postgres>,
        live: &LiveTable,
    ) -> sqlx::Result<()> {
        let viewers = live.local_viewers();
        let query = if viewers.is_empty() {
            sqlx::query("DELETE FROM audiences WHERE viewers <> $1 AND table_id = $2 AND node = $3")
        } else {
            sqlx::query(
                "INSERT INTO audiences (viewers, table_id, node) VALUES ($1, $2, $3)
                 ON CONFLICT (table_id, node) DO UPDATE SET viewers = $1",
            )
        };
        let viewers = serde_json::to_string(&viewers).unwrap_or_default();
        query
            .bind(viewers)
            .bind(live.id.to_string())
            .bind(self.node)
            .execute(&mut *transaction)
            .await?;
        let notice = Notice::Audience(live.id, self.node).encode();
        sqlx::query(Notice::SEND).bind(notice).execute(&mut *transaction).await?;
        transaction.commit().await
    }
}
