//! The one writer. Writes that arrive during a sync share the next statement and its sync.

use std::{collections::HashSet, time::Instant};

use sqlx::{
    Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, Row, any::AnyArguments,
    pool::PoolConnection, query::Query,
};
use tokio::sync::{mpsc, oneshot};

use super::{DAY, patiently};
use crate::{
    server::{Error, metrics::METRICS, notice::Notice},
    table::{Browser, Record, TableId},
};

const QUEUE: usize = 4096;
/// Each size of batch is a prepared statement, and sqlx keeps a hundred.
const BATCH: usize = 64;

pub(super) struct Write {
    id: TableId,
    key: String,
    version: u32,
    json: String,
    joined: bool,
    cpu_due: bool,
    time: i64,
    newcomer: Option<Browser>,
}

impl Write {
    pub(super) fn new(
        id: TableId,
        record: &Record,
        newcomer: Option<Browser>,
        time: i64,
    ) -> sqlx::Result<Self> {
        let table = record.table();
        Ok(Self {
            id,
            key: id.to_string(),
            version: table.version(),
            json: serde_json::to_string(record).map_err(|e| sqlx::Error::Encode(e.into()))?,
            joined: table.is_joined(),
            cpu_due: table.cpu_due().is_some(),
            time,
            newcomer,
        })
    }

    /// Adds the row's columns, in the table's order.
    fn bind<'q>(&self, query: Statement<'q>) -> Statement<'q> {
        query
            .bind(&self.key)
            .bind(i64::from(self.version))
            .bind(&self.json)
            .bind(i64::from(self.joined))
            .bind(i64::from(self.cpu_due))
            .bind(self.time)
            .bind(self.time / DAY)
    }
}

type Statement<'q> = Query<'q, Any, AnyArguments>;
type Job = (Write, oneshot::Sender<bool>);

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// With `announce`, each commit also tells the other nodes.
    pub(super) fn start(pool: AnyPool, announce: bool) -> Self {
        let (sender, receiver) = mpsc::channel(QUEUE);
        tokio::spawn(Desk { pool, announce, connection: None }.serve(receiver));
        Self(sender)
    }

    pub(super) async fn commit(&self, write: Write) -> Result<bool, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send((write, reply)).await.map_err(|_| Error::Storage)?;
        answer.await.map_err(|_| Error::Storage)
    }
}

struct Desk {
    pool: AnyPool,
    announce: bool,
    /// Kept between batches, since a pool checks a connection each time it changes hands.
    connection: Option<PoolConnection<Any>>,
}

impl Desk {
    async fn serve(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs: Vec<Job> = Vec::new();
        while queue.recv_many(&mut jobs, BATCH).await > 0 {
            // Nodes that lock rows in the same order cannot deadlock.
            jobs.sort_unstable_by(|a, b| a.0.key.cmp(&b.0.key));
            let started = Instant::now();
            let outcome = patiently(self.commit(&jobs)).await;
            METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
            match outcome {
                Ok(written) => {
                    for (write, reply) in jobs.drain(..) {
                        _ = reply.send(written.contains(&write.key));
                    }
                }
                // Dropping a reply refuses its write. Those queued behind need not wait to hear.
                Err(_) => {
                    jobs.clear();
                    while queue.try_recv().is_ok() {}
                }
            }
        }
    }

    async fn commit(&mut self, jobs: &[Job]) -> sqlx::Result<HashSet<String>> {
        // The kept connection may have died since it was last used; a fresh one gets a second try.
        if let Some(mut kept) = self.connection.take()
            && let Ok(written) = write_all(&mut kept, jobs, self.announce).await
        {
            self.connection = Some(kept);
            return Ok(written);
        }
        let mut fresh = self.pool.acquire().await?;
        fresh.close_on_drop();
        let written = write_all(&mut fresh, jobs, self.announce).await?;
        self.connection = Some(fresh);
        Ok(written)
    }
}

async fn write_all(
    connection: &mut AnyConnection,
    jobs: &[Job],
    announce: bool,
) -> sqlx::Result<HashSet<String>> {
    let writes = || jobs.iter().map(|(write, _)| write);
    if !announce && writes().all(|write| write.newcomer.is_none()) {
        if let [(only, _)] = jobs
            && amend(connection, only).await?
        {
            return Ok([only.key.clone()].into());
        }
        return upsert(connection, jobs).await;
    }

    let mut transaction = connection.begin().await?;
    let written = upsert(&mut transaction, jobs).await?;
    let stored: Vec<_> = writes().filter(|write| written.contains(&write.key)).collect();
    for write in &stored {
        let Some(browser) = write.newcomer else { continue };
        sqlx::query("INSERT INTO holders VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(browser.fingerprint())
            .bind(&write.key)
            .execute(&mut *transaction)
            .await?;
    }
    if announce {
        let notice =
            Notice::Changed(stored.iter().map(|write| (write.id, write.version)).collect());
        sqlx::query(Notice::SEND).bind(notice.encode()).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(written)
}

/// Writes a row if it directly follows its stored version and no indexed column changes, as with
/// most moves. SQLite rewrites the index of any column that is set, even to the value that it had.
async fn amend(connection: &mut AnyConnection, write: &Write) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "UPDATE tables SET version = $2, record = $3, active_at = $6
         WHERE id = $1 AND version = $2 - 1 AND joined = $4 AND cpu_due = $5 AND active_on = $7",
    );
    Ok(write.bind(query).execute(connection).await?.rows_affected() == 1)
}

/// Writes each row that directly follows its stored version, and returns the ids of those.
async fn upsert(connection: &mut AnyConnection, jobs: &[Job]) -> sqlx::Result<HashSet<String>> {
    const COLUMNS: usize = 7;
    let row = |index: usize| {
        let slots: Vec<_> =
            (1..=COLUMNS).map(|column| format!("${}", index * COLUMNS + column)).collect();
        format!("({})", slots.join(","))
    };
    let rows: Vec<_> = (0..jobs.len()).map(row).collect();
    let sql = format!(
        "INSERT INTO tables (id, version, record, joined, cpu_due, active_at, active_on) VALUES {}
         ON CONFLICT (id) DO UPDATE SET version = excluded.version, record = excluded.record,
             joined = excluded.joined, cpu_due = excluded.cpu_due,
             active_at = excluded.active_at, active_on = excluded.active_on
         WHERE tables.version = excluded.version - 1 RETURNING id",
        rows.join(","),
    );
    let query =
        jobs.iter().fold(sqlx::query(AssertSqlSafe(sql)), |query, (write, _)| write.bind(query));
    query.fetch_all(connection).await?.iter().map(|row| row.try_get(0)).collect()
}
