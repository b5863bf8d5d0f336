//! What several nodes on one PostgreSQL need beyond storage: each other's news and audiences.
//! Nothing here is trusted to arrive. When in doubt, a node reads everything it is showing again.

mod listener;
mod notice;
mod presence;

use std::{sync::Arc, time::Duration};

use sqlx::{PgPool, postgres::PgPoolOptions};
use url::Url;

use super::{
    Error, Tables,
    store::{TIMEOUT, with_timeout},
};
use notice::Notice;
pub(super) use notice::announce;

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A node that has been silent for this many seconds is taken to be dead.
const DEAD_AFTER: i64 = 10;

pub(super) struct Cluster {
    pool: PgPool,
    node: i64,
}

impl Cluster {
    pub(super) async fn join(database: &Url) -> anyhow::Result<Self> {
        let pool = PgPoolOptions::new().max_connections(5).acquire_timeout(TIMEOUT);
        let cluster = Self { pool: pool.connect(database.as_str()).await?, node: rand::random() };
        cluster.heartbeat().await?;
        Ok(cluster)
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
        with_timeout(async {
            let known =
                sqlx::query("UPDATE nodes SET seen_at = extract(epoch FROM now()) WHERE id = $1");
            let was_removed = known.bind(self.node).execute(&self.pool).await?.rows_affected() == 0;
            if was_removed {
                let join = sqlx::query("INSERT INTO nodes VALUES ($1, extract(epoch FROM now()))");
                join.bind(self.node).execute(&self.pool).await?;
            }
            let dead =
                sqlx::query("DELETE FROM nodes WHERE seen_at < extract(epoch FROM now()) - $1");
            let gone = dead.bind(DEAD_AFTER).execute(&self.pool).await?.rows_affected() > 0;
            self.send(if gone { Notice::NodeGone } else { Notice::Heartbeat }).await?;
            Ok(was_removed)
        })
        .await
    }

    pub(super) async fn leave(&self) -> Result<(), Error> {
        with_timeout(async {
            sqlx::query("DELETE FROM nodes WHERE id = $1")
                .bind(self.node)
                .execute(&self.pool)
                .await?;
            self.send(Notice::NodeGone).await
        })
        .await
    }

    async fn send(&self, notice: Notice) -> sqlx::Result<()> {
        sqlx::query(Notice::SEND).bind(notice.encode()).execute(&self.pool).await.map(drop)
    }
}
