//! Tables on disk. A write is answered only once it has been synced.

mod connect;
mod writer;

use std::{io, time::Duration};

use anyhow::anyhow;
use kalah_model::{
    FinishedGame, Time,
    stored::row,
    table::{Browser, Change, Table, TableId},
};
use sqlx::{Any, AnyPool, any::AnyArguments, query::Query};

use super::{Error, Retention, now};
pub(crate) use connect::Database;
use writer::{Write, Writer};

pub(super) const TIMEOUT: Duration = Duration::from_secs(4);
const DAY: i64 = 24 * 60 * 60;
/// The most tables listed for one browser.
const LISTED: i64 = 200;

pub(super) type Statement<'q> = Query<'q, Any, AnyArguments>;
/// Given the tables and versions being written, makes a statement to run in the same transaction.
pub(super) type CommitHook = fn(Vec<(TableId, u32)>) -> Statement<'static>;

pub(crate) struct Store {
    pool: AnyPool,
    writer: Writer,
}

/// One of a browser's tables.
pub(crate) struct Held {
    pub(crate) table: Table,
    pub(crate) active_at: Time,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub(crate) async fn open(
        database: &Database,
        hook: Option<CommitHook>,
    ) -> anyhow::Result<Self> {
        let pool = connect::open(database)
            .await
            .map_err(|cause| anyhow!("cannot use the database at {database}: {cause}"))?;
        Ok(Self { writer: Writer::start(pool.clone(), hook), pool })
    }

    pub(crate) async fn load(&self, id: TableId) -> Result<Table, Error> {
        let query = sqlx::query_as("SELECT record, active_at FROM tables WHERE id = $1")
            .bind(id.to_string());
        let row: Option<(String, i64)> = with_timeout(query.fetch_optional(&self.pool)).await?;
        let (json, active_at) = row.ok_or(Error::NoTable)?;
        Ok(decode(id, &json, active_at)?.table)
    }

    pub(crate) async fn load_game(&self, id: TableId, number: u32) -> Result<FinishedGame, Error> {
        let query =
            sqlx::query_scalar("SELECT record FROM games WHERE table_id = $1 AND number = $2")
                .bind(id.to_string())
                .bind(i64::from(number));
        let json: Option<String> = with_timeout(query.fetch_optional(&self.pool)).await?;
        Ok(row::read_game(&json.ok_or(Error::NoGame)?).map_err(sqlx::Error::decode)?)
    }

    /// Stores a change if it directly follows the stored version, and says whether it did.
    pub(crate) async fn save(&self, change: &Change) -> Result<bool, Error> {
        self.writer.commit(Write::new(change, now())).await
    }

    /// A browser's tables, the most recently active first.
    pub(crate) async fn held_by(&self, browser: Browser) -> Result<Vec<Held>, Error> {
        let query = sqlx::query_as(
            "SELECT id, record, active_at FROM holders JOIN tables ON id = table_id
             WHERE browser = $1 ORDER BY active_at DESC LIMIT $2",
        )
        .bind(browser.fingerprint())
        .bind(LISTED);
        let rows: Vec<(String, String, i64)> = with_timeout(query.fetch_all(&self.pool)).await?;
        rows.into_iter()
            .map(|(id, json, active_at)| Ok(decode(decode_id(&id)?, &json, active_at)?))
            .collect()
    }

    pub(crate) async fn awaiting_cpu(&self) -> Result<Vec<TableId>, Error> {
        let query = sqlx::query_scalar("SELECT id FROM tables WHERE cpu_due = 1");
        let ids: Vec<String> = with_timeout(query.fetch_all(&self.pool)).await?;
        ids.iter().map(|id| Ok(decode_id(id)?)).collect()
    }

    /// Deletes tables past their time, a few at once so that moves are not kept waiting.
    pub(crate) async fn expire(&self, retention: Retention) -> Result<(), Error> {
        let today = i64::from(now().seconds()) / DAY;
        for (joined, days) in [(0_i64, retention.keep_unjoined_days), (1, retention.keep_days)] {
            let batch = || {
                sqlx::query(
                    "DELETE FROM tables WHERE active_on < $2 AND id IN
                     (SELECT id FROM tables WHERE joined = $1 AND active_on < $2 LIMIT 200)",
                )
                .bind(joined)
                .bind(today - i64::from(days.get()))
            };
            while with_timeout(batch().execute(&self.pool)).await?.rows_affected() > 0 {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
        Ok(())
    }

    /// Folds SQLite's log into its file, so that the one file of a stopped site is all of it.
    pub(crate) async fn checkpoint(&self) -> Result<(), Error> {
        with_timeout(sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.pool))
            .await
            .map(drop)
    }

    pub(crate) async fn ping(&self) -> Result<(), Error> {
        let query = sqlx::query("SELECT version FROM tables LIMIT 1");
        with_timeout(query.fetch_optional(&self.pool)).await.map(drop)
    }
}

/// A database that hangs is reported like one that is down.
pub(super) async fn with_timeout<T>(
    call: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, Error> {
    let late = |_| Err(sqlx::Error::Io(io::ErrorKind::TimedOut.into()));
    // Boxed, so that the tasks that may wait on it need not each keep space for it.
    Ok(tokio::time::timeout(TIMEOUT, Box::pin(call)).await.unwrap_or_else(late)?)
}

fn decode(id: TableId, json: &str, active_at: i64) -> sqlx::Result<Held> {
    let active_at = Time::from_seconds(active_at.try_into().unwrap_or_default());
    Ok(Held {
        table: row::read_table(id, json, active_at).map_err(sqlx::Error::decode)?,
        active_at,
    })
}

fn decode_id(id: &str) -> sqlx::Result<TableId> {
    id.parse().map_err(|_| sqlx::Error::Decode("a table's id is damaged".into()))
}
