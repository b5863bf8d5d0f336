//! PostgreSQL, which several nodes may share. Nothing here waits for another node's row.

use std::{
    io,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection, Row as _,
    postgres::{PgConnectOptions, PgRow},
};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::{Cell, DAY, Row, TIMEOUT, migrations, writer::Write};
use crate::server::Error;

/// Each commit names its tables here, as `NODE ID:VERSION ID:VERSION`.
pub(in crate::server) const COMMITS: &str = "kalah_commits";

/// The database gives up before we do, so that no backend is left behind. Whatever its own default,
/// a commit returns only once it is on disk.
const SETTINGS: &str = "
    SET lock_timeout = '2s'; SET statement_timeout = '3500ms'; SET idle_in_transaction_session_timeout = '3s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

/// One statement, so that a node that stops halfway holds no lock. A row that someone else has
/// locked is skipped, as if its version were wrong.
const WRITE: &str = "
    WITH writes AS (
        SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[], $4::bigint[], $5::bigint[], $6::bigint[], $7::text[], $8::bigint[], $9::text[], $10::text[], $14::bigint[],
            $20::text[], $21::bigint[])
        AS w (id, version, record, joined, cpu_due, time, browser, number, game, replaces, deadline,
            room, round)
    ), free AS (
        SELECT id FROM tables WHERE id = ANY ($1) FOR NO KEY UPDATE SKIP LOCKED
    ), changed AS (
        UPDATE tables SET version = w.version, record = w.record, joined = w.joined, cpu_due = w.cpu_due,
            active_at = w.time, active_on = w.time / $11
        FROM writes w JOIN free USING (id)
        WHERE tables.id = ANY ($1) AND tables.id = w.id AND tables.version = w.version - 1
            AND tables.record = w.replaces RETURNING w.id
    ), opened AS (
        INSERT INTO tables SELECT id, version, record, joined, cpu_due, time, time / $11, room, round FROM writes WHERE replaces IS NULL
        ON CONFLICT DO NOTHING RETURNING id
    ), stored AS (
        SELECT * FROM writes WHERE id IN (SELECT id FROM changed UNION ALL SELECT id FROM opened)
    ), seated AS (
        INSERT INTO holders SELECT browser, id FROM stored WHERE browser IS NOT NULL ON CONFLICT DO NOTHING
    ), finished AS (
        INSERT INTO games SELECT id, number, game FROM stored WHERE game IS NOT NULL ON CONFLICT DO NOTHING
    ), timed AS (
        INSERT INTO deadlines SELECT id, deadline FROM stored WHERE deadline IS NOT NULL
        ON CONFLICT (table_id) DO UPDATE SET due_at = excluded.due_at
    ), told AS (
        INSERT INTO notices SELECT id, n.browser, seat, kind, version, 0, due_at
        FROM unnest($15::text[], $16::text[], $17::text[], $18::text[], $19::bigint[])
            AS n (id, browser, seat, kind, due_at) JOIN stored USING (id)
        ON CONFLICT (table_id, browser) DO UPDATE SET seat = excluded.seat, kind = excluded.kind,
            version = excluded.version, attempts = 0, due_at = excluded.due_at
    )
    SELECT array_agg(id), pg_notify($12, $13 || string_agg(' ' || id || ':' || version, ''))::text
    FROM stored HAVING count(*) > 0";

/// A spare connection is closed after this, since a pooler may have other nodes waiting for it.
const IDLE_TIME: Duration = Duration::from_secs(1);

type Statement<'q> = sqlx::query::Query<'q, sqlx::Postgres, sqlx::postgres::PgArguments>;

/// Connections that are reused only after they have answered. sqlx's own pool pings a returned
/// connection with no time limit, so a silent failover would hold all of them for ever.
pub(in crate::server) struct Pool {
    pub(in crate::server) options: PgConnectOptions,
    /// Tells this node from the others.
    pub(in crate::server) node: i64,
    /// With when each was given back, the latest last.
    idle: Mutex<Vec<(PgConnection, Instant)>>,
    places: Semaphore,
}

/// A connection that is closed unless it is given back.
pub(in crate::server) struct Lease<'a> {
    pub(in crate::server) connection: PgConnection,
    reused: bool,
    pool: &'a Pool,
    _place: SemaphorePermit<'a>,
}

impl Pool {
    pub(super) async fn open(options: &PgConnectOptions) -> anyhow::Result<Self> {
        let mut first = timeout(3 * TIMEOUT, options.connect()).await??;
        // sqlx locks the database while it migrates, so nodes may start together.
        migrations::migrator().run(&mut first).await.map_err(migrations::explain)?;
        first.close().await?;
        // With the cluster's listener, that makes ten.
        Ok(Self {
            options: options.clone(),
            node: rand::random(),
            idle: Mutex::default(),
            places: Semaphore::new(9),
        })
    }

    /// Says of each write whether it was stored.
    pub(super) async fn write(&self, writes: &[Write]) -> Result<Vec<bool>, Error> {
        fn column<'a, R, T>(rows: &'a [R], cell: impl Fn(&'a R) -> T) -> Vec<T> {
            rows.iter().map(cell).collect()
        }
        let notices: Vec<_> = writes
            .iter()
            .flat_map(|write| write.notices.iter().map(|(notice, due)| (&write.key, notice, *due)))
            .collect();
        let statement = || {
            sqlx::query(WRITE)
                .bind(column(writes, |write| write.key.as_str()))
                .bind(column(writes, |write| i64::from(write.version)))
                .bind(column(writes, |write| &*write.json))
                .bind(column(writes, |write| i64::from(write.joined)))
                .bind(column(writes, |write| i64::from(write.cpu_due)))
                .bind(column(writes, |write| write.time))
                .bind(column(writes, |write| write.holder.as_deref()))
                .bind(column(writes, |write| {
                    write.finished.as_ref().map(|(number, _)| i64::from(*number))
                }))
                .bind(column(writes, |write| {
                    write.finished.as_ref().map(|(_, json)| json.as_str())
                }))
                .bind(column(writes, |write| write.replaces.as_deref()))
                .bind(DAY)
                .bind(COMMITS)
                .bind(self.node.to_string())
                .bind(column(writes, |write| write.deadline))
                .bind(column(&notices, |(table, ..)| table.as_str()))
                .bind(column(&notices, |(_, notice, _)| notice.browser.as_str()))
                .bind(column(&notices, |(_, notice, _)| notice.seat.to_string()))
                .bind(column(&notices, |(_, notice, _)| notice.kind.to_string()))
                .bind(column(&notices, |(.., due)| *due))
                .bind(column(writes, |write| write.room.as_ref().map(|(room, _)| room.as_str())))
                .bind(column(writes, |write| {
                    write.room.as_ref().map(|(_, round)| i64::from(*round))
                }))
        };
        let rows = self.fetch(statement).await?;
        let stored: Vec<String> =
            rows.first().map(|row| row.try_get(0)).transpose()?.unwrap_or_default();
        Ok(writes.iter().map(|write| stored.contains(&write.key)).collect())
    }

    /// Runs one statement, which must be safe to run twice.
    pub(in crate::server) async fn query(
        &self,
        sql: &'static str,
        cells: &[Cell],
    ) -> Result<Vec<Row>, Error> {
        Ok(self.fetch(|| statement(sql, cells)).await?.iter().map(cells_of).collect())
    }

    async fn fetch<'q>(&self, statement: impl Fn() -> Statement<'q>) -> Result<Vec<PgRow>, Error> {
        self.with_timeout(async {
            loop {
                let mut lease = self.lease().await?;
                match statement().fetch_all(&mut lease.connection).await {
                    Ok(rows) => {
                        lease.give_back();
                        return Ok(rows);
                    }
                    // It may have died while it was idle, and then so have the rest.
                    Err(_) if lease.reused => self.idle.lock().clear(),
                    Err(error) => return Err(error),
                }
            }
        })
        .await
    }

    /// A database that hangs is reported like one that is down.
    pub(in crate::server) async fn with_timeout<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T, Error> {
        let late = |_| Err(sqlx::Error::Io(io::ErrorKind::TimedOut.into()));
        // Boxed, so that the tasks that may wait on it need not each keep space for it.
        let outcome = timeout(TIMEOUT, Box::pin(work)).await.unwrap_or_else(late);
        Ok(outcome.inspect_err(|_| self.idle.lock().clear())?)
    }

    /// Call inside [`Self::with_timeout`].
    pub(in crate::server) async fn lease(&self) -> sqlx::Result<Lease<'_>> {
        let _place = self.places.acquire().await.map_err(|_| sqlx::Error::PoolClosed)?;
        if let Some((connection, _)) = { self.idle.lock().pop() } {
            return Ok(Lease { connection, reused: true, pool: self, _place });
        }
        let mut connection = self.options.connect().await?;
        connection.execute(SETTINGS).await?;
        Ok(Lease { connection, reused: false, pool: self, _place })
    }
}

impl Lease<'_> {
    pub(in crate::server) async fn query(
        &mut self,
        sql: &'static str,
        cells: &[Cell],
    ) -> sqlx::Result<Vec<Row>> {
        Ok(statement(sql, cells)
            .fetch_all(&mut self.connection)
            .await?
            .iter()
            .map(cells_of)
            .collect())
    }

    pub(in crate::server) fn give_back(self) {
        let mut idle = self.pool.idle.lock();
        let spare = idle.len().saturating_sub(1);
        let stale = idle[..spare].partition_point(|(_, since)| since.elapsed() > IDLE_TIME);
        idle.drain(..stale)
            .for_each(|(connection, _)| _ = tokio::spawn(timeout(TIMEOUT, connection.close())));
        idle.push((self.connection, Instant::now()));
    }
}

fn statement<'q>(sql: &'static str, cells: &[Cell]) -> Statement<'q> {
    cells.iter().fold(sqlx::query(sql), |statement, cell| match cell {
        Cell::Text(text) => statement.bind(text),
        Cell::Number(number) => statement.bind(number),
    })
}

fn cells_of(row: &PgRow) -> Row {
    let cell = |column: usize| {
        row.try_get(column)
            .map(Cell::Text)
            .unwrap_or_else(|_| Cell::Number(row.try_get(column).unwrap_or(0)))
    };
    (0..row.len()).map(cell).collect()
}
