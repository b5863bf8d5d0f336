//! The one writer. Writes that arrive during a sync share the next statement and its sync.

use std::{collections::HashSet, time::Instant};

use kalah_model::{
    Time,
    stored::row,
    table::{Browser, Change, TableId},
};
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Connection, Row, pool::PoolConnection};
use tokio::sync::{mpsc, oneshot};

use super::{CommitHook, DAY, Statement, with_timeout};
use crate::server::{Error, metrics::METRICS};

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
    /// A finished game's number and record.
    finished: Option<(u32, String)>,
}

impl Write {
    pub(super) fn new(Change { table, newcomer, finished }: &Change, now: Time) -> Self {
        Self {
            id: table.id(),
            key: table.id().to_string(),
            version: table.version(),
            json: row::write_table(table),
            joined: table.state().is_joined(),
            cpu_due: table.state().cpu_due().is_some(),
            time: now.seconds().into(),
            newcomer: *newcomer,
            finished: finished.as_ref().map(|game| (game.number, row::write_game(game))),
        }
    }

    /// The rows that go with the table's own.
    fn companions(&self) -> impl Iterator<Item = Statement<'_>> {
        let holder = self.newcomer.map(|browser| {
            sqlx::query("INSERT INTO holders VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .bind(browser.fingerprint())
                .bind(&self.key)
        });
        let game = self.finished.as_ref().map(|(number, json)| {
            sqlx::query("INSERT INTO games VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
                .bind(&self.key)
                .bind(i64::from(*number))
                .bind(json)
        });
        holder.into_iter().chain(game)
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

type Job = (Write, oneshot::Sender<bool>);

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(super) fn start(pool: AnyPool, hook: Option<CommitHook>) -> Self {
        let (sender, receiver) = mpsc::channel(QUEUE);
        tokio::spawn(BatchWriter { pool, hook, connection: None }.serve(receiver));
        Self(sender)
    }

    pub(super) async fn commit(&self, write: Write) -> Result<bool, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send((write, reply)).await.map_err(|_| Error::Storage)?;
        answer.await.map_err(|_| Error::Storage)
    }
}

struct BatchWriter {
    pool: AnyPool,
    hook: Option<CommitHook>,
    /// Kept between batches, since a pool checks a connection each time it changes hands.
    connection: Option<PoolConnection<Any>>,
}

impl BatchWriter {
    async fn serve(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs: Vec<Job> = Vec::new();
        while queue.recv_many(&mut jobs, BATCH).await > 0 {
            // Nodes that lock rows in the same order cannot deadlock.
            jobs.sort_unstable_by(|a, b| a.0.key.cmp(&b.0.key));
            let started = Instant::now();
            let outcome = with_timeout(self.commit(&jobs)).await;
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
            && let Ok(written) = write_all(&mut kept, jobs, self.hook).await
        {
            self.connection = Some(kept);
            return Ok(written);
        }
        let mut fresh = self.pool.acquire().await?;
        fresh.close_on_drop();
        let written = write_all(&mut fresh, jobs, self.hook).await?;
        self.connection = Some(fresh);
        Ok(written)
    }
}

async fn write_all(
    connection: &mut AnyConnection,
    jobs: &[Job],
    hook: Option<CommitHook>,
) -> sqlx::Result<HashSet<String>> {
    let writes = || jobs.iter().map(|(write, _)| write);
    if hook.is_none() && writes().all(|write| write.companions().next().is_none()) {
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
    let mut statements: Vec<_> = stored.iter().flat_map(|write| write.companions()).collect();
    statements.extend(
        hook.map(|hook| hook(stored.iter().map(|write| (write.id, write.version)).collect())),
    );
    for statement in statements {
        statement.execute(&mut *transaction).await?;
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
