//! Audiences across nodes. Each node keeps one row for each table that it has viewers at.

use std::sync::Arc;

use sqlx::{PgConnection, Postgres, Transaction};
use tokio::{sync::mpsc, time::sleep};

use super::{Cluster, PULSE};
use crate::{
    server::{
        Error, Tables,
        audience::Viewer,
        notice::Notice,
        room::{Room, Visit},
        store::patiently,
    },
    table::TableId,
};

impl Cluster {
    /// Admits a viewer while holding the table's lock, so that two nodes cannot fill one place.
    pub(in crate::server) async fn admit(
        &self,
        room: &Arc<Room>,
        viewer: Viewer,
        places: u32,
    ) -> Result<Visit, Error> {
        patiently(async {
            let mut transaction = self.lock(room.id).await?;
            self.read(&mut transaction, room).await?;
            let visit = room.clone().admit(viewer, places);
            self.write(transaction, room).await?;
            Ok(visit)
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
            let room = tables.rooms.enter(id);
            while patiently(async { self.write(self.lock(id).await?, &room).await }).await.is_err()
            {
                sleep(PULSE / 2).await;
            }
        }
    }

    pub(super) async fn read_audience(&self, room: &Room) -> Result<(), Error> {
        // Under the lock, so that this cannot overwrite a newer reading with an older one.
        patiently(async { self.read(&mut *self.lock(room.id).await?, room).await }).await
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

    async fn read(&self, connection: &mut PgConnection, room: &Room) -> sqlx::Result<()> {
        let rows: Vec<String> =
            sqlx::query_scalar("SELECT viewers FROM audiences WHERE table_id = $1 AND node <> $2")
                .bind(room.id.to_string())
                .bind(self.node)
                .fetch_all(connection)
                .await?;
        let viewers = rows.iter().flat_map(|row| serde_json::from_str::<Vec<Viewer>>(row));
        room.set_remote_viewers(viewers.flatten().collect());
        Ok(())
    }

    async fn write(
        &self,
        mut transaction: Transaction<'_, Postgres>,
        room: &Room,
    ) -> sqlx::Result<()> {
        let viewers = room.local_viewers();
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
            .bind(room.id.to_string())
            .bind(self.node)
            .execute(&mut *transaction)
            .await?;
        let notice = Notice::Audience(room.id, self.node).encode();
        sqlx::query(Notice::SEND).bind(notice).execute(&mut *transaction).await?;
        transaction.commit().await
    }
}
