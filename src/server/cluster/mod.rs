//! What several nodes on one PostgreSQL need beyond storage: each other's news and audiences.
//! Nothing here is trusted to arrive. When in doubt, a node reads everything it is showing again.

mod listener;
mod notice;
mod presence;
mod waiting;

use std::{sync::Arc, time::Duration};

use super::{
    Error, Tables,
    store::{Cell, Pool},
};
use notice::Notice;

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A node that has been silent for this many seconds is taken to be dead.
const DEAD_AFTER: i64 = 10;

pub(super) struct Cluster {
    pool: Arc<Pool>,
    node: i64,
}

impl Cluster {
    pub(super) async fn join(pool: Arc<Pool>) -> Result<Arc<Self>, Error> {
        let cluster = Self { node: pool.node, pool };
        cluster.heartbeat().await?;
        Ok(Arc::new(cluster))
    }

    pub(super) fn start(self: &Arc<Self>, tables: &Arc<Tables>) {
        tokio::spawn(listener::run(self.clone(), tables.clone()));
        let (cluster, tables) = (self.clone(), tables.clone());
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(HEARTBEAT).await;
                if matches!(cluster.heartbeat().await, Ok(true)) {
                    tables.live.all().iter().for_each(|live| live.audience_changed());
                }
            }
        });
    }

    /// Says that this node lives and removes any that do not. Returns whether this one had been
    /// removed itself, as happens when the database was away.
    async fn heartbeat(&self) -> Result<bool, Error> {
        let node = [Cell::Number(self.node)];
        let known =
            "UPDATE nodes SET seen_at = extract(epoch FROM now()) WHERE id = $1 RETURNING id";
        let was_removed = self.pool.query(known, &node).await?.is_empty();
        if was_removed {
            let join =
                "INSERT INTO nodes VALUES ($1, extract(epoch FROM now())) ON CONFLICT DO NOTHING";
            self.pool.query(join, &node).await?;
        }
        let dead = "DELETE FROM nodes WHERE id IN
                    (SELECT id FROM nodes WHERE seen_at < extract(epoch FROM now()) - $1 FOR UPDATE SKIP LOCKED) RETURNING id";
        let gone = self.pool.query(dead, &[Cell::Number(DEAD_AFTER)]).await?;
        self.send(if gone.is_empty() { Notice::Heartbeat } else { Notice::NodeGone }).await?;
        Ok(was_removed)
    }

    pub(super) async fn leave(&self) -> Result<(), Error> {
        self.pool.query("DELETE FROM nodes WHERE id = $1", &[Cell::Number(self.node)]).await?;
        self.send(Notice::NodeGone).await
    }

    async fn send(&self, notice: Notice) -> Result<(), Error> {
        let cells = [Cell::text(Notice::CHANNEL), notice.encode()];
        self.pool.query("SELECT pg_notify($1, $2)::text", &cells).await.map(drop)
    }
}
