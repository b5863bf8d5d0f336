//! Tables on disk. A write is answered only once it has been synced.

mod connect;
mod writer;

use std::{
    io,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::anyhow;
use sqlx::AnyPool;

use super::{Error, Retention};
use crate::table::{Browser, Record, TableId};
pub use connect::Database;
use writer::{Write, Writer};

pub(super) const PATIENCE: Duration = Duration::from_secs(4);
const DAY: i64 = 24 * 60 * 60;
/// The most tables listed for one browser.
const LISTED: i64 = 200;

pub struct Store {
    pool: AnyPool,
    writer: Writer,
}

/// One of a browser's tables.
pub struct Held {
    pub id: TableId,
    pub record: Record,
    /// Unix time of the last change.
    pub active_at: i64,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(database: &Database) -> anyhow::Result<Self> {
        let pool = connect::open(database)
            .await
            .map_err(|cause| anyhow!("cannot use the database at {database}: {cause}"))?;
        let shared = matches!(database, Database::Postgres(_));
        Ok(Self { writer: Writer::start(pool.clone(), shared), pool })
    }

    pub async fn load(&self, id: TableId) -> Result<Record, Error> {
        let query =
            sqlx::query_scalar("SELECT record FROM tables WHERE id = $1").bind(id.to_string());
        let json: Option<String> = patiently(query.fetch_optional(&self.pool)).await?;
        Ok(decode(&json.ok_or(Error::NoTable)?)?)
    }

    /// Stores `record` if it directly follows the stored version, and says whether it did.
    pub async fn save(
        &self,
        id: TableId,
        record: &Record,
        newcomer: Option<Browser>,
    ) -> Result<bool, Error> {
        self.writer.commit(Write::new(id, record, newcomer, now())?).await
    }

    /// A browser's tables, the most recently active first.
    pub async fn held_by(&self, browser: Browser) -> Result<Vec<Held>, Error> {
        let query = sqlx::query_as(
            "SELECT id, record, active_at FROM holders JOIN tables ON id = table_id
             WHERE browser = $1 ORDER BY active_at DESC LIMIT $2",
        )
        .bind(browser.fingerprint())
        .bind(LISTED);
        let rows: Vec<(String, String, i64)> = patiently(query.fetch_all(&self.pool)).await?;
        rows.into_iter()
            .map(|(id, json, active_at)| {
                Ok(Held { id: decode_id(&id)?, record: decode(&json)?, active_at })
            })
            .collect()
    }

    pub async fn awaiting_cpu(&self) -> Result<Vec<TableId>, Error> {
        let query = sqlx::query_scalar("SELECT id FROM tables WHERE cpu_due = 1");
        let ids: Vec<String> = patiently(query.fetch_all(&self.pool)).await?;
        ids.iter().map(|id| Ok(decode_id(id)?)).collect()
    }

    /// Deletes tables past their time, a few at once so that moves are not kept waiting.
    pub async fn expire(&self, retention: Retention) -> Result<(), Error> {
        let today = now() / DAY;
        for (joined, days) in [(0_i64, retention.keep_unjoined_days), (1, retention.keep_days)] {
            let batch = || {
                sqlx::query(
                    "DELETE FROM tables WHERE active_on < $2 AND id IN
                     (SELECT id FROM tables WHERE joined = $1 AND active_on < $2 LIMIT 200)",
                )
                .bind(joined)
                .bind(today - i64::from(days.get()))
            };
            while patiently(batch().execute(&self.pool)).await?.rows_affected() > 0 {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
        Ok(())
    }

    /// Folds SQLite's log into its file, so that the one file of a stopped site is all of it.
    pub async fn checkpoint(&self) -> Result<(), Error> {
        patiently(sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.pool))
            .await
            .map(drop)
    }

    pub async fn ping(&self) -> Result<(), Error> {
        let query = sqlx::query("SELECT version FROM tables LIMIT 1");
        patiently(query.fetch_optional(&self.pool)).await.map(drop)
    }
}

/// A database that hangs is reported like one that is down.
pub(super) async fn patiently<T>(call: impl Future<Output = sqlx::Result<T>>) -> Result<T, Error> {
    let late = |_| Err(sqlx::Error::Io(io::ErrorKind::TimedOut.into()));
    // Boxed, so that the tasks that may wait on it need not each keep room for it.
    Ok(tokio::time::timeout(PATIENCE, Box::pin(call)).await.unwrap_or_else(late)?)
}

fn decode(json: &str) -> sqlx::Result<Record> {
    serde_json::from_str(json).map_err(sqlx::Error::decode)
}

fn decode_id(id: &str) -> sqlx::Result<TableId> {
    id.parse().map_err(sqlx::Error::decode)
}

fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}
