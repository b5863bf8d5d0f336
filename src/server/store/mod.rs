//! Tables on disk. A write is answered only once it has been synced.

mod address;
mod backend;
pub(crate) mod backup;
mod cell;
mod deadlines;
mod held;
mod migrations;
mod notices;
mod postgres;
mod rooms;
mod sqlite;
mod uptime;
mod writer;

use std::{fmt::Display, ops::Deref, sync::Arc, time::Duration};

use anyhow::{Context, anyhow};
use kalah_model::{
    FinishedGame, Time,
    stored::row::{self, RowError},
    table::{Change, Table, TableId},
};
use rand::distr::{Alphanumeric, SampleString};
use tokio::{sync::Mutex, time::Instant};

use super::{Error, Retention, now};
pub(crate) use address::Database;
use backend::Backend;
pub(super) use cell::{Cell, Row};
pub(crate) use held::Held;
pub(super) use notices::DueNotice;
pub(super) use postgres::{COMMITS, Pool};
use uptime::Uptime;
use writer::{Write, Writer};

pub(super) const TIMEOUT: Duration = Duration::from_secs(4);
const DAY: i64 = 24 * 60 * 60;
/// Far longer than any turn, even one that several outages have drawn out.
const OUTAGE_DAYS: i64 = 400;
/// More than one change adds to the database's log.
const COMMIT_BYTES: usize = 64 * 1024;
/// Checks of health that come faster than this share one write.
const CHECK_GAP: Duration = Duration::from_millis(50);

pub(crate) struct Store {
    backend: Backend,
    writer: Writer,
    pub(super) uptime: Uptime,
    /// When the latest check of health began, and what it found.
    health: Mutex<(Instant, Result<(), Error>)>,
}

/// A table as it is on disk.
pub(crate) struct Stored {
    pub(crate) table: Table,
    pub(super) record: Arc<str>,
    pub(crate) active_at: Time,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub(crate) async fn open(database: &Database) -> anyhow::Result<Self> {
        let unusable = || format!("cannot use the database at {database}");
        let backend = Backend::open(database)
            .await
            .map_err(|cause| anyhow!("{cause}"))
            .with_context(unusable)?;
        let health = Mutex::new((Instant::now(), Ok(())));
        let uptime = Uptime::new(backend.clone());
        let store = Self { uptime, writer: Writer::start(backend.clone()), backend, health };
        // A database that cannot be written is better found now than at someone's first move.
        store
            .try_writing()
            .await
            .map_err(|_| anyhow!("it cannot be written"))
            .with_context(unusable)?;
        store.uptime.beat().await.with_context(unusable)?;
        Ok(store)
    }

    /// The connections to a database that other nodes may share.
    pub(super) fn shared_pool(&self) -> Option<Arc<Pool>> {
        match &self.backend {
            Backend::Postgres(postgres) => Some(postgres.clone()),
            Backend::Sqlite(_) => None,
        }
    }

    pub(crate) async fn load(&self, id: TableId) -> Result<Stored, Error> {
        let sql = "SELECT id, version, record, active_at FROM tables WHERE id = $1";
        match self.backend.find(sql, &[Cell::text(id)]).await {
            Err(Error::Damaged) => Err(damaged(id, "its part of the file is damaged")),
            row => self.decode(&row?.ok_or(Error::NoTable)?),
        }
    }

    pub(crate) async fn load_game(&self, id: TableId, number: u32) -> Result<FinishedGame, Error> {
        let sql = "SELECT record FROM games WHERE table_id = $1 AND number = $2";
        let row = self.backend.find(sql, &[Cell::text(id), Cell::Number(number.into())]).await?;
        row::read_game(row.ok_or(Error::NoGame)?[0].as_text())
            .map_err(|error| unreadable(id, &error))
    }

    /// Stores a change, unless the row no longer holds what it `replaces`, or someone else has it locked.
    /// `here` is whether the host and the guest are connected.
    pub(crate) async fn save(
        &self,
        change: Change,
        replaces: Option<&Stored>,
        here: [bool; 2],
    ) -> Result<Option<Stored>, Error> {
        let active_at = now();
        let write = Write::new(&change, replaces.map(|old| old.record.clone()), active_at, here);
        let (record, table) = (write.json.clone(), change.table);
        let failed = |_: &Error| tracing::warn!(table = %table.id(), "a change was not stored");
        Ok(self.writer.commit(write).await.inspect_err(failed)?.then_some(Stored {
            table,
            record,
            active_at,
        }))
    }

    /// Each table that waits for its CPU, and the fingerprint of a browser that holds it.
    pub(crate) async fn awaiting_cpu(&self) -> Result<Vec<(TableId, String)>, Error> {
        let sql = "SELECT id, (SELECT min(browser) FROM holders WHERE table_id = id) FROM tables WHERE cpu_due = 1";
        let read = |row: &Row| Some((row[0].as_text().parse().ok()?, row[1].as_text().into()));
        Ok(self.backend.query(sql, Vec::new()).await?.iter().filter_map(read).collect())
    }

    /// Deletes tables and rooms past their time, a few at once so that moves are not kept waiting.
    pub(crate) async fn expire(&self, retention: Retention) -> Result<(), Error> {
        let sql = "DELETE FROM tables WHERE active_on < $2 AND id IN
                   (SELECT id FROM tables WHERE joined = $1 AND active_on < $2 LIMIT 200) RETURNING id";
        let today = today();
        for (joined, days) in [(0, retention.keep_unjoined_days), (1, retention.keep_days)] {
            let cells = vec![Cell::Number(joined), Cell::Number(today - i64::from(days.get()))];
            while !self.backend.query(sql, cells.clone()).await?.is_empty() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
        let before = |days: i64, unit: i64| vec![Cell::Number((today - days) * unit)];
        let statements = vec![
            (
                "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE active_on < $1 LIMIT 5)",
                before(retention.keep_days.get().into(), 1),
            ),
            ("DELETE FROM room_codes WHERE made_on < $1", before(rooms::CODE_DAYS, 1)),
            (
                "DELETE FROM subscriptions WHERE renewed_on < $1",
                before(retention.keep_days.get().into(), 1),
            ),
            ("DELETE FROM outages WHERE ended_at < $1", before(OUTAGE_DAYS, 1000 * DAY)),
        ];
        self.backend.change_all(statements).await.map(drop)
    }

    /// Folds SQLite's log into its file, so that the one file of a stopped site is all of it.
    pub(crate) async fn checkpoint(&self) -> Result<(), Error> {
        self.backend.query("PRAGMA wal_checkpoint(TRUNCATE)", Vec::new()).await.map(drop)
    }

    /// Whether moves can be stored now.
    pub(crate) async fn check_health(&self) -> Result<(), Error> {
        let asked = Instant::now();
        let mut latest = self.health.lock().await;
        if latest.0 < asked {
            tokio::time::sleep_until(latest.0 + CHECK_GAP).await;
            *latest = (Instant::now(), self.try_writing().await);
        }
        latest.1.map_err(|_| Error::Storage)
    }

    /// Reads a row of id, version, record and time. A fault is logged, and is that table's alone.
    fn decode(&self, row: &Row) -> Result<Stored, Error> {
        let (key, version, json) = (row[0].as_text(), row[1].as_number(), row[2].as_text());
        let id = key.parse().map_err(|_| damaged(key.escape_debug(), "its id is not one"))?;
        let active_at = Time::from_seconds(row[3].as_number().try_into().unwrap_or_default());
        let table = row::read_table(id, json, active_at).map_err(|error| unreadable(id, &error))?;
        if i64::from(table.version()) != version {
            return Err(damaged(id, "its version disagrees with its record"));
        }
        Ok(Stored {
            table: self.uptime.credited(&table).unwrap_or(table),
            record: json.into(),
            active_at,
        })
    }

    async fn try_writing(&self) -> Result<(), Error> {
        self.backend.query("UPDATE tables SET version = version WHERE id = ''", Vec::new()).await?;
        // A disk that has just refused a commit may still have room for something smaller.
        let length = if self.writer.has_failed() { COMMIT_BYTES } else { 16 };
        let filler = Alphanumeric.sample_string(&mut rand::rng(), length);
        let sql = "INSERT INTO health VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET filler = $1";
        self.backend.query(sql, vec![Cell::Text(filler)]).await.map(drop)
    }
}

fn today() -> i64 {
    i64::from(now().seconds()) / DAY
}

fn unreadable(id: impl Display, error: &RowError) -> Error {
    let damaged = damaged(id, error);
    // A newer node can read it, so trying again may reach one.
    if matches!(error, RowError::Newer(_)) { Error::Storage } else { damaged }
}

fn damaged(table: impl Display, cause: impl Display) -> Error {
    tracing::error!(%table, %cause, "a table cannot be read");
    Error::Damaged
}

impl Deref for Stored {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}
